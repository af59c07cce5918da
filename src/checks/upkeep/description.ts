import type { Span } from '../../core/place.js';
import { clip } from '../../core/words.js';
import type { Document } from '../../document/document.js';
import { wordsFor } from '../../prose/languages.js';
import { OTHER_SITUATION } from '../../prose/other-languages.js';
import { fold } from '../../prose/patterns.js';
import type { Check } from '../check.js';
import { asSnotraFile, evidenceOf, exampleRule, SNOTRA } from './snotra.js';

/** The header line that states the description. Without one it is derived, which `load/description` reports. */
function findDescriptionLine({ text }: Document): Span | undefined {
  const key = /^description[ \t]*:.*/m.exec(text);
  if (!key || !text.trimStart().startsWith('---')) return undefined;
  return { start: key.index, end: key.index + key[0].trimEnd().length };
}

const example = (text: string): Record<string, string> => ({
  '.agents/rules/migrations.md': exampleRule(text, 'Write a rollback for each migration.'),
});

export const description: Check = {
  id: 'upkeep/description',
  summary: "An on-demand Snotra rule's description names a topic, not a situation.",
  why: 'The description is all that the model sees when it decides whether to fetch the rule. A topic does not say when to do so. It is a notice.',
  remedy: 'Say when the rule applies: "When you…" or "Before you…".',
  examples: () => ({
    wrong: { files: example('Migrations') },
    right: { files: example('When you change the database schema') },
  }),
  *inspect(file) {
    const rule = asSnotraFile(file);
    const text = rule?.mode === 'on-demand' ? rule.description : undefined;
    if (!text || OTHER_SITUATION.test(text) || wordsFor('situation').test(fold(text).toLowerCase())) return;
    const span = findDescriptionLine(file.document);
    if (!span) return;
    yield {
      check: 'upkeep/description',
      severity: 'notice',
      file: file.document,
      span,
      agents: SNOTRA,
      message: `The description "${clip(text, 60)}" says what the rule is about, not when it applies. Snotra's model fetches a rule by its description alone.`,
      help: 'Name the situation: "When you…" or "Before you…".',
      evidence: evidenceOf(text),
    };
  },
};
