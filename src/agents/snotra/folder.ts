import { byCodeUnit } from '../../core/collections.js';
import { below, join, nameOf, parentOf } from '../../core/paths.js';
import { count } from '../../core/words.js';
import type { Tree } from '../../source/tree.js';
import type { Loader } from '../loading/loader.js';
import { renaming, reportFolderLink, stemToKeep, wrongEnding, walkRules } from '../loading/rules-folder.js';
import type { Fault, Source } from '../loading/treatment.js';
import { SNOTRA } from './limits.js';

export interface SnotraSource extends Source {
  /** It is written for another reader. */
  readonly quiet: boolean;
}

/** How these letters are spelled where only a to z will do. Any other just loses its accent. */
const SPELLINGS: Readonly<Record<string, string>> = {
  ä: 'ae',
  ö: 'oe',
  ü: 'ue',
  ß: 'ss',
  æ: 'ae',
  ø: 'oe',
  œ: 'oe',
  ł: 'l',
};

function validName(path: string): string {
  return stemToKeep(path)
    .normalize()
    .replace(/([\p{Ll}\d])(\p{Lu})/gu, '$1-$2')
    .toLowerCase()
    .replace(/\P{ASCII}/gu, (letter) => SPELLINGS[letter] ?? letter)
    .normalize('NFKD')
    .replace(/[\u0300-\u036F]/g, '')
    .replace(/[^a-z\d]+/g, '-')
    .slice(0, SNOTRA.name)
    .replace(/^-|-$/g, '');
}

function badName(source: Source): Fault {
  const { length } = nameOf(source.path).slice(0, -3);
  const name = validName(source.path);
  return {
    check: 'load/bad-name',
    severity: 'error',
    message:
      length > SNOTRA.name
        ? `The name has ${length} characters and Snotra allows ${SNOTRA.name}, so it skips this file.`
        : 'Snotra allows only a-z, 0-9 and hyphens in a name, so it skips this file.',
    help: name ? `Rename it to \`${name}.md\`.` : 'Rename it.',
    evidence: 'Snotra name',
    repair: name ? renaming(source, `${name}.md`) : undefined,
  };
}

/** Why Snotra passes over an entry that takes none of the folder's places. */
function whyStray(source: Source, folder: string): [reason: string, fault: Fault | undefined] {
  if (parentOf(source.path) !== folder) {
    const fault: Fault = {
      check: 'load/not-read',
      severity: 'error',
      message: 'Snotra does not look into subfolders, so it never sees this file.',
      help: `Move it up into \`${source.tree.ref(folder).path}\`.`,
      evidence: 'subfolder',
    };
    return ['it is in a subfolder', nameOf(source.path).includes('.') ? fault : undefined];
  }
  if (source.path.endsWith('.md'))
    return [`its name is not 1 to ${SNOTRA.name} of a-z, 0-9 and hyphens`, badName(source)];
  const fault = wrongEnding('Snotra', source, '.md', 'error');
  const name = validName(source.path);
  const mended = name && { help: `Rename it to \`${name}.md\`.`, repair: renaming(source, `${name}.md`) };
  return ['its name does not end in .md', fault && { ...fault, ...mended }];
}

function tooMany(place: number, total: number, causes: readonly string[]): Fault {
  return {
    check: 'load/too-many-files',
    severity: 'error',
    message: `The folder has ${count(total)} rule files and Snotra reads the first ${SNOTRA.files} by name. This is number ${count(place)}, so it is never loaded.`,
    help: 'Join related rules with `rulevet merge`, or remove some.',
    evidence: 'Snotra files',
    excess: place - SNOTRA.files,
    unit: 'file',
    causes,
  };
}

/** The files that Snotra reads in one folder, in its order. It lists and reports the others. */
export function openSnotraFolder(
  loader: Loader,
  tree: Tree,
  folder: string,
  isMeant: (path: string) => boolean,
): SnotraSource[] {
  loader.claim(tree, reportFolderLink(loader, tree, folder) && isMeant(folder));
  const paths = walkRules(loader, tree, folder);
  const isValid = (path: string): boolean => /^[a-z0-9-]{1,64}\.md$/.test(below(path, folder));
  const stems = paths.filter(isValid).map((path) => nameOf(path).slice(0, -3));
  const valid = stems.sort(byCodeUnit).map((stem) => join(folder, `${stem}.md`));
  const causes =
    valid.length > SNOTRA.files ? valid.slice(0, SNOTRA.files * 2).map((path) => tree.realEntry(path)) : [];
  if (paths.length > 0)
    loader.budgets.push({
      label: `Files in ${tree.ref(folder).path}`,
      used: valid.length,
      limit: SNOTRA.files,
      unit: 'files',
    });

  const read: SnotraSource[] = [];
  for (const [index, path] of [...valid, ...paths.filter((other) => !isValid(other))].entries()) {
    const quiet = !isMeant(path);
    loader.claim(tree, !quiet);
    const source = loader.open(tree, path);
    if (!source) continue;
    if (index >= valid.length) {
      const [reason, fault] = whyStray(source, folder);
      loader.skipStray(source, reason, quiet ? undefined : fault);
    } else if (index >= SNOTRA.files) {
      const fault = quiet ? undefined : tooMany(index + 1, valid.length, causes);
      loader.skip(source, 'rule', `it comes after the first ${SNOTRA.files} files`, fault);
    } else read.push({ ...source, quiet });
  }
  return read;
}
