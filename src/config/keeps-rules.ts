/** A list item that opens no fence, markup or list of its own. */
const PLAIN_ITEM = /^[-*+] (?!```|~~~)[^<]*[^<:]$/;
const STARTS_AFRESH = /^(?:[-*+]|#{1,6}) /;

function linesOf(text: string): string[] {
  return text
    .replace(/^\uFEFF/, '')
    .split('\n')
    .map((line) => line.trimEnd())
    .filter((line) => line !== '');
}

/**
 * Whether a new text leaves the old rules whole. Anything may follow them, but between them only plain list items:
 * another line, such as a heading or an opening fence, can change what the next ones mean.
 */
export function keepsRules(before: string, after: string): boolean {
  const old = linesOf(before);
  let next = 0;
  for (const line of linesOf(after)) {
    const expected = old[next];
    if (expected === undefined) return true;
    if (line === expected) next++;
    else if (!PLAIN_ITEM.test(line) || !STARTS_AFRESH.test(expected)) return false;
  }
  return next === old.length;
}
