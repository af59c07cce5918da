import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, type Browser, type Page } from 'playwright-core';

const OFFLINE = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

export function findProgram(name: string): string {
  const path = (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);
  if (path) return path;
  console.error(`${name} is not on PATH.`);
  process.exit(2);
}

/** An empty page that loads nothing and runs no script of its content. */
export async function offlinePage(): Promise<{ browser: Browser; page: Page }> {
  const browser = await chromium.launch({ executablePath: findProgram('chromium'), args: OFFLINE });
  const page = await browser.newPage({ offline: true });
  await page.setContent(
    `<!doctype html><meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'"><body>`,
  );
  return { browser, page };
}
