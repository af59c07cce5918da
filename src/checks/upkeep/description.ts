import { once } from '../../core/lazy.js';
import type { Span } from '../../core/place.js';
import { clip } from '../../core/words.js';
import type { Document } from '../../document/document.js';
import type { Check } from '../check.js';
import { anyOf, fold } from '../risk/language/patterns.js';
import { asSnotraFile, evidenceOf, exampleRule, SNOTRA } from './snotra.js';

const situation = once(() =>
  anyOf(
    `when, whenever, if, before, after, while, during, once, any ?time, (?:every|each) time, as soon as, in case, upon`,
    `(?:for|on) \\w+ing, ^\\w+ing (?:an?|the|or|any|new), (?:use|read|load|fetch|applies|apply)(?: this)? (?:for|to|on), (?:for|on) (?:any|every|each|all)`,
    `wenn, falls, sobald, bevor, nachdem, während, beim?, vor, nach, wann immer, gilt für, zum \\w+en`,
    `quand, lorsque, avant, cuando, antes, quando, prima di, wanneer, voordat, kiedy, gdy`,
  ),
);

/** Text in another script cannot be judged by these words. */
const OTHER_SCRIPT = /[\u0370-\u1CFF\u3040-\uD7FF]/;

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
    if (!text || OTHER_SCRIPT.test(text) || situation().test(fold(text).toLowerCase())) return;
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
