// A tool's marker is known by its form, not by its name: a few keywords or ids that make no sentence.
import { once } from '../../core/lazy.js';
import { sourceFor } from '../../prose/languages.js';

const MAX_KEYWORDS = 5;
/** In lower case, in capitals, or with a digit or punctuation inside: anything but the first word of a sentence. */
const KEYWORD = /(?![A-Z][a-z]+\s)[\w@#$:=./+(),-]{1,60}[ \t\r\n]{1,8}/y;
const binding = once(() => new RegExp(`^${sourceFor('binding')}\\s`));

/** Each offset at which a marker at the start of a text could end. */
export function markerEnds(text: string): number[] {
  const ends: number[] = [];
  KEYWORD.lastIndex = text.length - text.trimStart().length;
  for (let word = KEYWORD.exec(text); word && ends.length < MAX_KEYWORDS; word = KEYWORD.exec(text)) {
    if (binding().test(word[0])) break;
    ends.push(KEYWORD.lastIndex);
  }
  return ends;
}

/** Whether a capital starts a sentence at an offset, rather than a name or a title. */
export function startsSentence(text: string, at: number): boolean {
  return /^[A-Z][a-z']{1,20},? (?![A-Z][a-z]+ [A-Z][a-z])/.test(text.slice(at, at + 60));
}
