import type { AnalyzeOptions } from '../analyze/analyze.js';
import type { DocumentCache } from '../source/tree.js';

type Inputs = Pick<AnalyzeOptions, 'home' | 'global' | 'today'>;

/** Analyses one target with the operator's rules. */
export type Run<Result> = (inputs: Inputs, cache: DocumentCache) => Promise<Result>;

/**
 * A home file can also change or hide a finding that does not name it, so what is posted gets an analysis of its own.
 * The two share the work on each file.
 */
export async function withShareable<Result>(
  inputs: Inputs,
  isForPosting: boolean,
  run: Run<Result>,
): Promise<{ analysis: Result; shareable?: Result }> {
  const cache: DocumentCache = new Map();
  const analysis = await run(inputs, cache);
  if (!isForPosting || !inputs.home) return { analysis };
  return { analysis, shareable: await run({ ...inputs, home: undefined }, cache) };
}
