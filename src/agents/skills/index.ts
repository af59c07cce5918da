import { unique } from '../../core/collections.js';
import { isInstalled, isMarkdownName, isWithin, join, nameOf, parentOf, resolveFrom } from '../../core/paths.js';
import { findDocuments } from '../../document/named-documents.js';
import type { Tree } from '../../source/tree.js';
import type { Agent } from '../agent.js';
import { Attacher, findAtFiles } from '../extras/attachments.js';
import { wrongCase } from '../loading/context-files.js';
import { Loader } from '../loading/loader.js';
import { foldersWith } from '../loading/rules-folder.js';
import { readWhole, type Source, type Treatment } from '../loading/treatment.js';
import { SKILL_FILE } from './format.js';
import { skillReader } from './skill.js';

const FOLDERS = ['.agents/skills', '.claude/skills'];

function addSkill(loader: Loader, source: Source): void {
  loader.add(source, 'skill', skillReader(source.path));
}

/** The Markdown files that come with a skill. One at the root has the whole project beside it, so only those it names. */
function referencesOf({ tree, path, document }: Source): string[] {
  const folder = parentOf(path);
  const named = document.derive(findDocuments).flatMap((mention) => resolveFrom(folder, mention) ?? []);
  const beside = tree.walk(folder || 'references').filter((other) => !isInstalled(other.slice(folder.length)));
  // Below the root, only an installed file can be named and not be among those beside it.
  const isOwn = (other: string): boolean =>
    isWithin(other, folder) && (folder === '' ? nameOf(other) !== SKILL_FILE : isInstalled(other));
  return unique([...beside, ...named.filter(isOwn)]).filter((other) => other !== path && isMarkdownName(other));
}

function asReference(treatment: Treatment): Treatment {
  return { ...treatment, mode: 'manual', reason: 'read when its skill points to it' };
}

function loadProjectSkills(loader: Loader, project: Tree): void {
  const entries = FOLDERS.flatMap((place) => [place, ...project.list(place)]);
  for (const path of entries)
    loader.claim(project, loader.reportLink(project, path, path.startsWith('.claude/') ? 'notice' : 'warning'));
  // A linked skill is met at its real place first.
  const folders = unique([
    ...foldersWith(project, SKILL_FILE),
    ...entries.filter((entry) => project.isFile(join(entry, SKILL_FILE))),
  ]);
  const known = new Set<string>();
  const attacher = new Attacher(loader);
  for (const path of folders.map((folder) => join(folder, SKILL_FILE))) {
    loader.claim(project);
    // One inside another skill's folder came with that skill.
    const source = known.has(path) ? undefined : loader.open(project, path);
    if (!source) continue;
    if (!loader.skipAlias(source, 'skill')) addSkill(loader, source);
    attacher.attachNamedIn(source, { find: findAtFiles });
    for (const other of referencesOf(source)) {
      const reference = known.has(other) ? undefined : loader.open(project, other);
      known.add(other);
      if (reference && !loader.skipAlias(reference, 'import'))
        loader.add(reference, 'import', readWhole, { quiet: true, adjust: asReference });
    }
  }
}

function skipWrongCase(loader: Loader, project: Tree): void {
  for (const path of project.find(SKILL_FILE)) {
    const isInPlace =
      nameOf(parentOf(parentOf(path))) === 'skills' && !project.exists(join(parentOf(path), SKILL_FILE));
    const source = isInPlace ? loader.open(project, path) : undefined;
    if (!source) continue;
    loader.claim(project);
    loader.skip(source, 'skill', `its name is not exactly ${SKILL_FILE}`, wrongCase(source, 'An agent', SKILL_FILE));
  }
}

export const skills: Agent = {
  id: 'skills',
  name: 'Agent Skills',
  places: [...FOLDERS.map((folder) => `${folder}/`), `**/${SKILL_FILE}`],
  load({ project, home }) {
    const loader = new Loader(this.id, this.name);
    for (const folder of FOLDERS.flatMap((place) => home.list(place))) {
      const source = loader.open(home, join(folder, SKILL_FILE));
      loader.claim(home, source !== undefined);
      if (source) addSkill(loader, source);
    }
    loadProjectSkills(loader, project);
    skipWrongCase(loader, project);
    return loader.finish();
  },
};
