import type { AnalyzeOptions } from '../analyze.js';
import { homeSnapshot } from '../snapshot/home.js';
import { sharedRulesAt } from '../snapshot/shared-rules.js';
import type { RuleOptions } from './options.js';

/** What the shared options add to an analysis. */
export function operatorInputs({
  globalPaths,
  useHome,
  today,
  format,
}: RuleOptions): Pick<AnalyzeOptions, 'home' | 'global' | 'today'> {
  // Markdown is made to be posted, so nothing in it may depend on the home folder.
  return {
    home: useHome && format !== 'markdown' ? homeSnapshot() : undefined,
    global: globalPaths.map(sharedRulesAt),
    today,
  };
}
