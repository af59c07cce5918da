import { nameOf } from '../../../core/paths.js';
import type { Document } from '../../../document/document.js';
import { child, children, items, keyOf, textOf, type Field } from '../fields.js';
import type { Entry, Reader, Verb } from '../run.js';
import { commandLine } from './commands.js';
import { environmentOf } from './environment.js';

/** A handler may give a command for each system, and each is an entry. */
const COMMAND_KEYS = ['command', 'bash', 'powershell', 'windows', 'linux', 'osx', 'commandWindows', 'exec'];
const OTHER_KEYS: Readonly<Record<string, Verb>> = { url: 'connects to', prompt: 'asks the model', tool: 'calls' };

export function handlerEntries(handler: Field, label: string): Entry[] {
  const common = { kind: 'hook', label, detail: handler.value, cwd: textOf(child(handler, 'cwd')) } as const;
  const entry = (field: Field, verb: Verb, text?: string): Entry[] =>
    text === undefined ? [] : [{ ...common, verb, text, at: field.path }];
  const commands = COMMAND_KEYS.map((key) => child(handler, key)).flatMap((field) =>
    entry(field, 'runs', commandLine(field, child(handler, 'args'))),
  );
  const others = Object.entries(OTHER_KEYS).flatMap(([key, verb]) =>
    entry(child(handler, key), verb, textOf(child(handler, key))),
  );
  const all = [...entry(handler, 'runs', typeof handler.value === 'string' ? textOf(handler) : undefined), ...commands];
  return [...all, ...others, ...environmentOf(handler, 'hook', label)];
}

export function hookLabel(event: string, matcher?: string): string {
  return `${event} hook${matcher === undefined || /^\.?\*$/.test(matcher) ? '' : ` for ${matcher}`}`;
}

/** Lists of handlers by event. Claude Code and its followers group the handlers under a `matcher`; the others do not. */
export const hooks: Reader = (field) =>
  children(field)
    // Gemini CLI keeps the names of hooks that are switched off beside the events.
    .filter((event) => typeof event.value === 'object' && keyOf(event) !== 'disabled')
    .flatMap((event) =>
      items(event).flatMap((group) => {
        const label = hookLabel(keyOf(event), textOf(child(group, 'matcher')));
        return [group, ...items(child(group, 'hooks'))].flatMap((handler) => handlerEntries(handler, label));
      }),
    );

/** A file that is itself the code. */
export function code(label: (name: string) => string): (document: Document) => Entry[] {
  return ({ path, text }) => [
    {
      kind: 'hook',
      label: label(nameOf(path).replace(/\.[^.]*$/, '')),
      verb: 'loads',
      text: path,
      at: [],
      detail: text,
    },
  ];
}
