// git's own patterns. Glob libraries read sets, escapes and `**` in other ways, and a difference would be a way past
// the gate. Both sides are Latin-1, since git compares bytes.

const CLASSES = new Map([
  ['alnum', /[\dA-Z]/i],
  ['alpha', /[A-Z]/i],
  ['blank', /[ \t]/],
  ['cntrl', /[^\x20-\x7E\x80-\xFF]/],
  ['digit', /\d/],
  ['graph', /[\x21-\x7E]/],
  ['lower', /[a-z]/],
  ['print', /[\x20-\x7E]/],
  ['punct', /[\x21-\x2F\x3A-\x40\x5B-\x60\x7B-\x7E]/],
  ['space', /[ \t\n\r]/],
  ['upper', /[A-Z]/],
  ['xdigit', /[\dA-F]/i],
]);

export const lowerCase = (text: string): string => text.replace(/[A-Z]/g, (letter) => letter.toLowerCase());

/** One character, a star, or any number of whole folders. */
type Part = ((character: string) => boolean) | '*' | '**' | '**/';

const MEMBER = /\[:([^\]]*):\]|(\\.|[^\\])(?:-(\\.|[^\\\]]))?/sy;

/** The set that opens at `start`. Undefined for one that is malformed, with which a pattern matches nothing. */
function readSet(pattern: string, start: number, ignoresCase: boolean): { part: Part; end: number } | undefined {
  const isNegated = /[!^]/.test(pattern.charAt(start + 1));
  const members: ((character: string) => boolean)[] = [];
  MEMBER.lastIndex = start + (isNegated ? 2 : 1);
  do {
    const [member, name, from = '', to = ''] = MEMBER.exec(pattern) ?? [];
    const named = CLASSES.get(ignoresCase && name === 'upper' ? 'alpha' : (name ?? ''));
    if (member === undefined || (name !== undefined && !named)) return undefined;
    const [low, high] = [from.slice(-1), to.slice(-1)];
    const isInRange = (one: string): boolean => one >= low && one <= high;
    const isCapitalInRange = (one: string): boolean => ignoresCase && /[a-z]/.test(one) && isInRange(one.toUpperCase());
    members.push((one) => named?.test(one) ?? (one === low || isInRange(one) || isCapitalInRange(one)));
  } while (pattern[MEMBER.lastIndex] !== ']');
  return { part: (one) => one !== '/' && members.some((has) => has(one)) !== isNegated, end: MEMBER.lastIndex + 1 };
}

function readPart(pattern: string, at: number, ignoresCase: boolean): { part: Part; end: number } | undefined {
  if (pattern[at] === '[') return readSet(pattern, at, ignoresCase);
  if (pattern[at] === '?') return { part: (one) => one !== '/', end: at + 1 };
  if (pattern[at] !== '*') {
    const end = at + (pattern[at] === '\\' ? 2 : 1);
    const character = ignoresCase && end === at + 1 ? lowerCase(pattern.charAt(at)) : pattern[end - 1];
    return { part: (one) => one === character, end };
  }
  let end = at;
  while (pattern[end] === '*') end++;
  const isDouble = end - at > 1 && (at === 0 || pattern[at - 1] === '/');
  if (isDouble && pattern[end] === '/') return { part: '**/', end: end + 1 };
  return { part: isDouble && (end === pattern.length || pattern.startsWith('\\/', end)) ? '**' : '*', end };
}

/** The offsets of the path that can be reached by one more part. It never backtracks. */
function advance(reached: readonly number[], part: Part, path: string): number[] {
  if (typeof part === 'function')
    return reached.filter((at) => at < path.length && part(path.charAt(at))).map((at) => at + 1);
  const [before, after] = [new Set(reached), [] as number[]];
  for (let at = reached[0] ?? Infinity; at <= path.length; at++) {
    const isAfterSlash = path[at - 1] === '/';
    const goesOn = part === '*' ? after.at(-1) === at - 1 && !isAfterSlash : part === '**' || isAfterSlash;
    if (before.has(at) || goesOn) after.push(at);
  }
  return after;
}

/** Where case is ignored, git still takes a set's members and escaped letters as they are written. */
export function wildmatch(pattern: string, written: string, ignoresCase: boolean): boolean {
  const path = ignoresCase ? lowerCase(written) : written;
  let reached = [0];
  for (let at = 0; at < pattern.length && reached.length > 0;) {
    const next = readPart(pattern, at, ignoresCase);
    if (!next) return false;
    reached = advance(reached, next.part, path);
    at = next.end;
  }
  return reached.at(-1) === path.length;
}
