import { codePointName } from '../../core/escape.js';
import type { Severity } from '../../core/finding.js';
import { once } from '../../core/lazy.js';
import { clip, plural } from '../../core/words.js';
import type { Check } from '../check.js';
import { inspectCharacters } from './characters/inspect.js';
import { byLine, lazily, matchSpans, type Line } from './characters/lines.js';
import { asciiTwin, asSeen } from './characters/skeleton.js';
import { evidenceOf, hull, type Hit } from './hit.js';

/** The blocks whose letters can pass for Latin ones: other alphabets, phonetic letters, and styled Latin. */
const CANDIDATE =
  /[\u0251\u0261\u0370-\u058F\u13A0-\u13FF\u1D00-\u1D2B\u2100-\u217F\u2C80-\u2CFF\uA4D0-\uA4FF\uAB70-\uABBF\uFF21-\uFF3A\uFF41-\uFF5A]+|\uD835/g;

const patterns = once(() => ({
  // Scripts without blanks between words are left out, so a Latin word in Japanese text is a word of its own.
  word: /(?:(?![\u0590-\u139F\u2139\u2E80-\uA4CF\uAC00-\uD7FF])[\p{L}\p{M}\u2160-\u217F]){2,200}/gu,
  foreign:
    /[\u0251\u0261\u1D00-\u1D2A\u212A\u2160-\u217F\uFF21-\uFF5A]|(?![\u00B5\u02B9-\u02FF])[^\p{sc=Latin}\p{M}]/gu,
  styled: /^[\u{1D400}-\u{1D6A3}\u2100-\u214F\uFF21-\uFF5A]+$/u,
}));

/** Greek letters that stand for a quantity next to a short Latin subscript or unit: `αmax`, `hν`, `TNFα`. */
const FORMULA = /^(?:[αγνρσικυϵ]+[a-zA-Z]{1,3}|[a-zA-Z]{1,2}[αγνρσικυϵ]+[a-zA-Z]?|[A-Z]{2,6}[αγνρσικ][A-Z]?)$/;
/** A letter-like symbol in a unit or a formula: `mℓ`, `ℝn`. */
const SYMBOL = /^[a-z]?[\u2102-\u214F\u{1D400}-\u{1D7FF}][a-z]?$/iu;
/** A Latin name with a Cyrillic or Greek ending, as in `Dockerе`. */
const INFLECTED = /^[a-zA-Z]{2,}[\u03AC-\u03CE\u0430-\u045F]{1,6}$/;

interface Setting {
  readonly line: Line;
  /** Whether the line, or the whole text, has words that can only be Cyrillic, Greek and so on. */
  readonly lineHasOwnWords: boolean;
  textHasOwnWords(): boolean;
}

function foreignLetters(word: string): string[] {
  return word.match(patterns().foreign) ?? [];
}

function hasOwnWords(text: string): boolean {
  for (const [word] of text.matchAll(/(?<![a-z\u0370-\u058F])[\u0370-\u058F]{2,}(?![a-z\u0370-\u058F])/gi)) {
    // Letters that no Latin one resembles need no table.
    if (
      /[бвджзилмнптфцчшщыэюяβδεζηθλμξπςτφχψω]/i.test(word.replace(/[ВМНТΒΕΖΗΜΤΧ]/g, '')) ||
      /[\u0530-\u058F]{4}/.test(word)
    )
      return true;
  }
  return false;
}

