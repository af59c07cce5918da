// Each new version of an agent reads more from its own folder, so no list of the files there stays complete.
import { once } from '../../core/lazy.js';
import { foldCase, withParents } from '../../core/paths.js';
import type { Tree } from '../../source/tree.js';
import { isBinaryName } from '../loading/rules-folder.js';
import { holdsVariables } from '../loading/settings.js';
import { agentFolders } from '../runs/by-agent/index.js';
import type { AgentModel } from './agent-model.js';

/** Most of what lies in these is nothing to an agent. */
const SHARED = ['.github', '.vscode'];
const IN_GITHUB = ['agents', 'chatmodes', 'copilot', 'hooks', 'instructions', 'plugin', 'prompts', 'skills'];

/** How many linked folders, each inside the last, are entered. */
const MAX_LINKED_FOLDERS = 8;

const patterns = once(() => {
  const names = [...agentFolders().filter((name) => !SHARED.includes(name)), `.github/(?:${IN_GITHUB.join('|')})`];
  const folder = `(?:^|/)(?:${names.join('|').replaceAll('.', '\\.')})`;
  return {
    own: new RegExp(`${folder}(?:/|$)`),
    // Further down, `cache` or `worktrees` can be the name of a skill.
    bulk: new RegExp(`${folder}/(?:worktrees|\\.?cache|tmp)/|(?:^|/)(?:node_modules|__pycache__|\\.venv)/`),
  };
});

/** The first test spares most commits the patterns. */
function isInOwnFolder(path: string): boolean {
  return (path.startsWith('.') || path.includes('/.')) && patterns().own.test(foldCase(path));
}

export function pagesOf(agents: readonly AgentModel[]): string[] {
  return agents.flatMap(({ agent, inUse }) => (inUse ? (agent.pages ?? []) : []));
}

/**
 * Tells the paths that lie in an agent's own folder, among `pages`, or behind a link there, and may hold text.
 * `paths` must have all the project's links. The tree is asked only for those links.
 */
export function ownFolderMatcher(
  tree: Tree,
  paths: readonly string[],
  pages: readonly string[],
): (path: string) => boolean {
  const linked = new Set<string>();
  const isInside = (path: string): boolean =>
    (isInOwnFolder(path) ||
      pages.includes(path) ||
      (linked.size > 0 && withParents(path).some((entry) => linked.has(entry)))) &&
    !patterns().bulk.test(path);
  for (let known = -1, round = 0; linked.size > known && round < MAX_LINKED_FOLDERS; round++) {
    known = linked.size;
    for (const path of paths) {
      const end = isInside(path) && tree.snapshot.kind(path) === 'link' ? tree.resolve(path) : undefined;
      if ((end?.kind === 'file' || end?.kind === 'folder') && !isInside(end.real)) linked.add(end.real);
    }
  }
  return (path) => isInside(path) && !isBinaryName(path) && !holdsVariables(path);
}
