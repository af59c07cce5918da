import { isInSpans } from '../../core/place.js';
import { findCode, findFences } from '../../document/code.js';
import type { Document } from '../../document/document.js';
import type { ImportDialect } from '../imports/follow.js';
import { collect, isMarkdown, type Reference } from '../imports/references.js';
import { COMMAND_LINE, readCopilotFile } from './rule.js';

const AT_PATH = /@(?<![\p{L}\p{N}]@)([^\s"'`<>@]+)/gu;
const LINE_REACH = 2000;

/** Code is looked for line by line, and a backtick that is never closed hides the rest of its line. */
function isAfterBacktick(document: Document, at: number): boolean {
  const before = document.text.slice(Math.max(document.lineAt(at).start, at - LINE_REACH), at);
  let open: string | undefined;
  for (const [run] of before.matchAll(/`+/g)) open = open === undefined ? run : open === run ? undefined : open;
  return open !== undefined;
}

function findImports(document: Document): Reference[] {
  return collect(document, AT_PATH, (reference) => {
    const { start, written } = reference;
    const bare = written.replace(/[.,:;?!)\]}]{1,20}$/, '');
    if (!/[./]/.test(bare) || isInSpans(document.derive(findFences), start) || isAfterBacktick(document, start))
      return undefined;
    const isDoubtful = /\S/.test(document.text.charAt(start - 1)) || isInSpans(document.derive(findCode), start);
    return { ...reference, bare: bare === written ? undefined : bare, isDoubtful };
  });
}

export const COPILOT_IMPORTS: ImportDialect = {
  agent: COMMAND_LINE,
  find: findImports,
  depth: 8,
  maxFiles: 64,
  read: readCopilotFile,
  // The files are written for other agents too, for which an `@` is often only a pointer.
  severity: (problem, written) =>
    problem === 'depth' || problem === 'count'
      ? 'warning'
      : problem === 'missing' && isMarkdown(written)
        ? 'notice'
        : undefined,
};
