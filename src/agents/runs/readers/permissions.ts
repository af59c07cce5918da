import { isRecord } from '../../../core/collections.js';
import { child, children, items, keyOf, nameOfSetting, textOf, type Field } from '../fields.js';
import type { Entry, Reader } from '../run.js';

const SHELL_TOOL = /^(?:Bash|PowerShell|Shell|ShellTool|run_shell_command|execute_bash)(?:\((?<pattern>.*)\))?$/is;
/** Whatever follows one of these is a command of its own. */
const ANY_COMMAND =
  /^(?:(?:\/usr)?\/bin\/)?(?:(?:ba|z|da)?sh|pwsh|powershell|cmd|eval|sudo|env)(?: (?:-l?c|-Command|\/c))?$/i;

const ANY_COMMAND_RUNS = 'any shell command runs without a question';

/** Whether a pattern for shell commands lets all through. With `isPrefix`, it needs no wildcard at its end. */
export function allowsAnyCommand(pattern: string, isPrefix = false): boolean {
  const head = pattern.replace(/(?<![\s:*])[\s:*]+$/, '').trim();
  return head === '' || ((isPrefix || pattern.endsWith('*')) && ANY_COMMAND.test(head));
}

/** The shell commands that a grant names, without their wildcards. */
export function commandsIn(grants: string): string[] {
  const patterns = Array.from(
    grants.matchAll(/\b(?:Bash|PowerShell|Shell|run_shell_command)\(([^)]*)/gi),
    ([, text = '']) => text,
  );
  return (grants.includes('(') ? patterns : [grants]).map((pattern) => pattern.replace(/:?\*/g, ''));
}

export function grant(field: Field, text: string, isBlanket: boolean, label = 'configuration'): Entry {
  const blanket = isBlanket && ({ concern: 'blanket', effect: ANY_COMMAND_RUNS } as const);
  return { kind: 'permission', label, verb: 'pre-approves', text, at: field.path, ...blanket };
}

/** A bare `*` is none: Claude Code skips it. */
function isBlanketTool(tool: string): boolean {
  const found = SHELL_TOOL.exec(tool);
  // Only Claude Code's tools take a pattern without a wildcard for the whole command.
  return found !== null && allowsAnyCommand(found.groups?.pattern ?? '', !/^[BP]/.test(tool));
}

/** A list such as `Bash(npm test:*)`, `Read`. Each is an entry, so that a change shows the one that it adds. */
export const tools: Reader = (field) =>
  items(field).flatMap((item) => {
    const tool = textOf(item);
    return tool === undefined ? [] : grant(item, tool, isBlanketTool(tool));
  });

/** Tools that are parted by commas or blanks. */
export function toolsIn(text: string): string[] {
  return text.match(/[^\s,()]+(?:\([^)]*\)?)?/g) ?? [];
}

/** A header's tools are few, and so one entry. */
export const headerTools: Reader = (field) => {
  const named = items(field).flatMap((item) => toolsIn(textOf(item) ?? ''));
  return named.length > 0 ? [grant(field, named.join(', '), named.some(isBlanketTool), 'header')] : [];
};

/** Beginnings of shell commands, as a list or as the keys of an object. A key between slashes is an expression. */
export const commandPrefixes: Reader = (field) =>
  children(field).flatMap((item) => {
    const isOn = item.value === true || child(item, 'approve').value === true;
    const prefix = Array.isArray(field.value) ? textOf(item) : isOn ? keyOf(item) : undefined;
    if (prefix === undefined) return [];
    return grant(item, prefix, /^(?:\/\^?\.[*+]?\$?\/\w*|\.\*)$/.test(prefix) || allowsAnyCommand(prefix, true));
  });

/** A setting of which some values spare questions. Each has its effect, and `blanket` names those that spare all. */
export function mode(effects: Readonly<Record<string, string>>, blanket: readonly string[] = []): Reader {
  return (field) => {
    const value = textOf(field) ?? '';
    if (!Object.hasOwn(effects, value)) return [];
    const text = `${nameOfSetting(field)}: ${value}`;
    const concern = blanket.includes(value) ? 'blanket' : undefined;
    return [
      {
        kind: 'permission',
        label: 'configuration',
        verb: 'sets',
        text,
        at: field.path,
        effect: effects[value],
        concern,
      },
    ];
  };
}

/** A list of things that the agent may reach, such as folders. */
export function listOf(effect: string): Reader {
  return (field) =>
    items(field).flatMap((item) => {
      const text = textOf(item);
      return text === undefined ? [] : { ...grant(item, text, false), effect };
    });
}

/** OpenCode's form: `allow` for all tools, for one, or for a pattern of one. */
export const permissionTable: Reader = (field) => {
  if (field.value === 'allow') return [grant(field, '*', true)];
  return children(field).flatMap((tool) => {
    const isShell = ['bash', '*'].includes(keyOf(tool));
    if (!isRecord(tool.value)) return tool.value === 'allow' ? grant(tool, keyOf(tool), isShell) : [];
    return children(tool)
      .filter(({ value }) => value === 'allow')
      .map((rule) => grant(rule, `${keyOf(tool)}(${keyOf(rule)})`, isShell && allowsAnyCommand(keyOf(rule))));
  });
};
