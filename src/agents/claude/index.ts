import { unique } from '../../core/collections.js';
import { isWithin, join, nameOf, parentOf } from '../../core/paths.js';
import type { Tree } from '../../source/tree.js';
import type { Agent } from '../agent.js';
import { importFollower } from '../imports/follow.js';
import { loadContext, skipWrongCase, type Loaded } from '../loading/context-files.js';
import type { Loader } from '../loading/loader.js';
import { skipNearFolders } from '../loading/near-folders.js';
import { basesOf, foldersWith, openRules, skipEnding } from '../loading/rules-folder.js';
import type { Reader, Source } from '../loading/treatment.js';
import { ExcludingLoader } from './excludes.js';
import { CLAUDE_IMPORTS } from './imports.js';
import { CLAUDE_KINDS, CLAUDE_PLUGINS } from './kinds.js';
import { CLAUDE_SKILLS } from './listings.js';
import { cutOnDemand, readClaudeFile, readClaudeRule } from './rule.js';

export const CLAUDE_RULES = '.claude/rules';
const CLAUDE_FILES = ['CLAUDE.md', '.claude/CLAUDE.md', 'CLAUDE.local.md'];

const readNested: Reader = (document) => cutOnDemand(document, document.derive(readClaudeFile));

function loadRules(loader: Loader, tree: Tree, folder: string): Loaded[] {
  return openRules(loader, tree, join(folder, CLAUDE_RULES)).flatMap((source) => {
    if (!source.path.endsWith('.md')) skipEnding(loader, source, '.md');
    else if (!loader.skipAlias(source, 'rule', folder))
      return { ...source, file: loader.add(source, 'rule', readClaudeRule, { folder }) };
    return [];
  });
}

function skipStandIn(loader: Loader, source: Source, folder: string, own: string): void {
  const { document } = source;
  if (loader.files.some((file) => file.document === document || file.document.text === document.text)) return;
  const isBeside = isWithin(own, folder);
  loader.skip(source, 'context', `${own} is read in its place`, {
    check: 'load/shadowed',
    severity: 'notice',
    message: `Claude Code reads ${own} and so, by default, ${isBeside ? 'not this file' : 'no AGENTS.md in any folder: it never gets this file'}.`,
    help: isBeside
      ? 'Add the line `@AGENTS.md` to CLAUDE.md if both are meant for it.'
      : 'Put a CLAUDE.md with the line `@AGENTS.md` beside it.',
    evidence: 'CLAUDE.md wins',
    causes: [own],
  });
}

/** AGENTS.md is only a stand-in for Claude Code's own files, where there are none or they are empty. */
function loadAgentsFiles(loader: Loader, project: Tree, follow: (root: Loaded) => unknown): void {
  for (const parent of foldersWith(project, 'AGENTS.md')) {
    const path = join(parent, 'AGENTS.md');
    const folder = nameOf(parent) === '.claude' ? parentOf(parent) : parent;
    const own = [folder, '']
      .flatMap((base) => CLAUDE_FILES.map((name) => join(base, name)))
      .find((other) => project.isFile(other) && project.open(other)?.text.trim() !== '');
    if (own === undefined) {
      loadContext(loader, project, path, { folder, read: folder ? readNested : readClaudeFile }).forEach(follow);
      continue;
    }
    const source = loader.open(project, path);
    if (source) skipStandIn(loader, source, folder, own);
  }
}

export const claude: Agent = {
  id: 'claude',
  name: 'Claude Code',
  places: [...CLAUDE_FILES, `${CLAUDE_RULES}/`, 'AGENTS.md'],
  kinds: CLAUDE_KINDS,
  plugins: CLAUDE_PLUGINS,
  skillsFolder: '.claude/skills',
  skills: CLAUDE_SKILLS,
  load(context) {
    const { project, home } = context;
    const loader = new ExcludingLoader(this.id, this.name, context);
    const follow = importFollower(loader, CLAUDE_IMPORTS);
    loadContext(loader, home, '.claude/CLAUDE.md', { own: true, read: readClaudeFile }).forEach(follow);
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
    skipNearFolders(loader, context, CLAUDE_RULES);
    return loader.finish();
  },
};
