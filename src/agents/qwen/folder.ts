import { isWithin, parentOf, resolveFrom, withParents } from '../../core/paths.js';
import type { Tree } from '../../source/tree.js';
import { findAtPaths, withoutPunctuation } from '../imports/references.js';
import type { Loader } from '../loading/loader.js';
import { reportFolderLink, skipEnding, walkRules } from '../loading/rules-folder.js';
import type { Reader, Source } from '../loading/treatment.js';

/** The first link on the way from a folder down to a path. */
function linkOnTheWay(tree: Tree, folder: string, path: string): string | undefined {
  return withParents(path).findLast((entry) => entry !== folder && isWithin(entry, folder) && tree.isLink(entry));
}

function skipLinked(loader: Loader, source: Source, link: string): void {
  const kind = link === source.path ? 'file' : 'folder';
  loader.skip(source, 'rule', `it is reached through a linked ${kind}`, {
    check: 'load/symlink',
    severity: 'error',
    file: source.tree.ref(source.tree.realEntry(link)),
    message: `Qwen Code silently skips links inside a rules folder, so it never reads this ${kind}.`,
    help: 'Replace the link with a copy, or make the rules folder itself the link.',
    evidence: 'skipped link',
  });
}

/** A rule that names a file as an import would. */
function reportImports(loader: Loader, { tree, path, document }: Source): void {
  for (const { start, end, written } of document.derive(findAtPaths)) {
    const bare = withoutPunctuation(written);
    const target = [parentOf(path), '']
      .map((base) => resolveFrom(base, bare) ?? '')
      .find((other) => tree.isFile(other));
    if (target === undefined) continue;
    loader.report(() => [
      {
        check: 'load/import',
        severity: 'warning',
        file: document,
        span: { start, end },
        message: `Qwen Code has no imports in rule files, so the model gets the text \`@${bare}\` and not the file.`,
        help: 'Copy the text into the rule, or import the file from QWEN.md.',
        evidence: `import in a rule ${bare}`,
        causes: [target],
      },
    ]);
  }
}

export function loadQwenFolder(loader: Loader, tree: Tree, folder: string, read: Reader): void {
  const paths = walkRules(loader, tree, folder);
  // The folder itself may be a link, even out of the project.
  loader.claim(tree, reportFolderLink(loader, tree, folder, 'warning') || paths.length > 0);
  for (const path of paths) {
    const source = loader.open(tree, path);
    if (!source) continue;
    const link = linkOnTheWay(tree, folder, path);
    if (link !== undefined) skipLinked(loader, source, link);
    else if (!path.endsWith('.md')) skipEnding(loader, source, '.md');
    else {
      loader.add(source, 'rule', read);
      reportImports(loader, source);
    }
  }
}
