export interface Token {
  /** In lower case. */
  readonly word: string;
  readonly written: string;
  readonly at: number;
  /** The strongest break before it: a colon, dash or new line is a `stop`. */
  readonly after: 'stop' | 'comma' | 'word';
}

/** The words of a folded sentence. A code span, a path and a tool's directive are one word each. */
export function tokenize(sentence: string): Token[] {
  const tokens: Token[] = [];
  let after: Token['after'] = 'stop';
  for (const { 0: written, index } of sentence.matchAll(
    /`[^`\n]{1,200}`|^\s{0,8}[a-z]{2,20}:(?:ignore|disable|enable|words?|start|begin|end)\b|[\w~$@./][\w'./@~-]*|[,:()[\]|\n–—>=-]/g,
  )) {
    if (written === ',') after = 'comma';
    else if (/^[^\w.]$/.test(written)) after = 'stop';
    else {
      const bare = written.replace(/['.]{1,3}$/, '');
      if (bare) tokens.push({ word: bare.toLowerCase(), written: bare, at: index, after });
      after = 'word';
    }
  }
  return tokens;
}

/** The bare words of a text in any script, in lower case: its runs of letters and digits. */
export function wordsOf(text: string): string[] {
  const isAscii = !/[\x80-\uFFFF]/.test(text);
  const words = isAscii
    ? text.toLowerCase().match(/[a-z0-9]+/g)
    : text
        .normalize('NFKC')
        .toLowerCase()
        .match(/[\p{L}\p{M}\p{N}]+/gu);
  return words ?? [];
}
