// The documents and folders among the paths that a text names.
import { unique } from '../core/collections.js';
import { isDocumentName } from '../core/paths.js';
import type { Document } from './document.js';
import { findNamedPaths } from './named-paths.js';

/** A mention sign, the root, or a variable for a folder: `@`, `/`, `${CLAUDE_PLUGIN_ROOT}/`, `{baseDir}/`. */
const LEAD = /^@?(?:(?:\$\w+|\$?\{+[\w-]+\}+|<[\w-]+>)?\/)?/;
/** From the first part with a wildcard or a placeholder on. */
const WILD_END = /\/[^/*{<]*[*{<].*$/;
/** The rest of a line, from a document's ending or an escape on. */
const FROM_ENDING = /(?:\.(?:md|markdown|txt|rst|adoc)|%[\da-f]{2})[^\n]*/gi;
const FROM_SLASH_OR_ENDING = new RegExp(`/[^\\n]*|${FROM_ENDING.source}`, 'gi');

/** Most lines name nothing, and a commit cannot afford to read them word by word. */
function pathsInLines({ text }: Document, fromMark: RegExp): string[] {
  const lines = Array.from(text.matchAll(fromMark), ({ index, 0: rest }) =>
    text.slice(text.lastIndexOf('\n', index) + 1, index + rest.length),
  );
  const written = unique(findNamedPaths({ text: lines.join('\n') }).map(({ path }) => path));
  return unique(written.map((path) => path.replaceAll('\\', '/').replace(LEAD, '')));
}

/** Use with `derive`. */
export function findDocuments(document: Document): string[] {
  return pathsInLines(document, FROM_ENDING).filter(isDocumentName);
}

/** Use with `derive`. */
export function findDocumentsAndFolders(document: Document): [string[], string[]] {
  const paths = pathsInLines(document, FROM_SLASH_OR_ENDING);
  const folders = paths
    .filter((path) => (isDocumentName(path) ? WILD_END.test(path) : !/[^/.]\.\w+$/.test(path)))
    .map((path) => path.replace(WILD_END, ''));
  return [paths.filter(isDocumentName), unique(folders).filter((path) => /[^./]/.test(path))];
}
