// Settings among test inputs and templates count only for an agent that is started there, which is rare.
import { parentOf } from '../../core/paths.js';
import type { Plugin } from '../extras/plugins.js';

const SAMPLES = /(?:^|\/)(?:tests?|__tests__|(?:__)?fixtures(?:__)?|testdata|templates?|examples?|samples?)(?:\/|$)/;

/** One that a real marketplace offers is real, wherever it lies. */
export function isSamplePlugin({ declarations }: Plugin): boolean {
  return declarations.every(({ document }) => SAMPLES.test(parentOf(document.path)));
}

export function isSampleFolder(folder: string, plugins: readonly Plugin[]): boolean {
  return SAMPLES.test(folder) && !plugins.some((plugin) => plugin.folder === folder && !isSamplePlugin(plugin));
}
