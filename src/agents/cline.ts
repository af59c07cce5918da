import { below, parentOf } from '../core/paths.js';
import type { Document } from '../document/document.js';
import type { Tree } from '../source/tree.js';
import type { Agent } from './agent.js';
import { globScope } from './globs/scope.js';
import { foreignScope, scopeEntry, SENT_ALWAYS, writtenGlobs } from './header/faults.js';
import { bodyOf, entryOf } from './header/header.js';
import { listText, replacing } from './header/repairs.js';
import { readYamlRule, unseenScope } from './header/yaml-rule.js';
import { invalidYaml, listField } from './header/yaml.js';
import { loadContext } from './loading/context-files.js';
import { entryRef } from './loading/file-faults.js';
import { Loader } from './loading/loader.js';
import { hasRuleName, openRules, skipEnding } from './loading/rules-folder.js';
import type { Treatment } from './loading/treatment.js';

const AGENT = 'Cline';

function readRule(document: Document): Treatment {
  const { header, fields, text, description, faults } = readYamlRule(document, AGENT);
  const common = { text, description, faults };
  if (!header) return { ...common, mode: 'always', faults: unseenScope(document, AGENT) };
  if (header.error !== undefined) {
    const effect = "Cline's extension sends the whole file with every request, and its SDK drops it";
    return {
      mode: 'always',
      text: bodyOf(document),
      reason: 'its header is not valid YAML',
      faults: invalidYaml(document, header, effect, 'error'),
    };
  }
  const entry = entryOf(header, 'paths');
  if (Array.isArray(fields.paths)) {
    const globs = listField(fields.paths).map((glob) => glob.trim());
    if (globs.length === 0) return { ...common, mode: 'not-loaded', reason: '`paths: []` switches it off' };
    return { ...common, mode: 'paths', globScope: globScope(document, 'picomatch', entry, globs) };
  }
  faults.push(...foreignScope(document, AGENT, { key: 'paths', style: 'list' }, SENT_ALWAYS));
  if (entry && entry === scopeEntry(header)) {
    faults.push({
      check: 'load/frontmatter',
      severity: 'error',
      span: entry,
      message: `Cline reads \`paths\` only as a list, so ${SENT_ALWAYS}.`,
      help: 'Write each glob as a list item.',
      evidence: 'paths not a list',
      repair: replacing(
        entry,
        listText(document, 'paths', writtenGlobs(entry)),
        'make `paths` a list',
        !entry.value.text.includes('#'),
      ),
    });
  }
  return { ...common, mode: 'always' };
}

function loadFolder(loader: Loader, tree: Tree, folder: string): void {
  const isRule = (path: string): boolean =>
    hasRuleName(path) && !/^(?:workflows|hooks|skills)\//.test(below(path, folder));
  for (const source of openRules(loader, tree, folder, isRule)) {
    if (!/\.(?:md|txt|markdown)$/.test(source.path)) {
      skipEnding(loader, source, '.md', 'warning');
      continue;
    }
    loader.add(source, 'rule', readRule);
    const skipped = tree.isLink(source.path) ? 'links' : parentOf(source.path) !== folder && 'subfolders';
    if (!skipped) continue;
    const file = entryRef(source);
    loader.report(() => [
      {
        check: 'load/not-read',
        severity: 'notice',
        file,
        message: `Cline's SDK and command line skip ${skipped}, so only its extension may read this file.`,
        help: `Put the file itself into \`${tree.ref(folder).path}\`.`,
        evidence: `Cline ${skipped}`,
      },
    ]);
  }
}

export const cline: Agent = {
  id: 'cline',
  name: AGENT,
  places: ['.clinerules/', '.clinerules', '.cline/rules/', '.cursorrules', '.windsurfrules', 'AGENTS.md'],
  precedence: { home: "the project's rule wins" },
  kinds: [
    { role: 'command', at: '.clinerules/workflows/*.{md,txt,markdown}' },
    { role: 'command', at: '.cline/workflows/*.{md,txt,markdown}' },
    { role: 'subagent', at: '.cline/agents/*.{yml,yaml}' },
  ],
  load({ project, home }) {
    const loader = new Loader(this.id, this.name);
    for (const folder of ['Documents/Cline/Rules', '.cline/rules']) loadFolder(loader, home, folder);
    loadContext(loader, home, '.agents/AGENTS.md');
    if (project.isFile('.clinerules')) loadContext(loader, project, '.clinerules', { own: true, read: readRule });
    else loadFolder(loader, project, '.clinerules');
    loadFolder(loader, project, '.cline/rules');
    for (const path of ['.cursorrules', '.windsurfrules', 'AGENTS.md']) loadContext(loader, project, path);
    return loader.finish();
  },
};
