import type { Config } from '../../config/config.js';
import { unique } from '../../core/collections.js';
import type { Severity } from '../../core/finding.js';
import { join, nameOf, parentOf } from '../../core/paths.js';
import type { Document } from '../../document/document.js';
import type { Tree } from '../../source/tree.js';

import type { Agent, Role } from '../agent.js';
import { audienceIn, instructionsAbout, type Audience } from '../audience.js';

import { importFollower } from '../imports/follow.js';
import { addAlwaysBudget, type AlwaysBudget } from '../loading/budgets.js';
import { Loader, type AddOptions } from '../loading/loader.js';
import { basesOf, foldersWith, reportFolderLink, wrongEnding, walkRules } from '../loading/rules-folder.js';
import { readWhole, type Fault, type Source, type Treatment } from '../loading/treatment.js';
import { ANTIGRAVITY_KINDS } from './kinds.js';
import { registeredRules } from './registry.js';
import { cutAtLimit, INCLUDES, readAntigravityRule, readForeignRule } from './rule.js';

const BUDGET: AlwaysBudget = {
  label: 'Always-on rules, estimated',
  limit: 20_000,
  unit: 'tokens',
  severity: 'warning',
  message: (used, limit) =>
    `The always-on rules come to about ${used} tokens. Above ${limit}, Antigravity shrinks the largest to pointers.`,
  help: 'Shorten them, or give some the trigger `glob` or `model_decision`.',
};

const CONTEXT_NAMES = ['AGENTS.md', 'GEMINI.md'];

class AntigravityLoader extends Loader {
  private readonly follow = importFollower(this, INCLUDES);

  /** A file's includes count towards its size. */
  addWithIncludes(source: Source, role: Role, options: AddOptions): void {
    let included: readonly Document[] = [];
    const adjust = (treatment: Treatment): Treatment =>
      cutAtLimit(source.document, options.adjust?.(treatment) ?? treatment, included);
    const readRule = options.quiet ? readForeignRule : readAntigravityRule;
    const file = this.add(source, role, role === 'rule' ? readRule : readWhole, { ...options, adjust });
    included = this.follow({ ...source, file }).map(({ document }) => document);
  }
}

/** How sure it is that a rule without a trigger was meant for Antigravity. */
function missingTriggerSeverity(tree: Tree, folder: string, { sign, readers }: Audience): Severity {
  if (sign === 'folder') return instructionsAbout(tree, folder).length > 0 ? 'notice' : 'warning';
  const isShared = nameOf(parentOf(folder)) === '.agents';
  return isShared && (sign === 'siblings' || readers.includes('snotra')) ? 'warning' : 'error';
}

function inSubfolder(folder: string): Fault {
  return {
    check: 'load/not-read',
    severity: 'error',
    message: 'Antigravity does not look into subfolders unless `rules.json` lists them, so it never sees this file.',
    help: `Move it up into \`${folder}\`, or list it under \`entries\` in \`${folder}.json\`.`,
    evidence: 'subfolder',
    causes: [`${folder}.json`],
  };
}

function loadFolder(loader: AntigravityLoader, tree: Tree, folder: string, audience: (path: string) => Audience): void {
  const registered = new Set(registeredRules(tree, folder));
  const isMeant = (path: string): boolean => audience(path).readers.includes('antigravity');
  loader.claim(tree, reportFolderLink(loader, tree, folder) && isMeant(folder));
  for (const path of unique([...walkRules(loader, tree, folder), ...registered])) {
    const quiet = !isMeant(path);
    loader.claim(tree, !quiet);
    const source = loader.open(tree, path);
    if (!source) continue;
    if (!path.endsWith('.md')) {
      loader.skipStray(
        source,
        'its name does not end in .md',
        quiet ? undefined : wrongEnding(loader.name, source, '.md', 'error'),
      );
    } else if (parentOf(path) !== folder && !registered.has(path)) {
      loader.skipStray(
        source,
        'it is in a subfolder that rules.json does not list',
        quiet ? undefined : inSubfolder(folder),
      );
    } else {
      const severity = missingTriggerSeverity(tree, folder, audience(path));
      const adjust = (rule: Treatment): Treatment => ({
        ...rule,
        faults: rule.faults?.map((fault) => (fault.isAboutAbsence ? { ...fault, severity } : fault)),
      });
      loader.addWithIncludes(source, 'rule', {
        quiet,
        adjust,
        folder: tree.scope === 'project' ? parentOf(parentOf(folder)) : '',
      });
    }
  }
}

function loadContextFiles(loader: AntigravityLoader, tree: Tree, folders: (name: string) => readonly string[]): void {
  for (const name of CONTEXT_NAMES) {
    for (const folder of folders(name)) {
      const source = loader.open(tree, join(folder, name));
      const scope = nameOf(folder) === '.agents' ? parentOf(folder) : folder;
      if (source) loader.addWithIncludes(source, 'context', { folder: tree.scope === 'project' ? scope : '' });
    }
  }
}

function loadProjectRules(loader: AntigravityLoader, project: Tree, config: Config): void {
  for (const own of ['.agents', '.agent']) {
    for (const folder of basesOf(project, own).map((base) => join(base, own, 'rules')))
      loadFolder(loader, project, folder, audienceIn(project, folder, config));
  }
}

export const antigravity: Agent = {
  id: 'antigravity',
  name: 'Antigravity',
  places: ['.agents/rules/', '.agent/rules/', ...CONTEXT_NAMES],
  precedence: { home: "the project's rule wins", nested: 'the rule in the deeper folder wins' },
  kinds: ANTIGRAVITY_KINDS,
  load({ project, home, config }) {
    const loader = new AntigravityLoader(this.id, this.name);
    loadContextFiles(loader, home, () => ['.gemini', '.gemini/config']);
    loadFolder(loader, home, '.gemini/config/rules', () => ({ readers: ['antigravity'], sign: 'configuration' }));
    loadContextFiles(loader, project, (name) => foldersWith(project, name));
    loadProjectRules(loader, project, config);
    addAlwaysBudget(loader, BUDGET);
    return loader.finish();
  },
};
