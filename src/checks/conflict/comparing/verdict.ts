/**
 * How two claims clash, whatever their situations. `close`: the grammar of both shows it. `loose`: the words do, which
 * is enough when the rules say little else.
 */
export type Clash = 'close' | 'loose' | 'doubtful' | undefined;

/** `sure` is a warning and `doubtful` a notice. */
export type Verdict = 'sure' | 'doubtful' | undefined;
