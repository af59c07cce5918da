import { nameOf } from '../../core/paths.js';
import type { Tree } from '../../source/tree.js';
import type { Agent } from '../agent.js';
import { readAnyRule } from '../any-rule.js';
import { CLAUDE_FILES, CLAUDE_RULES } from '../claude/index.js';
import { loadContext, loadEverywhere } from '../loading/context-files.js';
import { Loader } from '../loading/loader.js';
import { openRules, renaming, wrongEnding } from '../loading/rules-folder.js';
import type { Treatment } from '../loading/treatment.js';
import { COPILOT_KINDS, COPILOT_PLUGINS } from './kinds.js';
import { readInstructions } from './rule.js';

const MAIN_NAME = 'copilot-instructions.md';
const MAIN = `.github/${MAIN_NAME}`;
const FOLDER = '.github/instructions';
const ENDING = '.instructions.md';

function loadInstructions(loader: Loader, tree: Tree, folder: string): void {
  for (const source of openRules(loader, tree, folder)) {
    if (source.path.endsWith(ENDING)) loader.add(source, 'rule', readInstructions);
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

/** Claude Code's rules have no on-demand mode, and their globs are Claude Code's to answer for. */
function asClaudeRule(treatment: Treatment): Treatment {
  return { ...treatment, mode: treatment.mode === 'paths' ? 'paths' : 'always', reason: 'read by VS Code only' };
}

function loadClaudeRules(loader: Loader, tree: Tree): void {
  for (const path of tree.walk(CLAUDE_RULES).filter((entry) => entry.endsWith('.md'))) {
    const document = tree.open(path);
    if (document) loader.add({ tree, path, document }, 'rule', readAnyRule, { quiet: true, adjust: asClaudeRule });
  }
}

export const copilot: Agent = {
  id: 'copilot',
  name: 'GitHub Copilot',
  places: [MAIN, `${FOLDER}/`, 'AGENTS.md'],
  kinds: COPILOT_KINDS,
  plugins: COPILOT_PLUGINS,
  skills: '.github/skills',
  load({ project, home }) {
    const loader = new Loader(this.id, this.name);
    loadInstructions(loader, home, '.copilot/instructions');
    loadClaudeRules(loader, home);
    loadContext(loader, project, MAIN, { own: true });
    loadInstructions(loader, project, FOLDER);
    loadEverywhere(loader, project, 'AGENTS.md');
    for (const path of CLAUDE_FILES.filter((name) => project.isFile(name))) loadContext(loader, project, path);
    loadClaudeRules(loader, project);
    skipNearMisses(loader, project);
    return loader.finish();
  },
};
