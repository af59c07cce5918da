import type { Entry, Reader } from '../run.js';

/** The shell commands that a prompt has run before it is sent. */
export function shellEntries(text: string, patterns: readonly RegExp[]): Entry[] {
  return patterns.flatMap((pattern) =>
    Array.from(text.matchAll(pattern), ({ index, 0: whole, groups }): Entry => ({
      kind: 'command',
      label: 'prompt',
      verb: 'runs',
      text: groups?.command?.trim() ?? '',
      at: { start: index, end: index + whole.length },
    })).filter((entry) => entry.text !== ''),
  );
}

/** The same for a prompt that is a value in settings. */
export function shellCommands(patterns: readonly RegExp[]): Reader {
  return ({ value, path }) =>
    typeof value === 'string' ? shellEntries(value, patterns).map((entry) => ({ ...entry, at: path })) : [];
}
