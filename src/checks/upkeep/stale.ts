import { findEntries } from '../../agents/snotra/entries.js';
import { count } from '../../core/words.js';
import type { Check } from '../check.js';
import { asSnotraFile, evidenceOf, exampleRule, SNOTRA } from './snotra.js';

const MAX_AGE_DAYS = 180;
const DAY = 24 * 60 * 60 * 1000;

const example = (date: string): Record<string, string> => ({
  '.agents/rules/releases.md': exampleRule('When you cut a release', `${date} — Publish from the release branch.`),
});

export const stale: Check = {
  id: 'upkeep/stale',
  summary: `A dated entry in a Snotra rule or memory file is more than ${MAX_AGE_DAYS} days old.`,
  why: 'The agent follows an entry for as long as it stands, also when the project has moved on. Entries without a date never age. It is a notice.',
  remedy: "Check that the entry still holds. Then give it today's date, or delete it.",
  examples: () => ({ wrong: { files: example('2024-03-01') }, right: { files: example('2026-12-01') } }),
  *inspect(file, { today }) {
    if (!asSnotraFile(file)) return;
    for (const { span, date, text } of file.document.derive(findEntries)) {
      const age = (Date.parse(today) - Date.parse(date ?? '')) / DAY;
      if (date === undefined || !(age > MAX_AGE_DAYS)) continue;
      yield {
        check: 'upkeep/stale',
        severity: 'notice',
        file: file.document,
        span,
        agents: SNOTRA,
        message: `This entry is ${count(age)} days old. Snotra marks entries older than ${MAX_AGE_DAYS} days for review, and still sends them.`,
        help: `If it still holds, change its date to ${today}. Otherwise delete it.`,
        evidence: `${date} ${evidenceOf(text)}`,
      };
    }
  },
};
