// Files that were meant as skills, and lie where no agent registers one.
import { join, nameOf, parentOf } from '../../core/paths.js';
import type { Tree } from '../../source/tree.js';
import { entryOf, findHeader } from '../header/header.js';
import type { Loader } from '../loading/loader.js';
import { stemOf } from '../loading/rules-folder.js';
import type { Fault, Source } from '../loading/treatment.js';
import { SKILL_FILE } from '../skills/format.js';

/** Such as `README.md` or `_template.md`. */
const FOR_PEOPLE = /^(?:[._]|[A-Z_-]+\.|readme|index\.)/;

const isMarkdown = (path: string): boolean => /\.md$/i.test(path);

function hasSkillHeader({ document }: Source): boolean {
  return entryOf(document.derive(findHeader), 'description') !== undefined;
}

/** Without a skill's header it may be a note that a rule points to. */
function strayFault(source: Source, agent: string, place: string): Fault {
  return {
    check: 'load/not-read',
    severity: hasSkillHeader(source) ? 'warning' : 'notice',
    message: `${agent} finds a skill only as \`NAME/${SKILL_FILE}\`, so it never offers this one.`,
    help: `Move it to \`${join(place, SKILL_FILE)}\`.`,
    evidence: 'stray skill',
  };
}

/** The file that stands in for the skill in a folder that has none, at any depth and in any letter case. */
function standIn(tree: Tree, folder: string): Source | undefined {
  const entries = tree.list(folder);
  const isSkill = (path: string): boolean => nameOf(path).toUpperCase() === SKILL_FILE.toUpperCase();
  if (entries.some(isSkill) || tree.walk(folder).some(isSkill)) return undefined;
  const sources = entries.filter(isMarkdown).flatMap((path) => {
    const document = tree.open(path);
    return document ? [{ tree, path, document }] : [];
  });
  const isNamedAsOne = ({ path }: Source): boolean =>
    stemOf(path) === nameOf(folder) || /^skills?\b/i.test(nameOf(path));
  return sources.find(isNamedAsOne) ?? sources.find(hasSkillHeader);
}

/** They are listed as documents: only a rule that points to one gets it read. */
export function skipStraySkills(loader: Loader, tree: Tree, skills: string): void {
  for (const entry of tree.list(skills).filter((path) => !FOR_PEOPLE.test(nameOf(path)))) {
    const document = isMarkdown(entry) ? tree.open(entry) : undefined;
    const source = document ? { tree, path: entry, document } : standIn(tree, entry);
    if (!source) continue;
    const place = document ? join(parentOf(entry), stemOf(entry)) : entry;
    loader.claim(tree);
    loader.skip(source, 'document', `a skill has to be NAME/${SKILL_FILE}`, strayFault(source, loader.name, place));
  }
}
