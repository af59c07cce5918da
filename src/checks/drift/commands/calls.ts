// The scripts and targets that a rule tells the agent to run.
import type { Span } from '../../../core/place.js';
import { findCode } from '../../../document/code.js';
import type { Document } from '../../../document/document.js';
import { blockAt, outlineOf } from '../../../document/outline.js';
import { isShell, withoutBackticks } from '../code.js';
import { RUNNER_WORD, type Runner } from './manifests.js';

/** Its span holds the name. */
export interface Call extends Span {
  readonly name: string;
  readonly program: string;
  readonly runner: Runner;
  /** The package manager would also run a dependency's program of this name. */
  readonly mayBeProgram: boolean;
  /** A `cd` or an option sends it to another folder. */
  readonly isElsewhere: boolean;
}

const COMMAND =
  /(?<=(?:^|&&|\|\||[;(])[ \t]{0,40}(?:[$>] )?(?:[A-Z_]{1,40}=\S{0,80} ){0,4})(npm|pnpm|yarn|bun|make|just) ([^\n#;&|()]{1,200})/gm;
const NAME = /^[a-z][\w-]*(?::{1,2}[\w-]+)*$/i;

/** Options that name another folder or package, and take the next word for it. */
const REDIRECTS = /^(?:-[CFfw]|--(?:filter|workspace|prefix|dir|directory|cwd|file|justfile)|workspace)$/;
const HARMLESS = /^(?:-[srjkBn]\d*|--(?:silent|recursive|parallel|stream|workspaces|bun))$/;

const OWN_COMMANDS = new Set(
  `add approve-builds audit bin cache ci config create dedupe deploy dlx doctor env exec explain fetch global help i import info init
  install licenses link list login ls node npm outdated pack patch plugin pm prune publish rebuild remove rm root set setup store uninstall unlink up update
  upgrade version view why workspaces x`.split(/\s+/),
);

function scriptIn(program: string, [first, second]: readonly RegExpExecArray[]): RegExpExecArray | undefined {
  const word = first?.[0] ?? '';
  if (word === 'run' || word === 'run-script') return second;
  if (program === 'npm') return word === 'test' || word === 'start' ? first : undefined;
  return OWN_COMMANDS.has(word) || (program === 'bun' && (word === 'test' || word === 'build')) ? undefined : first;
}

function callsIn(code: string, offset: number): Call[] {
  const firstMove = code.search(/\b(?:cd|pushd) /);
  return [...code.matchAll(COMMAND)].flatMap(({ index, 1: program = '', 2: rest = '' }) => {
    const runner = program === 'make' || program === 'just' ? program : 'package';
    let isElsewhere = firstMove >= 0 && firstMove < index;
    const words: RegExpExecArray[] = [];
    let isValue = false;
    for (const word of rest.matchAll(/(?:[^\s"']|"[^"]*"?|'[^']*'?)+/g)) {
      const [option = '', value] = word[0].split('=');
      if (isValue) isValue = false;
      else if (REDIRECTS.test(option))
        [isElsewhere, isValue] = [true, value === undefined && !(program === 'pnpm' && option === '-w')];
      else if (option.startsWith('-') && !HARMLESS.test(option)) break;
      else if (option.startsWith('-')) isElsewhere ||= runner === 'package' && /^-r|^--[rw]/.test(option);
      else if (value === undefined) words.push(word);
    }
    // Further words are arguments, or a remark, except that make takes several targets.
    const targets =
      runner === 'make' && words.length <= 3 && !/\S {2}/.test(rest.trimEnd()) ? words : words.slice(0, 1);
    const named = runner === 'package' ? words.filter((word) => word === scriptIn(program, words)) : targets;
    const mayBeProgram = runner === 'package' && program !== 'npm' && !(program === 'pnpm' && words[0]?.[0] === 'run');
    return named
      .filter(([name]) => NAME.test(name))
      .map(({ 0: written, index: at }) => {
        const name = runner === 'just' ? (written.split('::')[0] ?? '') : written;
        const start = offset + index + program.length + 1 + at;
        return { start, end: start + name.length, name, program, runner, mayBeProgram, isElsewhere };
      });
  });
}

/** In code spans and in blocks of commands. Use with `derive`. */
export function findCalls(document: Document): Call[] {
  if (!RUNNER_WORD.test(document.text)) return [];
  const blocks = document.derive(outlineOf);
  const fenced = blocks.filter((block) => block.kind === 'code' && isShell(document, block));
  const inline = document
    .derive(findCode)
    .filter(({ end }) => ![undefined, 'code'].includes(blockAt(blocks, end - 1)?.kind))
    .map((span) => withoutBackticks(document, span));
  return [...fenced, ...inline].flatMap((span) => callsIn(document.slice(span), span.start));
}
