import type { Tree } from '../../model/tree.js';
import { join, nameOf, parentOf, resolveFrom } from '../../paths.js';
import { unique } from '../../util.js';
import type { Agent } from '../agent.js';
import { wrongCase } from '../loading/context-files.js';
import { Loader } from '../loading/loader.js';
import { findMentions } from '../loading/mentions.js';
import { foldersWith } from '../loading/rules-folder.js';
import { readWhole, type Source, type Treatment } from '../loading/treatment.js';
import { capped, readClaudeSkill, readStandardSkill } from './skill.js';

const NAME = 'SKILL.md';
const FOLDERS = ['.agents/skills', '.claude/skills'];
const MARKDOWN = /\.(?:md[cx]?|markdown)$/i;

function addSkill(loader: Loader, source: Source): void {
  const { path } = source;
  const read = /(?:^|\/)\.claude\/skills\//.test(path) ? readClaudeSkill : readStandardSkill;
  // Elsewhere it may be a sample or a test's input.
  const isInstallable = path === NAME || /(?:^|\/)\.?skills\//.test(path);
  loader.add(source, 'skill', read, { adjust: isInstallable ? undefined : (skill) => capped(skill, 'warning') });
}

/** The Markdown files that come with a skill. One at the root has the whole project beside it, so only those it names. */
function referencesOf({ tree, path, document }: Source, found: readonly string[]): string[] {
  const folder = parentOf(path);
  const named = folder === '' ? document.derive(findMentions).flatMap((mention) => resolveFrom('', mention) ?? []) : [];
  const beside = folder === '' ? tree.walk('references') : found;
  return unique([...beside, ...named]).filter((other) => other !== path && MARKDOWN.test(other));
}

function asReference(treatment: Treatment): Treatment {
  return { ...treatment, mode: 'manual', reason: 'read when its skill points to it' };
}

function loadProjectSkills(loader: Loader, project: Tree): void {
  const known = new Set<string>();
  for (const folder of foldersWith(project, NAME)) {
    const path = join(folder, NAME);
    loader.claim(project);
    // One inside another skill's folder came with that skill.
    const source = known.has(path) ? undefined : loader.open(project, path);
    if (!source) continue;
    addSkill(loader, source);
    const installed = (other: string): boolean => !/\/(?:node_modules|\.venv)\//.test(other.slice(folder.length));
    for (const other of referencesOf(source, folder === '' ? [] : project.walk(folder).filter(installed))) {
      const isSkill = folder === '' && nameOf(other) === NAME;
      const reference = isSkill || known.has(other) ? undefined : loader.open(project, other);
      if (!reference) continue;
      known.add(other);
      loader.add(reference, 'import', readWhole, { quiet: true, adjust: asReference });
    }
  }
}

function skipWrongCase(loader: Loader, project: Tree): void {
  for (const path of project.find(NAME)) {
    const isInPlace = nameOf(parentOf(parentOf(path))) === 'skills' && !project.exists(join(parentOf(path), NAME));
    const source = isInPlace ? loader.open(project, path) : undefined;
    if (!source) continue;
    loader.claim(project);
    loader.skip(source, 'skill', `its name is not exactly ${NAME}`, wrongCase(source, 'An agent', NAME));
  }
}

export const skills: Agent = {
  id: 'skills',
  name: 'Agent Skills',
  places: [...FOLDERS.map((folder) => `${folder}/`), `**/${NAME}`],
  load({ project, home }) {
    const loader = new Loader(this.id, this.name);
    for (const folder of FOLDERS.flatMap((place) => home.list(place))) {
      const source = loader.open(home, join(folder, NAME));
      if (source) addSkill(loader, source);
    }
    loadProjectSkills(loader, project);
    // A linked skill is found at its real place, unless the link is broken.
    for (const path of FOLDERS.flatMap((place) => [place, ...project.list(place)]))
      loader.claim(project, loader.reportLink(project, path, path.startsWith('.claude/') ? 'notice' : 'warning'));
    skipWrongCase(loader, project);
    return loader.finish();
  },
};
