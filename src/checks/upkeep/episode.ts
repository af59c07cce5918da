import { findEntries } from '../../agents/snotra/entries.js';
import { wordsFor } from '../../prose/languages.js';
import { fold } from '../../prose/patterns.js';
import type { Check } from '../check.js';
import { asSnotraFile, evidenceOf, exampleRule, SNOTRA } from './snotra.js';

/** What makes an entry read as a report of one moment, if anything does. */
function episodeIn(entry: string): string | undefined {
  const text = fold(entry.replace(/`[^`]{0,200}`/g, '')).toLowerCase();
  const has = (kind: Parameters<typeof wordsFor>[0]): boolean => wordsFor(kind).test(text);
  const isPassing = has('passing') || (has('failing') && !has('condition'));
  const isPastWork = has('pastWork') && !has('reason');
  if (!(isPassing || isPastWork) || has('decision')) return undefined;
  return isPassing ? 'a passing state' : 'work that was done once';
}

const example = (entry: string): Record<string, string> => ({
  '.agents/rules/tests.md': exampleRule('When you run the tests', entry),
});

export const episode: Check = {
  id: 'upkeep/episode',
  summary: 'An entry in a Snotra rule or memory file reports a moment, not something that lasts.',
  why: 'A note such as "the build is broken today" is still sent months later, as if it were true. An entry that records a decision is spared, as is past work with its reason. It is a notice.',
  remedy: 'Write down what should be done from now on, or delete the entry.',
  examples: () => ({
    wrong: { files: example('The upload test is broken at the moment.') },
    right: { files: example('Start the storage emulator before the upload test.') },
  }),
  *inspect(file) {
    if (!asSnotraFile(file)) return;
    for (const { span, text } of file.document.derive(findEntries)) {
      const kind = episodeIn(text);
      if (kind === undefined) continue;
      yield {
        check: 'upkeep/episode',
        severity: 'notice',
        file: file.document,
        span,
        agents: SNOTRA,
        message: `This entry describes ${kind}. Snotra will go on sending it long after that is over.`,
        help: 'Rewrite it as a rule that lasts, or delete it.',
        evidence: evidenceOf(text),
      };
    }
  },
};
