import { expandBraces } from '../../core/braces.js';

const MAX_LENGTH = 300;
const MAX_PATTERNS = 100;
const ANYTHING = [['**']];

/** A glob as lists of segments. Whatever is too intricate to compare counts as matching more. */
export function segmentsOf(glob: string, folder = ''): string[][] {
  const expanded = glob.length > MAX_LENGTH ? undefined : expandBraces(glob.trim());
  const patterns = (expanded && expanded.length <= MAX_PATTERNS ? expanded : undefined)?.map((pattern) => {
    const plain = pattern
      .replace(/^\.?\//, '')
      .replace(/\[[^[\]]*\]/g, '?')
      .replace(/[?*+@!]\([^()]*\)/g, '*');
    const segments = plain.split('/').filter(Boolean);
    const isFolder = plain.endsWith('/') || !/[.*]/.test(segments.at(-1) ?? '');
    return [...(pattern.includes('/') ? [] : ['**']), ...segments, ...(isFolder ? ['**'] : [])];
  });
  return (patterns ?? ANYTHING).map((segments) => [...folder.split('/').filter(Boolean), ...segments]);
}

/** Whether two sequences can spell the same, where a star stands for any run of items. */
function canMeet(
  a: ArrayLike<string>,
  b: ArrayLike<string>,
  star: string,
  alike: (a: string, b: string) => boolean,
): boolean {
  const width = b.length + 1;
  const reached = new Uint8Array((a.length + 1) * width);
  reached[0] = 1;
  for (let i = 0; i <= a.length; i++) {
    for (let j = 0; j <= b.length; j++) {
      if (!reached[i * width + j]) continue;
      const [left, right] = [a[i], b[j]];
      if (left === star || right === star) {
        if (left !== undefined) reached[(i + 1) * width + j] = 1;
        if (right !== undefined) reached[i * width + j + 1] = 1;
      } else if (left !== undefined && right !== undefined && alike(left, right)) reached[(i + 1) * width + j + 1] = 1;
    }
  }
  return reached.at(-1) === 1;
}

const sameCharacter = (a: string, b: string): boolean => a === b || a === '?' || b === '?';
const canEndAlike = (a: string, b: string): boolean =>
  /[*?]/.test(a.slice(-1) + b.slice(-1)) || a.endsWith(b.slice(-1));
const sameSegment = (a: string, b: string): boolean =>
  a === b || a === '*' || b === '*' || (canEndAlike(a, b) && canMeet(a, b, '*', sameCharacter));

/** Whether any path could match a pattern of each. */
export function overlap(a: readonly string[][], b: readonly string[][]): boolean {
  return a.some((left) => b.some((right) => canMeet(left, right, '**', sameSegment)));
}
