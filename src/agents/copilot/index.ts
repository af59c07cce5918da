import { isWithin, join, nameOf, parentOf, withParents } from '../../core/paths.js';
import type { Tree } from '../../source/tree.js';
import type { Agent } from '../agent.js';
import { CLAUDE_RULES } from '../claude/index.js';
import { Attacher, findLinkedFiles, PROMPT_FILE } from '../extras/attachments.js';
import { basesFor } from '../extras/places.js';
import { importFollower } from '../imports/follow.js';
import { loadContext, type Loaded } from '../loading/context-files.js';
import { Loader, type AddOptions } from '../loading/loader.js';
import { skipNearFolders } from '../loading/near-folders.js';
import { basesOf, isBinaryFile, openRules, renaming, wrongEnding } from '../loading/rules-folder.js';
import type { Source } from '../loading/treatment.js';
import { COPILOT_SKILLS } from './header.js';
import { COPILOT_IMPORTS } from './imports.js';
import { COPILOT_KINDS, COPILOT_PLUGINS } from './kinds.js';
import { inVsCode, readCopilotFile, readCopilotRule, readInstructions } from './rule.js';

const MAIN_NAME = 'copilot-instructions.md';
const MAIN = `.github/${MAIN_NAME}`;
const FOLDER = '.github/instructions';
const HOME_FOLDER = '.copilot/instructions';
const ENDING = '.instructions.md';
const CONTEXT_NAMES = ['AGENTS.md', 'CLAUDE.md', 'GEMINI.md'];
const CLAUDE_LOCAL = 'CLAUDE.local.md';

/** The command line enters no hidden or linked folder, and reads no hidden file. */
function isSkipped({ tree, path }: Source, folder: string): boolean {
  const folders = withParents(parentOf(path)).filter((parent) => parent.length > folder.length);
  return path.slice(folder.length).includes('/.') || folders.some((parent) => tree.isLink(parent));
}

function loadInstructions(loader: Loader, tree: Tree, folder: string): void {
  for (const source of openRules(loader, tree, folder)) {
    if (source.path.toLowerCase().endsWith(ENDING))
      loader.add(source, 'rule', readInstructions, { adjust: isSkipped(source, folder) ? inVsCode : undefined });
    else {
      const fault = wrongEnding(loader.name, source, ENDING, 'error');
      loader.skipStray(source, `its name does not end in ${ENDING}`, fault && { ...fault, check: 'load/bad-name' });
    }
  }
}

/** The files whose name or place just misses. */
function skipNearMisses(loader: Loader, project: Tree): void {
  const isNearMain = (path: string): boolean => /^\.?copilot[-_. ]?instructions?\.md$/i.test(nameOf(path));
  for (const path of [...project.list('.github'), MAIN_NAME, `.${MAIN_NAME}`]) {
    const isMain = isNearMain(path);
    const source = path !== MAIN && (isMain || path.endsWith(ENDING)) ? loader.open(project, path) : undefined;
    if (!source || loader.files.some(({ document }) => document === source.document)) continue;
    const isBeside = isMain && project.exists(MAIN);
    loader.claim(project);
    loader.skipStray(source, isMain ? `only ${MAIN} is read` : `it is not in ${FOLDER}`, {
      check: isMain ? 'load/bad-name' : 'load/not-read',
      severity: isMain && !isBeside ? 'error' : 'warning',
      message: `${loader.name} reads only \`${isMain ? MAIN : `${FOLDER}/`}\`, so it never sees this file.`,
      help: `Move ${isBeside ? 'its text' : 'it'} to \`${isMain ? MAIN : `${FOLDER}/`}\`.`,
      evidence: 'Copilot place',
      repair: isMain && path.startsWith('.github/') ? renaming(source, MAIN_NAME) : undefined,
    });
  }
}

/** Rules that are written for Claude Code, or may be a template's, so that what Copilot makes of them is no fault. */
function loadQuietly(loader: Loader, tree: Tree, folder: string, ending: string, options: AddOptions): Loaded[] {
  return tree.walk(folder).flatMap((path) => {
    const document = path.toLowerCase().endsWith(ending) ? tree.open(path) : undefined;
    const source = document && { tree, path, document };
    return source ? { ...source, file: loader.add(source, 'rule', readCopilotRule, { ...options, quiet: true }) } : [];
  });
}

/**
 * Below the root, the command line reads `.claude/CLAUDE.md` too, and all these in any letter case. Where it is not in use,
 * `docs/agents.md` stays a page for people.
 */
function loadContextFiles(loader: Loader, project: Tree, isInUse: boolean, follow: (root: Loaded) => unknown): void {
  for (const name of CONTEXT_NAMES) {
    for (const path of project
      .find(name)
      .filter((other) => nameOf(other) === name || (isInUse && other.includes('/')))
      .sort()) {
      const isInClaude = name === 'CLAUDE.md' && nameOf(parentOf(path)) === '.claude';
      const folder = parentOf(isInClaude ? parentOf(path) : path);
      const adjust = isInClaude && folder === '' ? inVsCode : undefined;
      const options = { folder, adjust, read: readCopilotFile, quiet: nameOf(path) !== name };
      const files = loadContext(loader, project, path, options);
      if (name !== 'GEMINI.md' && !adjust) files.forEach(follow);
    }
  }
}

/** VS Code sends the files that its own instructions link to, in edit mode or if a setting of the project says so. */
function attachLinked(loader: Loader, tree: Tree): void {
  const attacher = new Attacher(loader);
  for (const { path, document } of loader.files.filter(({ path }) => path === MAIN || isWithin(path, FOLDER)))
    attacher.attachNamedIn(
      { tree, path, document },
      { find: findLinkedFiles, passesOver: isBinaryFile, further: PROMPT_FILE },
    );
}

export const copilot: Agent = {
  id: 'copilot',
  name: 'GitHub Copilot',
  places: [MAIN, `${FOLDER}/`, 'AGENTS.md'],
  kinds: COPILOT_KINDS,
  plugins: COPILOT_PLUGINS,
  skillsFolder: '.github/skills',
  skills: COPILOT_SKILLS,
  load(context, hasOtherSign) {
    const { project, home } = context;
    const loader = new Loader(this.id, this.name);
    const follow = importFollower(loader, COPILOT_IMPORTS);
    const read = readCopilotFile;
    loadContext(loader, home, `.copilot/${MAIN_NAME}`, { own: true, read }).forEach(follow);
    loadInstructions(loader, home, HOME_FOLDER);
    loadQuietly(loader, home, CLAUDE_RULES, '.md', { adjust: inVsCode });
    loadContext(loader, project, MAIN, { own: true, read }).forEach(follow);
    loadInstructions(loader, project, FOLDER);
    loadContextFiles(loader, project, loader.inUse || hasOtherSign, follow);
    if (project.isFile(CLAUDE_LOCAL)) loadContext(loader, project, CLAUDE_LOCAL, { adjust: inVsCode });
    for (const folder of basesOf(project, '.claude'))
      loadQuietly(loader, project, join(folder, CLAUDE_RULES), '.md', { folder }).forEach(follow);
    for (const folder of basesFor(project, '.github').filter(Boolean)) {
      loadContext(loader, project, join(folder, MAIN), { folder, read }).forEach(follow);
      loadQuietly(loader, project, join(folder, FOLDER), ENDING, { folder });
    }
    attachLinked(loader, project);
    skipNearMisses(loader, project);
    skipNearFolders(loader, context, FOLDER, HOME_FOLDER);
    return loader.finish();
  },
};
