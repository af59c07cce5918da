// Starts the Chromium that is installed, for the HTML report's tests and its screenshot.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];

/** The browser that CHROMIUM names, or the first on the PATH. Undefined when there is none. */
export const CHROMIUM =
  process.env.CHROMIUM ||
  (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => NAMES.map((name) => join(folder, name)))
    .find((location) => existsSync(location));

export async function launchChromium() {
  if (!CHROMIUM) throw new Error('No Chromium on the PATH. Install it, or name it in CHROMIUM.');
  const { chromium } = await import('playwright-core');
  const quiet = ['gpu', 'quic', 'background-networking', 'component-update', 'sync'].map((name) => `--disable-${name}`);
  return chromium.launch({ executablePath: CHROMIUM, args: ['--no-first-run', ...quiet] });
}
