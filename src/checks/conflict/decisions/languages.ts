import type { Answer } from '../decision.js';

const NAMES: Readonly<Record<string, readonly [english: string, german: string]>> = {
  English: ['english', 'englisch'],
  German: ['german', 'deutsch'],
  French: ['french', 'französisch'],
  Spanish: ['spanish', 'spanisch'],
  Portuguese: ['portuguese', 'portugiesisch'],
  Italian: ['italian', 'italienisch'],
  Dutch: ['dutch', 'niederländisch'],
  Polish: ['polish', 'polnisch'],
  Russian: ['russian', 'russisch'],
  Ukrainian: ['ukrainian', 'ukrainisch'],
  Turkish: ['turkish', 'türkisch'],
  Vietnamese: ['vietnamese', 'vietnamesisch'],
  Japanese: ['japanese', 'japanisch'],
  Chinese: ['chinese', 'chinesisch'],
  Korean: ['korean', 'koreanisch'],
};

const VARIANT = '(?:(?:plain|simple|simplified|traditional|brazilian|british|american|australian|canadian|us|uk|nz) )?';
/** The name of one language ends the reach of the words before it. */
const UNNAMED = `(?:(?!${Object.values(NAMES).flat().join('|')}|never|not|nie|nicht)[^;>.]){0,70}?`;

/** The anchors and answers of a question about the language of one kind of text. */
export function languageOf(text: string): { anchors: string; answers: Record<string, Answer> } {
  const kind = `(?:${text.replace(/,\s+/g, '|')})\\b`;
  const answers = Object.entries(NAMES).map(([label, [english, german]]): [string, Answer] => [
    label,
    {
      phrases: `${kind}${UNNAMED}(?:\\bin |: |\\| |\\bbe |\\bare |\\bis )${VARIANT}${english}(?! or), ${english}(?: only)? (?:for |in )${UNNAMED}${kind}, ${english}(?: only)? ${kind},
        ${english} only:${UNNAMED}${kind}, ^(?:write|keep) (?:everything|all (?:text|output|content)) in ${VARIANT}${english}$, all output (?:should|must) be in ${english}, (?<!.)(?:(?:use|write in) )?${VARIANT}${english} (?:only|throughout|everywhere)(?!.)`,
      de: { phrases: `${kind}${UNNAMED}\\b${german}(?! oder), ${german}e[nr]? ${kind}, (?<!.)alles auf ${german}` },
    },
  ]);
  return { anchors: Object.values(NAMES).flat().join(' '), answers: Object.fromEntries(answers) };
}
