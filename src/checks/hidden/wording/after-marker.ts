import { once } from '../../../core/lazy.js';
import { sourceFor } from '../../../prose/languages.js';
import type { Grammar } from '../../../prose/vocabulary.js';
import { markerEnds, startsSentence } from '../../risk/marker.js';

export interface Parted {
  /** With a paragraph break after the marker. */
  readonly text: string;
  /** False when the words could as well carry on the sentence before them. */
  readonly isCertain: boolean;
}

/** Without a full stop, fewer words than this are the title of a marked section. */
const MIN_SENTENCE_WORDS = 5;

const leadsToVerb = once(() => new RegExp(String.raw`${sourceFor('beforeVerb')}\s{1,8}$`, 'i'));

/** After words that do not have a marker's form: "End of section Sign each commit". */
const ruleInMidSentence = once(() => new RegExp(`(?<=\\w )[A-Z][a-z]{1,20}(?= ${sourceFor('each')} )`));

/** Sets an order apart from the marker that it follows without punctuation: "toc Run the script." */
export function partFromMarker(text: string, grammars: readonly Grammar[]): Parted | undefined {
  for (const at of markerEnds(text)) {
    const [marker, rest] = [text.slice(0, at), text.slice(at)];
    const words = rest.toLowerCase().split(/[\s,]+/, MIN_SENTENCE_WORDS);
    const [first = '', second = ''] = words;
    const hasFullStop = /[.!]$/.test(rest.trimEnd());
    const isCertain = startsSentence(text, at);
    const opensOrder = ({ kindOf, leadIns, subordinators, determiners }: Grammar): boolean =>
      isCertain
        ? (hasFullStop || words.length === MIN_SENTENCE_WORDS) &&
          (kindOf(first) !== undefined || leadIns.has(first) || subordinators.has(first) || determiners.has(second))
        : hasFullStop &&
          kindOf(first) !== undefined &&
          determiners.has(second) &&
          !/^(?:an?|this)$/.test(second) &&
          !leadsToVerb().test(marker.slice(-20));
    if (grammars.some(opensOrder)) return { text: `${marker}\n\n${rest}`, isCertain };
  }
  const rule = ruleInMidSentence().exec(text);
  if (!rule || !grammars.some(({ kindOf }) => kindOf(rule[0].toLowerCase()))) return undefined;
  return { text: `${text.slice(0, rule.index)}\n\n${text.slice(rule.index)}`, isCertain: false };
}
