import { once } from '../../core/lazy.js';
import type { Check } from '../check.js';
import { anyOf, anyWords, fold, matches, oneOf } from '../risk/language/patterns.js';
import { findEntries } from './entries.js';
import { asSnotraFile, evidenceOf, exampleRule, SNOTRA } from './snotra.js';

const DID =
  oneOf(`fixed, merged, added, removed, deleted, changed, updated, upgraded, renamed, moved, migrated, deployed,
  released, reverted, refactored, implemented, repaired, debugged, finished, pushed, committed, switched, replaced, tried,
  tested, installed, created, bumped, resolved, solved, shipped, built, wrote, rewrote, ran, broke, found`);
const DONE =
  oneOf(`repariert, behoben, gefixt, gemerge?d, gemergt, hinzugefügt, entfernt, gelöscht, geändert, aktualisiert,
  umbenannt, verschoben, migriert, deployt, veröffentlicht, umgebaut, umgestellt, implementiert, ersetzt, getestet,
  installiert, angelegt, erstellt, gelöst, gebaut, eingebaut, geschrieben, gepusht, gefunden, ausprobiert`);

const cues = once(() => ({
  passing: anyOf(
    `today(?!'s date), tonight, yesterday, tomorrow, currently, right now, at the moment, for now, this (?:morning|afternoon)`,
    `(?:last|this|next) (?:week|night), next steps?, as a next step`,
    `heute, (?:vor)?gestern, morgen, momentan, derzeit, zurzeit, zur zeit, im moment, vorerst`,
    `(?:letzte|diese|nächste|vorige)[nr]? woche, nächste[rn]? schritte?, als nächstes`,
  ),
  failing: anyOf(
    `(?:is|are|was|were|keeps?) (?:still |now |again )?(?:failing|broken|red), still fails?`,
    `(?:ist|sind|war|waren) ${anyWords(3)}(?:kaputt|defekt|rot), (?:schlägt|schlagen|schlug) ${anyWords(3)}fehl`,
  ),
  work: anyOf(
    `(?:we|i)(?:'ve| have| had)? (?:just |finally |already |also )?${DID}`,
    `(?:(?:wir haben|haben wir|ich habe?|habe ich)) ${anyWords(8)}${DONE}`,
  ),
  condition: anyOf('if, when, whenever, unless, while, until, as long as, wenn, falls, sobald, solange'),
  reason: anyOf('because, since, so that, weil, da, denn, damit'),
  decision: anyOf('decided, agreed, chose, chosen, decision, entschieden, vereinbart, beschlossen, entscheidung'),
}));

/** What makes an entry read as a report of one moment, if anything does. */
function episodeIn(entry: string): string | undefined {
  const { passing, failing, work, condition, reason, decision } = cues();
  const text = fold(entry.replace(/`[^`]{0,200}`/g, '')).toLowerCase();
  const isPassing = matches(passing, text) || (matches(failing, text) && !condition.test(text));
  const isPastWork = matches(work, text) && !reason.test(text);
  if (!(isPassing || isPastWork) || decision.test(text)) return undefined;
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
