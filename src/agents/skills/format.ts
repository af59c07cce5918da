import { join, nameOf, parentOf } from '../../core/paths.js';
import type { Document } from '../../document/document.js';
import type { Tree } from '../../source/tree.js';
import type { Agent, AgentFile, LoadContext } from '../agent.js';
import type { Dialect } from '../globs/dialects.js';
import { globScope } from '../globs/scope.js';
import { bodyOf } from '../header/header.js';
import { listField, textField } from '../header/yaml.js';
import { once } from '../../core/lazy.js';
import { agentFile } from '../loading/agent-file.js';
import { readListing, type ListingDialect } from '../loading/listing.js';
import { basesOf } from '../loading/rules-folder.js';
import type { Source, Treatment } from '../loading/treatment.js';

export const SKILL_FILE = 'SKILL.md';

/** Where one agent looks for skills, and what it asks of them. */
export interface SkillFormat extends ListingDialect {
  /** The folders that hold a `skills` folder, with `~/` for the home folder. Of two skills of one name, the first wins. */
  readonly homes: readonly string[];
  /** The project's own are also read in any subfolder, once work touches it. */
  readonly isNested?: boolean;
  /** A skill's folder may lie at any depth. */
  readonly isDeep?: boolean;
  readonly keepsNamesakes?: boolean;
  /** A skill that is called is sent with its header. */
  readonly sendsHeader?: boolean;
  /** `paths` holds back the listing until such a file is touched. */
  readonly globs?: Dialect;
  readonly listsNamesOnly?: (context: LoadContext) => boolean;
}

function skillsIn(tree: Tree, folder: string, { isDeep }: SkillFormat): Source[] {
  const isSkill = (path: string): boolean => nameOf(path) === SKILL_FILE && !path.slice(folder.length).includes('/.');
  const paths = tree.list(folder).map((entry) => join(entry, SKILL_FILE));
  // A folder with a skill of its own is not searched further.
  const found = paths.flatMap((path) =>
    isDeep && !tree.exists(path) ? tree.walk(parentOf(path)).filter(isSkill) : path,
  );
  return found.flatMap((path) => {
    const document = tree.open(path);
    return document ? { tree, path, document } : [];
  });
}

function treat(document: Document, format: SkillFormat, isNameOnly: boolean): Treatment & { name?: string } {
  const { fields, text, description, isHidden, refusal } = readListing(document, format);
  if (refusal) return { mode: 'not-loaded', text, reason: refusal.reason };
  const globs = listField(fields.paths);
  return {
    name: textField(fields.name) ?? nameOf(parentOf(document.path)),
    mode: isHidden ? 'manual' : 'on-demand',
    text: format.sendsHeader ? bodyOf(document) : text,
    description: isNameOnly ? undefined : description,
    globScope: format.globs && globs.length > 0 ? globScope(document, format.globs, undefined, globs) : undefined,
  };
}

/** The skills that one agent lists. What is wrong with them is reported once, for all agents. */
export function loadSkills({ skills: format }: Agent, context: LoadContext): AgentFile[] {
  if (!format) return [];
  const { project, home } = context;
  const found = format.homes.flatMap((place) => {
    const tree = place.startsWith('~/') ? home : project;
    return (format.isNested && tree === project ? basesOf(project, place) : ['']).flatMap((folder) =>
      skillsIn(tree, join(folder, place.replace('~/', ''), 'skills'), format).map((source) => ({ ...source, folder })),
    );
  });
  const seen = new Set<Document>();
  const sources = found.filter(({ document }) => !seen.has(document) && seen.add(document));
  const isNameOnly = sources.length > 0 && format.listsNamesOnly?.(context) === true;
  const treatments = once(() => {
    const winners = new Map<string, Document>();
    return sources.map(({ document, folder }): Treatment => {
      const { name, ...skill } = treat(document, format, isNameOnly);
      if (name === undefined || format.keepsNamesakes) return skill;
      const winner = winners.get(join(folder, name));
      if (!winner) winners.set(join(folder, name), document);
      return winner ? { ...skill, mode: 'not-loaded', reason: `${winner.path} has the same name` } : skill;
    });
  });
  return sources.map(({ tree, path, document, folder }, index) =>
    agentFile(tree.ref(path).path, document, 'skill', () => treatments()[index] as Treatment, { folder }),
  );
}
