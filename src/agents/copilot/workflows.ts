// GitHub's agentic workflows, and the files that they bring into the prompt.
import { unique } from '../../core/collections.js';
import { parentOf } from '../../core/paths.js';
import type { Document } from '../../document/document.js';
import type { Tree } from '../../source/tree.js';
import type { Kind } from '../extras/kind.js';
import { readYamlHeader } from '../header/yaml.js';
import { isBinaryFile } from '../loading/rules-folder.js';
import { stringsUnder } from '../loading/settings.js';
import type { Source } from '../loading/treatment.js';

const MAX_IMPORTS = 200;

/** `{{#runtime-import PATH}}`, and the older `{{#import PATH}}`, `@include PATH` and `@import PATH`. */
const DIRECTIVE = /\{\{#(?:runtime-)?import\??[\s:]*([^}]*)|^[ \t]*@(?:include|import)\??[ \t](.*)/gm;

function findImports(document: Document): string[] {
  const { text } = document;
  // Comments are removed first, so one may stand inside a directive.
  const inBody = unique([text, text.replace(/<!--[\s\S]*?(?:-->|$)/g, '')]).flatMap((each) =>
    Array.from(each.matchAll(DIRECTIVE), ([, inBraces, bare = '']) => (inBraces ?? bare).trim()),
  );
  // The test spares most files the parser. An escape can stand for any letter.
  const header = /imports|\\/.test(text) ? document.derive(readYamlHeader) : undefined;
  const written = [...inBody, ...stringsUnder(header?.fields ?? {}, ['imports'])];
  // A section, a range of lines or the mark of an optional file may follow.
  return unique(written.flatMap((path) => [path, path.replace(/#[\s\S]*|:\d+-\d+$|\?$/, '')]));
}

/** Versions differ in where a path starts. */
function importsOf(tree: Tree, path: string): string[] {
  const written = isBinaryFile(tree, path) ? [] : (tree.open(path)?.derive(findImports) ?? []);
  return written.flatMap((each) => {
    const bases = /^\/*\.(?:github|agents)[/\\]/.test(each) ? [''] : [parentOf(path), '.github', '.github/workflows'];
    return bases.flatMap((base) => tree.locate(base, each.replace(/^\/+/, '')) ?? []);
  });
}

/** At any depth, since an imported file may be loaded already as a subagent, whose imports are not followed. */
function allImports({ tree, path }: Source): string[] {
  // A set's loop also visits what is added on the way.
  const found = new Set([path]);
  for (const file of found) {
    if (found.size > MAX_IMPORTS) {
      tree.noteUnfollowed(path, `it imports more than ${MAX_IMPORTS} files`);
      break;
    }
    for (const next of importsOf(tree, file)) if (tree.exists(next) && !tree.isFolder(next)) found.add(next);
  }
  return [...found].slice(1);
}

const IMPORTED: Kind = { role: 'workflow', at: '', isBorrowed: true };

/** `aw/imports` holds copies of what comes from other repositories. */
export const AGENTIC_WORKFLOWS = ['workflows', 'aw/imports'].map((folder): Kind => ({
  ...IMPORTED,
  at: `/.github/${folder}/*.md`,
  names: { paths: allImports, bases: () => [''], as: IMPORTED },
}));
