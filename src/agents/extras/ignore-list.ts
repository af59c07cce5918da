import type { Document } from '../../document/document.js';
import type { Treatment } from '../loading/treatment.js';
import type { Kind } from './kind.js';

function readPatterns({ text }: Document): Treatment {
  return { mode: 'always', text: text.trim(), values: [text] };
}

/** A file like `.gitignore` that goes whole into the system prompt. Tools write one for every agent, used or not. */
export function ignoreList(at: string): Kind {
  return { role: 'ignore-list', at, read: readPatterns, isBorrowed: true };
}
