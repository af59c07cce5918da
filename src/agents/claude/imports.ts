import { unique } from '../../core/collections.js';
import { parentOf } from '../../core/paths.js';
import { isInSpans } from '../../core/place.js';
import type { Document } from '../../document/document.js';
import { entryOf, findHeader } from '../header/header.js';
import type { ImportDialect } from '../imports/follow.js';
import { isMarkdown, looksLikeFile, mayBeIndentedCode, referencesIn, type Reference } from '../imports/references.js';
import { findBlockComments } from './comments.js';
import { readClaudeFile } from './rule.js';

/** Claude Code searches the text between Markdown's marks, so an import can also start after `*`, `_` or `[`. */
const AT_PATH = /@(?<![^\s*_[]@)((?:[\w.]|~?\/)(?:[^\s\\*\]]|\\ )*)/g;

function findImports(document: Document): Reference[] {
  return referencesIn(document, AT_PATH, (reference) => {
    if (isInSpans(document.derive(findBlockComments), reference.start)) return undefined;
    return {
      ...reference,
      written: (reference.written.split('#', 1)[0] ?? '').replaceAll('\\ ', ' '),
      isDoubtful: /\S/.test(document.text.charAt(reference.start - 1)) || mayBeIndentedCode(document, reference),
    };
  });
}

export const CLAUDE_IMPORTS: ImportDialect = {
  find: findImports,
  depth: 4,
  knowsHome: true,
  read: readClaudeFile,
  isSentAnyway: ({ path, document }) =>
    /^\.claude\/rules\/.*\.md$/.test(path) && !entryOf(document.derive(findHeader), 'paths'),
  // Through a link, the path may be meant from either end.
  bases: ({ tree, path, document }) => unique([path, tree.scope === 'project' ? document.path : path]).map(parentOf),
  severity(problem, written) {
    if (problem === 'punctuation' || problem === 'space' || problem === 'depth') return 'warning';
    if (problem === 'missing' && isMarkdown(written)) return 'error';
    return problem !== 'cycle' && looksLikeFile(written) ? 'notice' : undefined;
  },
};
