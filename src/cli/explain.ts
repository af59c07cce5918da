import { CHECKS } from '../checks/index.js';
import { EXIT, RulevetError } from '../core/errors.js';
import { safeJson } from '../core/escape.js';
import { CHECK_FAMILIES, CHECK_IDS } from '../core/ids.js';
import { didYouMean } from '../core/suggest.js';
import { explainAsText, listAsText } from '../report/explanation.js';
import type { SharedOptions } from './options.js';
import { print, printLines } from './output.js';

/** Takes a check's id, its name without the family, or a family. */
export function runExplain(typed: string | undefined, { format }: SharedOptions): number {
  const word = typed?.replace(/\/\*?$/, '');
  const checks = CHECKS.filter(({ id }) => word === undefined || id === word || id.split('/').includes(word));
  const [first] = checks;
  if (!first) {
    const hint = didYouMean(word ?? '', [...CHECK_IDS, ...CHECK_FAMILIES]) || ' `rulevet explain` lists them.';
    throw new RulevetError(`unknown check "${typed ?? ''}".${hint}`);
  }
  if (format === 'json')
    print(
      safeJson({ version: 1, checks: checks.map(({ id, summary, why, remedy }) => ({ id, summary, why, remedy })) }),
    );
  else printLines(checks.length === 1 ? explainAsText(first) : listAsText(checks));
  return EXIT.passed;
}
