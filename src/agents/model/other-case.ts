// What agents load besides on a disk that ignores letter case, or where a doubtful path leads into the project. They
// run again, on a tree that answers as such a machine does.
import { CaseBlindTree, findTwins } from '../../source/letter-case.js';
import type { DocumentCache, Tree } from '../../source/tree.js';
import type { Agent, AgentFile, LoadFault } from '../agent.js';
import { agentFile } from '../loading/agent-file.js';
import { allFiles, withExtras, type AgentModel } from './agent-model.js';

const OTHER_CASE = 'its path is in another letter case, so it loads only on macOS and Windows';
const DOUBTFUL = 'the path to it leaves the project or has a backslash, so it loads only on some machines';

const pathOf = ({ document }: AgentFile): string => document.path;

function asUnloaded(file: AgentFile, reason: string): AgentFile {
  const { path, document, role } = file;
  return agentFile(path, document, role, () => ({
    mode: 'not-loaded',
    text: '',
    reason,
    values: file.values,
    orders: file.orders,
  }));
}

/** Only in a dot folder is the name sure to be meant for the agent. A failed import has a finding of its own. */
function faultsOf({ id, name }: Agent, { path, document, importedBy }: AgentFile, tree: CaseBlindTree): LoadFault[] {
  const asked = tree.askedAs(path);
  if (asked === path || importedBy || !/(?:^|\/)\./.test(asked)) return [];
  return [
    {
      check: 'load/bad-name',
      severity: 'warning',
      file: document,
      message: `${name} looks for \`${asked}\`. This file loads only on a disk that ignores letter case, so not on Linux.`,
      help: 'Spell the path as the agent does. On macOS and Windows, use `git mv`.',
      evidence: 'case of the path',
      agents: [id],
    },
  ];
}

/** `load` runs all agents on a tree. Nearly always no path is in another case, and then it is called once. */
export function loadInAnyCase(
  project: Tree,
  cache: DocumentCache,
  load: (tree: Tree) => AgentModel[],
): { agents: AgentModel[]; trees: Tree[] } {
  const exact = load(project);
  // Such as `docs/agents.md`, which is checked as a document.
  const prose = new Set(exact.flatMap(({ files }) => files.filter(({ role }) => role === 'document').map(pathOf)));
  const hasTwins = findTwins(project).some((path) => !prose.has(path));
  if (!hasTwins && !project.hasDoubtfulPath) return { agents: exact, trees: [project] };

  const tree = new CaseBlindTree(project, cache);
  const blind = load(tree);
  const agents = exact.map((model, index) => {
    const known = new Set([...prose, ...allFiles(model).map(pathOf)]);
    const found = blind[index] ?? model;
    // Review bots run on Linux.
    const added = allFiles(found).filter((file) => !known.has(pathOf(file)) && file.role !== 'review-rules');
    return withExtras(model, {
      files: added.map((file) => asUnloaded(file, hasTwins ? OTHER_CASE : DOUBTFUL)),
      plugins: found.plugins.filter(({ folder }) => !model.plugins.some((plugin) => plugin.folder === folder)),
      faults: added.flatMap((file) => faultsOf(model.agent, file, tree)),
      inUse: hasTwins && found.inUse && added.length > 0,
    });
  });
  return { agents, trees: [project, tree] };
}
