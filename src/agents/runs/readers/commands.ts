import { child, items, textOf, type Field } from '../fields.js';
import type { Entry, Reader, RunKind } from '../run.js';

function quoted(word: string): string {
  return /\s/.test(word) ? `'${word}'` : word;
}

/** A command that is given as text or as a list of words, with its `args`. */
export function commandLine(command: Field, args?: Field): string | undefined {
  const words = (field?: Field): string[] => (field ? items(field).flatMap((item) => textOf(item) ?? []) : []);
  const [program, ...rest] = words(command);
  return program && [program, ...[...rest, ...words(args)].map(quoted)].join(' ');
}

/** A setting whose value is a command: text, a list of words, or an object with a `command`. */
export function command(kind: RunKind, label: string, more?: Partial<Entry>): Reader {
  return (field): Entry[] => {
    const text = commandLine(field) ?? commandLine(child(field, 'command'), child(field, 'args'));
    if (text === undefined) return [];
    return [{ kind, label, verb: 'runs', text, at: field.path, detail: field.value, ...more }];
  };
}

/** Only for agents that are known to heed the switch: for another, it would hide what runs. */
export function unlessOff(read: Reader): Reader {
  return (field) =>
    child(field, 'disabled').value === true || child(field, 'enabled').value === false ? [] : read(field);
}

export function each(read: Reader): Reader {
  return (field) => items(field).flatMap(read);
}
