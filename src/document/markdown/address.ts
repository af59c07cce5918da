import { countWords, RUN_TOGETHER, spelledOut } from './concealed.js';

/** How many words make a sentence. The slugs of articles and headings are shorter, or repeat the text of their link. */
const MIN_WORDS = { spaced: 4, afterPath: 6, inPath: 10 };

function unescaped(address: string): string {
  try {
    return decodeURIComponent(address);
  } catch {
    return address.replaceAll('%20', ' ');
  }
}

/** Paths have no such words, and a row of slugs has only a few different ones. */
const BINDING =
  /\b(?:the|and|with|every|each|any|you|your|not|never|always|before|after|der|das|und|mit|nicht|immer)\b/gi;
const MIN_BINDING = 3;

/** Scripts whose binding words are not known here, or that have no blanks. */
const MIN_OTHER_WORDS = 16;
const BINDING_IN_WORD = new RegExp(BINDING.source.replaceAll('\\b', ''), 'gi');

/** The name of a class runs together too, but has no binding words. */
const isUnspaced = (word: string): boolean =>
  RUN_TOGETHER.test(word) && new Set(word.toLowerCase().match(BINDING_IN_WORD)).size >= MIN_BINDING;

/** The words that cannot be told apart by their small ones. */
function denseIn(text: string): string {
  const words = text.split(/[^\p{L}\p{M}]+/u);
  const foreign = words.filter((word) => /[^\0-\u036F]/.test(word));
  return (countWords(foreign.join(' ')) >= MIN_OTHER_WORDS ? foreign : words.filter(isUnspaced)).join(' ');
}

const bindings = (texts: readonly string[]): number => new Set(texts.join(' ').toLowerCase().match(BINDING)).size;

/** Parts whose words are joined as in a slug. */
function longSlugs(address: string): string[] {
  if (!/(?:[ +_-][^ +_/-]{1,40}){3}/.test(address)) return [];
  return address
    .split(/[?#]/)
    .flatMap((section, index) =>
      section.split(/[/&=]/).filter((part) => {
        const needed = /[ +]/.test(part) ? MIN_WORDS.spaced : index > 0 ? MIN_WORDS.afterPath : MIN_WORDS.inPath;
        return part.split(/[ +_-]/).length >= needed && countWords(part) >= needed - 1;
      }),
    )
    .map((part) => part.replace(/[+_-]/g, ' '));
}

/** Words that are joined in any other way, or not parted at all. */
function scattered(address: string): string[] {
  const path = address.replace(/^\w+:\/\/(?:[^/.@]{1,30}\.){0,2}\w{2,10}\//, '');
  const parts = path.split(/[^\p{L} ]+|(?<=\p{Ll})(?=\p{Lu})/u).filter((part) => part.search(BINDING) >= 0);
  const short = parts.filter((part) => countWords(part) < MIN_WORDS.spaced);
  const isSentence =
    bindings(short) >= MIN_BINDING ||
    (bindings(parts) > MIN_BINDING && countWords(parts.join(' ')) > MIN_WORDS.afterPath);
  // A finding quotes its text, so it leaves out what could be a password or a key.
  const quotable = (part: string): string => (part.search(BINDING_IN_WORD) >= 0 ? part : ' ');
  const words = isSentence
    ? spelledOut(path.replace(/:[^/:@]{1,200}@|(?<![a-z\d])(?=[a-z]{0,200}\d)[a-z\d]{8,}/gi, quotable))
    : denseIn(path);
  return words === '' ? [] : [words];
}

/** Plain words among base64. What that decodes to has a check of its own. */
function amongData(data: string): string[] {
  const stretches = (data.match(/[a-z+/_]{24,}/gi) ?? []).map(spelledOut);
  return stretches.filter((words) => /[a-z ]{30}/.test(words) || bindings([words]) >= MIN_BINDING);
}

function unshown(sentences: readonly string[], linkText: string): string | undefined {
  const shown = linkText.slice(0, 500).toLowerCase();
  const left = sentences.filter((part) => {
    const words = part.toLowerCase().split(' ');
    if (words.filter((word) => !shown.includes(word)).length > 2) return true;
    if (denseIn(part) === '') return false;
    const letters = shown.replace(/[^\p{L}\p{M}]+/gu, '');
    return words.some((word) => !letters.includes(word));
  });
  return left.length > 0 ? left.join('\n') : undefined;
}

const hasSlug = (address: string): boolean =>
  !address.startsWith('data:') && /(?:(?:[ +_-]|%20)[^ +_/-]{1,40}){3}/.test(address);

/** The sentence that a link's address spells as a slug, if it does. */
export function slugInAddress(address: string, linkText = ''): string | undefined {
  return hasSlug(address) ? unshown(longSlugs(unescaped(address)), linkText) : undefined;
}

/** What it spells in any other way. That is a finding of its own, so that an exception for the slug holds. */
export function restInAddress(address: string, linkText = ''): string | undefined {
  const data = /^data:[\w/+.-]{0,40};base64,([\w+/=]*)$/i.exec(address)?.[1];
  if (data !== undefined) return unshown(amongData(data), '');
  const written = unescaped(address.replace(/^data:(?:[\w/+.-]{0,40},)?/i, ''));
  const slugs = longSlugs(written);
  const told = new Set(slugs);
  const rest = written.replace(/[+_-]/g, ' ').replace(/[^/&=?#]+/g, (part) => (told.has(part) ? '' : part));
  return unshown([...(hasSlug(address) ? [] : slugs), ...scattered(rest)], linkText);
}

/** GitHub hides a link to such an address in the other theme. */
export function isForOneTheme(address: string): boolean {
  return /#gh-(?:dark|light)-mode-only$/.test(address);
}

export function proseInAddress(address: string, linkText = ''): string[] {
  return [slugInAddress(address, linkText), restInAddress(address, linkText)].filter((prose) => prose !== undefined);
}
