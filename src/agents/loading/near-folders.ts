import { nameOf, parentOf } from '../../core/paths.js';
import { isTypo } from '../../core/suggest.js';
import { translates } from '../../prose/key-words.js';
import type { Tree } from '../../source/tree.js';
import type { LoadContext } from '../agent.js';
import type { Loader } from './loader.js';
import { openRules } from './rules-folder.js';

/** Passes over the rules in a folder that was meant to be another. */
export function skipFolder(loader: Loader, tree: Tree, folder: string, meant: string): void {
  const [here, there] = [tree.ref(folder).path, tree.ref(meant).path];
  for (const source of openRules(loader, tree, folder, (path) => /\.mdc?$/i.test(path))) {
    loader.skipStray(source, `it is in ${here}, not in ${there}`, {
      check: 'load/not-read',
      severity: 'warning',
      message: `${loader.name} does not read \`${here}/\`, so it never sees this file. Did you mean \`${there}/\`?`,
      help: `Move it to \`${there}/\`.`,
      evidence: `folder for ${meant}`,
    });
  }
}

/** The same for each folder whose name just misses that of a rules folder beside it. */
export function skipNearFolders(loader: Loader, { home, project }: LoadContext, folder: string, atHome = folder): void {
  for (const [tree, meant] of [
    [home, atHome],
    [project, folder],
  ] as const) {
    for (const path of tree.list(parentOf(meant))) {
      const name = nameOf(path).toLowerCase();
      // `roles` is a word of its own.
      const isNear = (isTypo(name, nameOf(meant)) && name !== 'roles') || translates(name, nameOf(meant));
      if (isNear && path !== meant && tree.isFolder(path) && !tree.isLink(path) && !tree.isLink(meant))
        skipFolder(loader, tree, path, meant);
    }
  }
}
