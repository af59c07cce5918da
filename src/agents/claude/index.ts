import { unique } from '../../core/collections.js';
import { join } from '../../core/paths.js';
import type { Tree } from '../../source/tree.js';
import type { Agent } from '../agent.js';
import { importFollower } from '../imports/follow.js';
import { loadContext, skipWrongCase, type Loaded } from '../loading/context-files.js';
import { Loader } from '../loading/loader.js';
import { basesOf, foldersWith, openRules, skipEnding } from '../loading/rules-folder.js';
import type { Reader } from '../loading/treatment.js';
import { CLAUDE_IMPORTS } from './imports.js';
import { CLAUDE_KINDS, CLAUDE_PLUGINS } from './kinds.js';
import { cutOnDemand, readClaudeFile, readClaudeRule } from './rule.js';

export const CLAUDE_RULES = '.claude/rules';
export const CLAUDE_FILES = ['CLAUDE.md', '.claude/CLAUDE.md', 'CLAUDE.local.md'];

const readNested: Reader = (document) => cutOnDemand(document, document.derive(readClaudeFile));

function loadRules(loader: Loader, tree: Tree, folder: string): Loaded[] {
  return openRules(loader, tree, join(folder, CLAUDE_RULES)).flatMap((source) => {
    if (source.path.endsWith('.md')) return { ...source, file: loader.add(source, 'rule', readClaudeRule, { folder }) };
    skipEnding(loader, source, '.md');
    return [];
  });
}

/** AGENTS.md is only a stand-in for Claude Code's own files. */
function loadAgentsFiles(loader: Loader, project: Tree, follow: (root: Loaded) => unknown): void {
  for (const folder of foldersWith(project, 'AGENTS.md')) {
    const path = join(folder, 'AGENTS.md');
    const own = [folder, '']
      .flatMap((base) => CLAUDE_FILES.map((name) => join(base, name)))
      .find((other) => project.isFile(other));
    if (own === undefined) {
      loadContext(loader, project, path, { folder, read: folder ? readNested : readClaudeFile }).forEach(follow);
      continue;
    }
    const source = folder === '' ? loader.open(project, path) : undefined;
    if (
      !source ||
      loader.files.some(({ document }) => document === source.document || document.text === source.document.text)
    )
      continue;
    loader.skip(source, 'context', `${own} is read in its place`, {
      check: 'load/shadowed',
      severity: 'notice',
      message: `Claude Code reads ${own} and so, by default, not this file.`,
      help: `Add the line \`@AGENTS.md\` to CLAUDE.md if both are meant for it.`,
      evidence: 'CLAUDE.md wins',
      causes: [own],
    });
  }
}

export const claude: Agent = {
  id: 'claude',
  name: 'Claude Code',
  places: [...CLAUDE_FILES, `${CLAUDE_RULES}/`, 'AGENTS.md'],
  kinds: CLAUDE_KINDS,
  plugins: CLAUDE_PLUGINS,
  skills: '.claude/skills',
  load({ project, home }) {
    // Claude Code asks before it follows a link out of the project.
    const loader = new Loader(this.id, this.name, 'notice');
    const follow = importFollower(loader, CLAUDE_IMPORTS);
    loadContext(loader, home, '.claude/CLAUDE.md', { read: readClaudeFile }).forEach(follow);
    loadRules(loader, home, '').forEach(follow);

    const withFiles = ['CLAUDE.md', 'CLAUDE.local.md'].flatMap((name) => foldersWith(project, name));
    const folders = unique([...basesOf(project, '.claude'), ...withFiles]).sort();
    for (const folder of folders) {
      const options = { folder, own: true, read: folder ? readNested : readClaudeFile };
      // `.claude/CLAUDE.md` belongs to the folder above.
      const names = /(?:^|\/)\.claude$/.test(folder) ? [] : CLAUDE_FILES;
      const files = names.flatMap((name) => loadContext(loader, project, join(folder, name), options));
      [...files, ...loadRules(loader, project, folder)].forEach(follow);
    }
    loadAgentsFiles(loader, project, follow);
    skipWrongCase(loader, project, 'CLAUDE.md');
    return loader.finish();
  },
};
