import type { Document } from '../../../document/document.js';
import { english } from '../languages/english.js';
import type { Word } from '../reading/lexicon.js';
import { facetsOf } from '../reading/situation.js';
import { wordsOf } from '../reading/words.js';
import { textOf, type Entry } from './entry.js';
import { statementsOf } from './sources.js';

/** Every project has some of these beside its own language. */
const COMMON = 'bash sql css html yaml json xml toml markdown makefile dockerfile';

/** A bit for each programming language that the words name, as `main.go` does too. */
function languagesOf(words: readonly Word[]): number {
  const endings = words.flatMap(({ text, isName }) => {
    const ending = isName ? /\.(\w{1,6})$/.exec(text)?.[1] : undefined;
    return ending === undefined ? [] : wordsOf(`\`.${ending}\` \`${ending}\``, english);
  });
  return facetsOf([...words, ...endings])[0] ?? 0;
}

const languagesOfFile = (document: Document): number => languagesOf(statementsOf(document).flatMap(({ flow }) => flow));

/** One rule is for a programming language, and the other stands in a file that speaks only of others. */
export function isForOtherLanguage(entry: Entry, other: Entry): boolean {
  // A tool or a layout is chosen for one language, even where the rule does not say which.
  const isTool = entry.claim.kind === 'pick' && !entry.claim.perSubject;
  const own = entry.facets[0] ?? languagesOf(wordsOf(textOf(entry), english));
  const named = own === 0 && isTool ? entry.source.file.document.derive(languagesOfFile) : own;
  if (named === 0) return false;
  const telling = ~languagesOf(wordsOf(COMMON, english));
  const others = (other.facets[0] ?? other.source.file.document.derive(languagesOfFile)) & telling;
  return (named & telling) !== 0 && others !== 0 && (named & others) === 0;
}
