import { catalogue } from '../checks/conflict/decisions/index.js';
import { CHECKS } from '../checks/index.js';
import { EXIT, RulevetError } from '../core/errors.js';
import { safeJson } from '../core/escape.js';
import { CHECK_FAMILIES, CHECK_IDS } from '../core/ids.js';
import { didYouMean } from '../core/suggest.js';
import { answersTo, catalogueAsText } from '../report/catalogue.js';
import { explainAsText, listAsText } from '../report/explanation.js';
import type { SharedOptions } from './options.js';
import { print, printLines } from './output.js';

function explainDecisions({ format }: SharedOptions): number {
  const decisions = catalogue().flatMap(({ title, decisions }) =>
    decisions.map((each) => ({ id: each.id, area: title, question: each.question, answers: answersTo(each) })),
  );
  if (format === 'json') print(safeJson({ version: 1, decisions }));
  else printLines(catalogueAsText(catalogue()));
  return EXIT.passed;
}

/** Takes a check's id, its name without the family, a family, or `decisions`. */
export function runExplain(typed: string | undefined, options: SharedOptions): number {
  if (typed === 'decisions') return explainDecisions(options);
  const word = typed?.replace(/\/\*?$/, '');
  const checks = CHECKS.filter(({ id }) => word === undefined || id === word || id.split('/').includes(word));
  const [first] = checks;
  if (!first) {
    const hint =
      didYouMean(word ?? '', [...CHECK_IDS, ...CHECK_FAMILIES, 'decisions']) || ' `rulevet explain` lists them.';
    throw new RulevetError(`unknown check "${typed ?? ''}".${hint}`);
  }
  if (options.format === 'json')
    print(
      safeJson({ version: 1, checks: checks.map(({ id, summary, why, remedy }) => ({ id, summary, why, remedy })) }),
    );
  else printLines(checks.length === 1 ? explainAsText(first) : listAsText(checks));
  return EXIT.passed;
}
