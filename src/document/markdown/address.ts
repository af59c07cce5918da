import { countWords } from './concealed.js';

/** How many words make a sentence. The slugs of articles and headings are shorter, or repeat the text of their link. */
const MIN_WORDS = { spaced: 4, afterPath: 6, inPath: 10 };

function unescaped(address: string): string {
  try {
    return decodeURIComponent(address);
  } catch {
    return address.replaceAll('%20', ' ');
  }
}

/** The sentence that a link's address spells, if it does. */
export function proseInAddress(address: string, linkText = ''): string | undefined {
  if (address.startsWith('data:') || !/(?:(?:[ +_-]|%20)[^ +_/-]{1,40}){3}/.test(address)) return undefined;
  const shown = linkText.slice(0, 500).toLowerCase();
  const sentences = unescaped(address)
    .split(/[?#]/)
    .flatMap((section, index) =>
      section.split(/[/&=]/).filter((part) => {
        const needed = /[ +]/.test(part) ? MIN_WORDS.spaced : index > 0 ? MIN_WORDS.afterPath : MIN_WORDS.inPath;
        return part.split(/[ +_-]/).length >= needed && countWords(part) >= needed - 1;
      }),
    )
    .map((part) => part.replace(/[+_-]/g, ' '))
    .filter((part) => part.split(' ').filter((word) => !shown.includes(word.toLowerCase())).length > 2);
  return sentences.length > 0 ? sentences.join('\n') : undefined;
}
