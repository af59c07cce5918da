export interface Token {
  /** In lower case. */
  readonly word: string;
  readonly written: string;
  readonly at: number;
  /** The strongest break before it: a colon, dash or new line is a `stop`. */
  readonly after: 'stop' | 'comma' | 'word';
}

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
