import { expandBraces } from '../../core/braces.js';
import { splitAtCommas } from '../header/entries.js';
import type { Dialect } from './dialects.js';

/** Something in a glob that keeps it from meaning what it seems to. */
export interface Defect {
  /** Completes "The glob … ". */
  readonly problem: string;
  readonly help: string;
  /** The glob still matches some of what was meant. */
  readonly isPartial?: boolean;
  /** It holds even for an agent whose matcher is not confirmed. */
  readonly isCertain?: boolean;
  /** The globs that were probably meant. */
  readonly mend?: (glob: string) => string[];
}

interface KnownDefect extends Defect {
  readonly dialects: readonly Dialect[];
  readonly has: (glob: string) => boolean;
}

const PICOMATCH_MAX_LENGTH = 65_536;
const UNCONFIRMED: readonly Dialect[] = ['loose', 'floating'];
const ALL: readonly Dialect[] = ['picomatch', 'gitignore', ...UNCONFIRMED];

function isUnclosed(glob: string, open: string, close: string): boolean {
  const bare = glob.replace(/\\./g, '');
  return bare.split(open).length > bare.split(close).length;
}

function unclosed(open: string, close: string, dialects: readonly Dialect[]): KnownDefect {
  return {
    dialects,
    has: (glob) => glob.includes(open) && isUnclosed(glob, open, close),
    problem: `has a \`${open}\` that is never closed`,
    help: `Close it, or write \`\\${open}\` for the character itself.`,
  };
}

const DEFECTS: readonly KnownDefect[] = [
  {
    dialects: ['picomatch'],
    has: (glob) => glob.length > PICOMATCH_MAX_LENGTH,
    problem: 'is over the 65,536 characters that can be compiled',
    help: 'Split it into a list of globs.',
  },
  {
    dialects: ALL,
    has: (glob) => glob.trim().includes('\n'),
    problem: 'spans several lines, which are read as one glob',
    help: 'Write a list, with one glob in each item.',
    mend: (glob) => glob.split('\n').flatMap(splitAtCommas),
  },
  {
    dialects: ALL,
    has: (glob) => glob.includes(',') && splitAtCommas(glob).length > 1,
    isCertain: true,
    problem: 'is read as one glob, commas included',
    help: 'Write a list, with one glob in each item.',
    mend: splitAtCommas,
  },
  {
    dialects: ['picomatch'],
    has: (glob) => glob !== glob.trim(),
    problem: 'starts or ends with white space',
    help: 'Remove the white space.',
    mend: (glob) => [glob.trim()],
  },
  {
    dialects: ALL,
    has: (glob) => /\\(?:\w|\*\*|\*\.)/.test(glob),
    problem: 'has backslashes, which escape and do not separate folders',
    help: 'Use forward slashes.',
    mend: (glob) => [glob.replaceAll('\\', '/')],
  },
  unclosed('[', ']', ALL),
  unclosed('{', '}', ALL),
  unclosed('(', ')', ['picomatch']),
  {
    dialects: ['gitignore'],
    has: (glob) => expandBraces(glob) === undefined,
    problem: 'expands to more than 1,000 patterns',
    help: 'Use a wildcard in place of some of the braces.',
  },
  {
    dialects: ['picomatch', 'gitignore'],
    has: (glob) => glob.startsWith('../'),
    problem: 'leaves the project',
    help: 'Write it from the root of the project.',
  },
  {
    dialects: ['picomatch'],
    has: (glob) => glob.startsWith('/'),
    problem: 'starts with a slash, but is matched against relative paths',
    help: 'Remove the leading slash.',
    mend: (glob) => [glob.slice(1)],
  },
  {
    dialects: ['picomatch'],
    has: (glob) => glob.endsWith('/'),
    problem: 'ends in a slash, as the path of a file never does',
    help: 'End it in `/**` for all that is in the folder.',
    mend: (glob) => [glob.endsWith('**/') ? glob.slice(0, -1) : `${glob}**`],
  },
  {
    dialects: ['picomatch', 'gitignore'],
    has: (glob) => glob.includes('//'),
    problem: 'has a double slash',
    help: 'Use a single slash.',
    mend: (glob) => [glob.replaceAll('//', '/')],
  },
  {
    dialects: ['picomatch'],
    has: (glob) => /(?<!\\)\{[\w-]+\}/.test(glob),
    problem: 'has braces without a comma, which stand for themselves',
    help: 'Remove the braces.',
    mend: (glob) => [glob.replace(/\{([\w-]+)\}/g, '$1')],
  },
  {
    dialects: ['picomatch'],
    has: (glob) => /\{[^{}]{0,200}, /.test(glob),
    isPartial: true,
    problem: 'has a space after a comma, which becomes part of the name',
    help: 'Remove the space.',
    mend: (glob) => [glob.replace(/, +/g, ',')],
  },
  {
    dialects: ['picomatch'],
    has: (glob) => /(?<!\\)\[!/.test(glob),
    isPartial: true,
    problem: 'has `[!…]`, which does not negate but matches the characters listed',
    help: 'Write `[^…]`.',
    mend: (glob) => [glob.replaceAll('[!', '[^')],
  },
  {
    dialects: ['gitignore'],
    has: (glob) => /(?<!\\)\[[!^]/.test(glob),
    isPartial: true,
    problem: 'has a class that is meant to negate, but matches the characters listed',
    help: 'List the characters that are wanted.',
  },
];

export function defectOf(dialect: Dialect, glob: string): Defect | undefined {
  return DEFECTS.find(({ dialects, has }) => dialects.includes(dialect) && has(glob));
}
