import type { AnalyzeOptions } from '../analyze/analyze.js';
import { homeSnapshot } from '../source/home.js';
import { sharedRulesAt } from '../source/shared-rules.js';
import type { RuleOptions } from './options.js';

/** What the shared options add to an analysis. */
export function operatorInputs({
  globalPaths,
  useHome,
  today,
}: RuleOptions): Pick<AnalyzeOptions, 'home' | 'global' | 'today'> {
  return {
    home: useHome ? homeSnapshot() : undefined,
    global: globalPaths.map(sharedRulesAt),
    today,
  };
}