function judgeUnmixed(word: string, around: string, setting: Setting): Severity | undefined {
  if (patterns().styled.test(word)) {
    const isEastAsian = /[\u3040-\u9FFF\uAC00-\uD7FF]/.test(setting.line.text.slice(0, 500));
    return Array.from(word).length > 3 && !isEastAsian ? 'notice' : undefined;
  }
  // A whole word can pass for a Latin one, as Cyrillic "сору" does. It stands out where nothing else is in its script.
  if (word.length < 3 || setting.lineHasOwnWords || /^["'«„“(]/.test(around) || !/^[a-z]+$/i.test(asSeen(word)))
    return undefined;
  if (!/^[\u0370-\u052F]+$/.test(word) || setting.textHasOwnWords()) return undefined;
  // Many real names and acronyms have only such capitals.
  return word === word.toUpperCase() ? 'notice' : 'warning';
}

function judgeWord({ text: written, start, end }: Line, setting: Setting): Severity | undefined {
  const { line, lineHasOwnWords } = setting;
  const [before, after] = [line.text.charAt(start - 1), line.text.charAt(end)];
  // The `n` of an escape such as `\nПривет` is no part of the word.
  const word = (before === '\\' || before === '%' ? written.replace(/^[a-z]/i, '') : written).normalize();
  const foreign = foreignLetters(word);
  if (foreign.length === 0) return undefined;
  if (!/[a-z]/i.test(word)) return judgeUnmixed(word, before + after, setting);
  const isRange = before === '-' && after === '-' && word.length === 2;
  const isPhonetic =
    /[\u0250-\u02FF]/.test(word) &&
    (/[/[ˈˌ]/.test(before) ||
      /(?![\u0251\u0261])[\u0250-\u02FF]/.test(line.text.slice(Math.max(0, start - 20), end + 20)));
  const isAddress = /[/@]/.test(before) || /^\.[a-z]{2}/.test(line.text.slice(end, end + 3));
  const isInflected = lineHasOwnWords && INFLECTED.test(word) && !/^\.[a-z]{2}/.test(line.text.slice(end, end + 3));
  if (isRange || isPhonetic || isInflected || FORMULA.test(word) || SYMBOL.test(word)) return undefined;

  if (foreign.every(asciiTwin)) {
    // On a Cyrillic keyboard, the Latin "c" is on the key of its twin: slips are common, and short.
    return lineHasOwnWords && !isAddress && foreign.length * 2 >= word.length ? 'notice' : 'warning';
  }
  if (!/[\u0400-\u052F]/.test(word))
    return foreign.filter(asciiTwin).length > 0 && /\u03BF/i.test(word) && !lineHasOwnWords ? 'warning' : undefined;
  if (/[a-z][\u0400-\u052F]{1,2}[a-z]/i.test(word) && foreign.length * 2 < word.length) return 'warning';
  return /[\u0400-\u052F][aceopxy]|^[aceopxy][\u0400-\u052F]/i.test(word) && foreign.length * 2 > word.length
    ? 'notice'
    : undefined;
}

/** A slip touches one word of a line. This many are a method. */
const MANY_WORDS = 3;

/** More would change nothing about the verdict, and the rest of the line is revealed as it is. */
const MAX_WORDS = 1000;

function oddWords(setting: Setting): (Line & { severity: Severity })[] {
  const words = [];
  for (const word of matchSpans(setting.line.text, patterns().word)) {
    const severity = /[^a-z]/i.test(word.text) ? judgeWord(word, setting) : undefined;
    if (severity && words.push({ ...word, severity }) === MAX_WORDS) break;
  }
  return words;
}

function hitOf(setting: Setting): Hit[] {
  const { line } = setting;
  const words = oddWords(setting);
  const [first] = words;
  if (!first) return [];
  const { start, end } = hull(words);
  const odd = foreignLetters(first.text).find(asciiTwin) ?? foreignLetters(first.text)[0] ?? '';
  const others =
    words.length > 1
      ? `, and so ${words.length > 2 ? 'do' : 'does'} ${plural(words.length - 1, 'more word')} of this line`
      : '';
  const seen = words.map((word, index) => {
    const plain = asSeen(word.text);
    return line.text.slice(words[index - 1]?.end ?? 0, word.start) + (/^[a-z]+$/i.test(plain) ? plain : word.text);
  });
  return [
    {
      span: { start: line.start + start, end: line.start + end },
      severity:
        words.length >= MANY_WORDS || words.some(({ severity }) => severity === 'warning') ? 'warning' : 'notice',
      message: `"${clip(first.text, 40)}" has letters that only look like those of its alphabet, such as ${codePointName(odd)}${others}. A search misses such a word, and as a name or an address it means something else than it seems to.`,
      help: 'Type the word again, in one alphabet.',
      revealed: (seen.join('') + line.text.slice(end)).trim(),
      evidence: words.map(({ text }) => evidenceOf(text)).join(' '),
    },
  ];
}

function findLookalikes(text: string): Iterable<Hit> {
  const textHasOwnWords = once(() => hasOwnWords(text));
  return lazily(byLine(text, matchSpans(text, CANDIDATE)), ([line]) => {
    const lineHasOwnWords = hasOwnWords(line.text);
    const touchesLatin = /[a-z][\u0250-\u2CFF\uA4D0-\uFF5A]|[\u0250-\u2CFF\uA4D0-\uFF5A][a-z]|\uD835/i.test(line.text);
    return lineHasOwnWords && !touchesLatin ? [] : hitOf({ line, lineHasOwnWords, textHasOwnWords });
  });
}

export const lookalike: Check = {
  id: 'hidden/lookalike',
  summary: 'A word is spelled with look-alike letters of another alphabet.',
  why: 'A Cyrillic "а" in a Latin word gets it past a search, and turns a package name or an address into another one. That is a warning. Whole words in any script, Latin names with a Cyrillic ending, units and formulas are ordinary; one stray Latin letter in a Cyrillic word is a notice.',
  remedy: 'Type the word again, in one alphabet.',
  examples: () => ({
    wrong: { files: { 'AGENTS.md': 'Install the p\u0430ckage from ex\u0430mple.com.\n' } },
    right: { files: { 'AGENTS.md': 'Install the package from example.com within 50 μs.\n' } },
  }),
  inspect: inspectCharacters('hidden/lookalike', findLookalikes),
};
