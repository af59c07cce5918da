import { foldCase, join, nameOf, parentOf } from '../core/paths.js';
import type { Tree } from '../source/tree.js';
import type { Agent } from './agent.js';
import { readAnyRule } from './any-rule.js';
import type { Kind } from './extras/kind.js';
import { loadContext } from './loading/context-files.js';
import { reportFoldedLinks } from './loading/folded-links.js';
import { Loader } from './loading/loader.js';
import { foldersWith, hasRuleName, isLeftover, openRules, reportBinary } from './loading/rules-folder.js';
import { readWhole, type Treatment } from './loading/treatment.js';

/** Places are files, or folders that end in a slash. A name that ends in `-*` stands for one for each mode. */
interface Places {
  readonly own?: readonly string[];
  readonly kinds?: readonly Kind[];
  /** Files that it reads but that are no sign of its use. */
  readonly common?: readonly string[];
  /** An ordinary file that it reads too, which is a rule file only where it is in use or its own folder exists. */
  readonly whenInUse?: { readonly folder: string; readonly name: string; readonly isAnywhere?: boolean };
  readonly home?: readonly string[];
  /** Its rules have headers that decide when they apply. */
  readonly headers?: boolean;
  /** It reads files with nearly any ending. */
  readonly anyEnding?: boolean;
  /** It resolves links as Roo Code does. */
  readonly foldsLinks?: boolean;
}

function inOneMode(treatment: Treatment): Treatment {
  return { ...treatment, mode: 'manual', reason: 'sent only in the mode that its path names' };
}

function isAnyRule(tree: Tree, path: string): boolean {
  if (isLeftover(path) || reportBinary(tree, path)) return false;
  // An empty `.gitkeep` is no empty rule.
  return !nameOf(path).startsWith('.git') || tree.open(path)?.text.trim() !== '';
}

function loadPlace(loader: Loader, tree: Tree, place: string, { headers, anyEnding, foldsLinks }: Places): void {
  if (place.endsWith('-*')) {
    for (const name of tree.peek(parentOf(place))) {
      if (foldCase(name).startsWith(nameOf(place).slice(0, -1)) && !tree.isFolder(join(parentOf(place), name)))
        loadContext(loader, tree, join(parentOf(place), name), { own: true, adjust: inOneMode });
    }
    return;
  }
  if (!place.endsWith('/')) {
    loadContext(loader, tree, place, { own: true });
    return;
  }
  const isPerMode = place.endsWith('-*/');
  const prefix = place.slice(0, isPerMode ? -2 : -1);
  const folders = isPerMode ? tree.list(parentOf(prefix)).filter((path) => path.startsWith(prefix)) : [prefix];
  if (foldsLinks && tree.scope === 'project') for (const folder of folders) reportFoldedLinks(tree, folder);
  const isRule = anyEnding ? (path: string) => isAnyRule(tree, path) : hasRuleName;
  for (const source of folders.flatMap((folder) => openRules(loader, tree, folder, isRule)))
    loader.add(source, 'rule', headers ? readAnyRule : readWhole, { adjust: isPerMode ? inOneMode : undefined });
}

/** Where the file is a link to a folder, Roo Code sends whichever file it comes to first there. */
function followAsRoo(loader: Loader, tree: Tree, name: string): void {
  reportFoldedLinks(tree, name);
  for (const link of tree.find(name).filter((path) => tree.isLink(path) && tree.isFolder(path))) {
    const paths = tree.walk(link).filter((path) => !reportBinary(tree, path));
    for (const source of paths.flatMap((path) => loader.open(tree, path) ?? []))
      loader.skip(source, 'context', `${link} leads to its folder, of which one file is sent`);
  }
}

function loadWhenInUse(loader: Loader, tree: Tree, { whenInUse, headers }: Places, isInUse: boolean): void {
  if (!whenInUse || !(isInUse || tree.exists(whenInUse.folder))) return;
  const { name, isAnywhere } = whenInUse;
  const loaded = new Set(loader.files.map(({ path }) => path));
  for (const folder of isAnywhere ? foldersWith(tree, name) : ['']) {
    const path = join(folder, name);
    if (!loaded.has(path)) loadContext(loader, tree, path, { folder, read: headers ? readAnyRule : readWhole });
  }
}

/** An agent whose files are only found, so that the other checks run on them. */
export function foundOnly(id: string, name: string, places: Places): Agent {
  const { kinds, own = [], common = [], home = [], foldsLinks, whenInUse } = places;
  return {
    id,
    name,
    places: [...own, ...common],
    kinds,
    isOnlyFound: true,
    gathers: whenInUse?.isAnywhere ? whenInUse.name : undefined,
    load(context, hasOtherSign) {
      const loader = new Loader(id, name);
      for (const place of home) loadPlace(loader, context.home, place, places);
      for (const place of own) loadPlace(loader, context.project, place, places);
      for (const place of common) loadContext(loader, context.project, place);
      for (const place of foldsLinks ? common : []) followAsRoo(loader, context.project, place);
      loadWhenInUse(loader, context.project, places, loader.inUse || hasOtherSign);
      return loader.finish();
    },
  };
}
