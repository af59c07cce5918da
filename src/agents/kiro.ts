import type { Severity } from '../core/finding.js';
import { join, parentOf } from '../core/paths.js';
import { clip } from '../core/words.js';
import type { Document } from '../document/document.js';
import type { Tree } from '../source/tree.js';
import type { Agent } from './agent.js';
import { NAMED, PROMPT_KEYS } from './extras/kind.js';
import { holds, pathsNamed } from './extras/places.js';
import { globScope } from './globs/scope.js';
import { plainValue, type Entry } from './header/entries.js';
import { scopeEntry, SENT_ALWAYS } from './header/faults.js';
import { entryOf, findHeader, type Header } from './header/header.js';
import { readYamlRule, unseenScope } from './header/yaml-rule.js';
import { invalidYaml, listField, textField } from './header/yaml.js';
import { importFollower, type ImportDialect } from './imports/follow.js';
import { referencesIn, type Reference } from './imports/references.js';
import { loadContext } from './loading/context-files.js';
import { Loader } from './loading/loader.js';
import { openRules, skipEnding } from './loading/rules-folder.js';
import { withFaults, type Fault, type Treatment } from './loading/treatment.js';

const AGENT = 'Kiro';
const STEERING = '.kiro/steering';

function findFileReferences(document: Document): Reference[] {
  return referencesIn(document, /#\[\[file:([^[\]\n]+)\]\]/g).map((reference) => ({
    ...reference,
    // A line or a range may follow the path.
    written: reference.written.trim().replace(/:\d{1,9}(?:-\d{1,9})?$/, ''),
  }));
}

const REFERENCES: ImportDialect = {
  find: findFileReferences,
  depth: 20,
  goesDeeper: true,
  bases: ({ path }) => ['', parentOf(path)],
  severity: (problem) => (problem === 'cycle' || problem === 'folder' ? undefined : 'warning'),
};

function headerFault(span: Entry | undefined, severity: Severity, message: string, help: string): Fault {
  return {
    check: 'load/frontmatter',
    severity,
    span,
    message,
    help,
    evidence: `Kiro ${span?.key ?? ''} ${plainValue(span)}`,
  };
}

/** For a rule that Kiro sends with every request. */
function alwaysFaults(header: Header): Fault[] {
  const [entry, scoped] = [entryOf(header, 'inclusion'), scopeEntry(header)];
  const inclusion = plainValue(entry);
  if (inclusion === 'always') return [];
  const help = 'Set `inclusion` to `always`, `manual`, `auto`, or `fileMatch` with a `fileMatchPattern`.';
  if (inclusion !== '') {
    const message = `Kiro does not know the inclusion \`${clip(inclusion, 40)}\`, so it probably sends the rule with every request.`;
    return [headerFault(entry, scoped ? 'error' : 'warning', message, help)];
  }
  return scoped
    ? [
        headerFault(
          scoped,
          'error',
          `Without \`inclusion: fileMatch\` Kiro ignores \`${scoped.key}\`, so ${SENT_ALWAYS}.`,
          help,
        ),
      ]
    : [];
}

function readSteering(document: Document): Treatment {
  const { header, fields, text, description, faults } = readYamlRule(document, AGENT);
  const common = { text, description, faults };
  if (!header) {
    const meant = document.derive(findHeader);
    const isScoped =
      scopeEntry(meant) !== undefined || !['', 'always'].includes(plainValue(entryOf(meant, 'inclusion')));
    return { ...common, mode: 'always', faults: unseenScope(document, AGENT, isScoped) };
  }
  const entry = entryOf(header, 'inclusion');
  const inclusion = plainValue(entry);
  if (inclusion !== '' && inclusion !== 'always')
    faults.push(...invalidYaml(document, header, 'Kiro may ignore it', 'warning'));
  if (inclusion === 'manual') return { ...common, mode: 'manual' };
  if (inclusion === 'auto') {
    if (description && textField(fields.name)) return { ...common, mode: 'on-demand' };
    const message = '`inclusion: auto` needs a `name` and a `description`, so Kiro may never pick this rule.';
    faults.push({ ...headerFault(entry, 'warning', message, 'Add both to the header.'), check: 'load/description' });
    return { ...common, mode: 'on-demand' };
  }
  if (inclusion !== 'fileMatch') return withFaults({ ...common, mode: 'always' }, alwaysFaults(header));

  const globs = listField(fields.fileMatchPattern);
  if (globs.length > 0)
    return {
      ...common,
      mode: 'paths',
      globScope: globScope(document, 'loose', entryOf(header, 'fileMatchPattern'), globs),
    };
  const message = '`inclusion: fileMatch` has no `fileMatchPattern`, so no file makes Kiro send the rule.';
  faults.push(headerFault(entry, 'error', message, 'Add `fileMatchPattern` with one quoted glob or a list.'));
  return { ...common, mode: 'not-loaded', reason: 'it has no `fileMatchPattern`' };
}

/** Without a header that names it, `POWER.md` is a page about electricity. */
function findPowers(tree: Tree): string[] {
  return pathsNamed(tree, 'POWER.md')
    .filter((path) => holds(tree, path, /^\uFEFF?---[\s\S]*?\b(?:name|displayName|keywords)["' ]{0,9}:/))
    .flatMap((path) => [path, join(parentOf(path), 'steering')]);
}

export const kiro: Agent = {
  id: 'kiro',
  name: AGENT,
  places: [`${STEERING}/`, 'AGENTS.md'],
  precedence: { home: "the project's rule wins" },
  pages: ['README.md'],
  kinds: [
    { role: 'command', at: '.kiro/prompts/*.md' },
    { role: 'subagent', at: '.kiro/agents/*.{md,json}', texts: PROMPT_KEYS, names: { files: ['resources'] } },
    { role: 'workflow', at: '.kiro/hooks/*.{hook,json}', texts: ['prompt'] },
    { ...NAMED, at: 'steering/*.md', find: findPowers, onlyIf: 'you install the power' },
  ],
  load({ project, home }) {
    const loader = new Loader(this.id, this.name);
    const follow = importFollower(loader, REFERENCES);
    for (const source of [home, project].flatMap((tree) => openRules(loader, tree, STEERING))) {
      if (!source.path.endsWith('.md')) skipEnding(loader, source, '.md', 'warning');
      else {
        const file = loader.add(source, 'rule', readSteering);
        // A global rule's references point into whichever project is open.
        if (source.tree === project) follow({ ...source, file });
      }
    }
    loadContext(loader, project, 'AGENTS.md');
    return loader.finish();
  },
};
