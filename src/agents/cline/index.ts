import { groupBy } from '../../core/collections.js';
import { once } from '../../core/lazy.js';
import { below, join, nameOf, parentOf } from '../../core/paths.js';
import type { Tree } from '../../source/tree.js';
import type { Agent } from '../agent.js';
import { ROOTED_MENTIONS } from '../extras/attachments.js';
import { ignoreList } from '../extras/ignore-list.js';
import { NAMED } from '../extras/kind.js';
import { loadContext } from '../loading/context-files.js';
import { notText } from '../loading/listing.js';
import { Loader } from '../loading/loader.js';
import { skipNearFolders } from '../loading/near-folders.js';
import { hasRuleName, isLeftover, openRules, reportBinary, skipEnding } from '../loading/rules-folder.js';
import { withFaults, type Source, type Treatment } from '../loading/treatment.js';
import { CLINE_FILE, CLINE_SUBAGENT, inExtension, readClineFile, readClineRule, ruleName } from './rule.js';

interface RuleSource extends Source {
  readonly folder: string;
}

const RULES = '.cline/rules';
const MANAGED = '/.cline/*.{md,txt,markdown}';

/** Data and scripts are not meant as rules, but the extension sends them like any other file. */
function skipOtherEndings(loader: Loader, tree: Tree, paths: readonly string[]): void {
  const listed = new Set(loader.files.map(({ path }) => path));
  for (const path of paths) {
    if (hasRuleName(path) || listed.has(path) || isLeftover(path) || reportBinary(tree, path)) continue;
    const document = tree.open(path);
    if (document?.text.trim())
      loader.skip({ tree, path, document }, 'document', 'only the extension reads this ending');
  }
}

function openFolder(loader: Loader, tree: Tree, folder: string): RuleSource[] {
  const isAmongRules = (path: string): boolean => !/^(?:workflows|hooks|skills)\//.test(below(path, folder));
  const rules = openRules(loader, tree, folder, (path) => hasRuleName(path) && isAmongRules(path));
  if (tree.scope === 'project') skipOtherEndings(loader, tree, tree.walk(folder).filter(isAmongRules));
  return rules.flatMap((source) => {
    if (/\.(?:md|txt|markdown)$/i.test(source.path)) return { ...source, folder };
    skipEnding(loader, source, '.md', 'warning');
    return [];
  });
}

function inSubfolder(rule: Treatment, source: RuleSource): Treatment {
  return withFaults(inExtension(rule), [
    {
      check: 'load/not-read',
      severity: 'notice',
      message: "Cline's command line skips subfolders, so only its extension may read this file.",
      help: `Put the file itself into \`${source.tree.ref(source.folder).path}\`.`,
      evidence: 'Cline subfolders',
    },
  ]);
}

function hiddenBy(rule: Treatment, { document }: Source): Treatment {
  return withFaults({ ...inExtension(rule), reason: `the command line takes ${document.path} in its place` }, [
    {
      check: 'load/shadowed',
      // One user's own rule is no fault of the project.
      severity: document.scope === 'project' ? 'warning' : 'notice',
      message: `Cline's command line keeps one rule of a name, and this one has the name of ${document.path}.`,
      help: 'Rename one of them, or give them different `name`s in their headers.',
      evidence: 'Cline namesake',
      related: [{ file: document, message: 'has the same name' }],
    },
  ]);
}

/** Of the rules of one name, the last wins. */
function loadRules(loader: Loader, sources: readonly RuleSource[]): void {
  const isDirect = ({ path, folder }: RuleSource): boolean => parentOf(path) === folder;
  const nameFor = ({ document, path }: Source): string => ruleName(document, nameOf(path).replace(/\.[^.]*$/, ''));
  const byName = once(() => groupBy(sources.filter(isDirect), nameFor));
  for (const source of sources) {
    const adjust = (rule: Treatment): Treatment => {
      if (rule.mode === 'not-loaded') return rule;
      if (!isDirect(source)) return inSubfolder(rule, source);
      const winner = byName().get(nameFor(source))?.at(-1) ?? source;
      if (winner === source) return rule;
      return winner.document.text === source.document.text ? inExtension(rule) : hiddenBy(rule, winner);
    };
    loader.add(source, 'rule', readClineRule, { adjust });
  }
}

/** Finds the entries of a name in those folders of `.cline` that a `managed.json` marks as an organisation's. */
function managed(name: string): (tree: Tree) => string[] {
  return (tree) =>
    tree
      .peek('.cline')
      .map((entry) => join('.cline', entry))
      .flatMap((folder) => (tree.isFile(join(folder, 'managed.json')) ? join(folder, name) : []));
}

export const cline: Agent = {
  id: 'cline',
  name: 'Cline',
  places: ['.clinerules/', '.clinerules', '.cline/rules/', '.cursorrules', '.windsurfrules', 'AGENTS.md'],
  precedence: { home: "the project's rule wins" },
  kinds: [
    { role: 'command', at: '.clinerules/workflows/*.{md,txt,markdown}', attaches: ROOTED_MENTIONS },
    { role: 'command', at: '.cline/workflows/*.{md,txt,markdown}', attaches: ROOTED_MENTIONS },
    { role: 'subagent', at: '.cline/agents/*.{yml,yaml}', listing: CLINE_SUBAGENT },
    { ...NAMED, at: MANAGED, find: managed('rules.md') },
    { role: 'command', at: MANAGED, find: managed('workflows'), attaches: ROOTED_MENTIONS },
    { role: 'command', at: '.cline/tasks/*.task.md' },
    ignoreList('.clineignore'),
  ],
  skills: {
    ...CLINE_FILE,
    homes: ['~/.cline', '~/.agents', '.agents', '.cline', '.clinerules', '.claude'],
    refuses: (fields, body) => notText(fields, 'description') ?? CLINE_FILE.refuses?.(fields, body),
    listsNamesOnly: () => true,
    hasEditor: true,
  },
  load(context) {
    const { project, home } = context;
    const loader = new Loader(this.id, this.name);
    const isOneFile = project.isFile('.clinerules');
    if (isOneFile) loadContext(loader, project, '.clinerules', { own: true, read: readClineRule });
    loadRules(loader, [
      ...(isOneFile ? [RULES] : ['.clinerules', RULES]).flatMap((folder) => openFolder(loader, project, folder)),
      ...[RULES, 'Cline/Rules', 'Documents/Cline/Rules'].flatMap((folder) => openFolder(loader, home, folder)),
    ]);
    loadContext(loader, home, '.agents/AGENTS.md', { read: readClineFile });
    for (const path of ['.cursorrules', '.windsurfrules']) loadContext(loader, project, path, { adjust: inExtension });
    loadContext(loader, project, 'AGENTS.md', { read: readClineFile });
    skipNearFolders(loader, context, RULES);
    return loader.finish();
  },
};
