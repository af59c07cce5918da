import type { Document } from '../../document/document.js';
import type { Treatment } from '../loading/treatment.js';
import type { Kind } from './kind.js';

/** A sentence can run over several lines of comment, which as Markdown would each be a heading. */
function readPatterns({ text }: Document): Treatment {
  const parts = text.split(/((?<![^\n])(?:#[^\n]*\n)+#[^\n]*)/);
  const values = parts.map((part, index) => (index % 2 === 1 ? part.replace(/^#+ ?/gm, '') : part));
  return { mode: 'always', text: text.trim(), values, orders: [] };
}

/** A file like `.gitignore` that goes whole into the system prompt. Tools write one for every agent, used or not. */
export function ignoreList(at: string): Kind {
  return { role: 'ignore-list', at, read: readPatterns, isBorrowed: true };
}
