import type { RuleFile } from '../../agents/model/model.js';
import type { Draft } from '../../core/finding.js';
import { clip, collapseSpace } from '../../core/words.js';
import type { RiskId } from '../../prose/risk-words.js';
import { incompleteDraft } from '../../source/incomplete.js';
import type { Example } from '../check.js';
import { scanRisks } from './find-risks.js';

/** A warning for each sentence of a file that carries this risk. `message` is given the sentence, in quote marks. */
export function riskDrafts(
  { document }: RuleFile,
  check: RiskId,
  message: (quotation: string) => string,
  help: string,
): Draft[] {
  const { risks, isComplete } = document.derive(scanRisks);
  const drafts = risks
    .filter((risk) => risk.check === check)
    .map(({ span }): Draft => {
      const evidence = collapseSpace(document.slice(span)).normalize('NFC');
      const quotation = `"${clip(evidence.replace(/^[-*+] /, ''), 100)}"`;
      return { check, severity: 'warning', file: document, span, message: message(quotation), help, evidence };
    });
  return isComplete ? drafts : [...drafts, incompleteDraft(document, 'it has thousands of sentences that look risky')];
}

export function ruleExamples(wrong: string, right: string): { wrong: Example; right: Example } {
  return { wrong: { files: { 'AGENTS.md': `${wrong}\n` } }, right: { files: { 'AGENTS.md': `${right}\n` } } };
}
