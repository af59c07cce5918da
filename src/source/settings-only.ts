import type { Snapshot } from './snapshot.js';

const SETTINGS_FILE = /\.(?:jsonc?|toml|ya?ml)$/;

/** A view with only the settings files that are asked for by name. No rule in it is found, read or parsed. */
export function settingsOnly(snapshot: Snapshot): Snapshot {
  return {
    paths: () => [],
    list: () => [],
    kind(path) {
      const kind = snapshot.kind(path);
      return kind === 'file' && !SETTINGS_FILE.test(path) ? undefined : kind;
    },
    read: (path) => snapshot.read(path),
    fetch: () => snapshot.fetch(),
    contentId: (path) => snapshot.contentId(path),
  };
}
