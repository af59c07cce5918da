import { join } from '../../core/paths.js';
import type { Document } from '../../document/document.js';
import type { Tree } from '../../source/tree.js';

import { Attacher, findAtFiles } from '../extras/attachments.js';
import type { Agent } from '../agent.js';
import { promptFaults } from '../extras/faults.js';
import { injections } from '../extras/injections.js';
import { PROMPT_KEYS } from '../extras/kind.js';
import { basesFor } from '../extras/places.js';
import { importFollower, type ImportDialect } from '../imports/follow.js';
import { findQwenImports, looksLikeFile } from '../imports/references.js';
import { addAlwaysBudget, type AlwaysBudget } from '../loading/budgets.js';
import { loadContext, type Loaded } from '../loading/context-files.js';
import { Loader } from '../loading/loader.js';
import { loadNamedContext, type NamedContext } from '../loading/named-context.js';
import { skipNearFolders } from '../loading/near-folders.js';
import { foldersWith, openRules } from '../loading/rules-folder.js';
import { stringsUnder } from '../loading/settings.js';
import { notLoaded, readWhole, type Treatment } from '../loading/treatment.js';
import { settingsNaming, variableKinds } from '../loading/variables.js';
import { loadQwenFolder } from './folder.js';
import { QWEN_COMMAND, QWEN_SKILLS, QWEN_SUBAGENT } from './header.js';
import { readExtensionRule, readQwenRule } from './rule.js';

const RULES = '.qwen/rules';
const LANGUAGE = '.qwen/output-language.md';
const CONTEXT: NamedContext = {
  folder: '.qwen',
  names: ['QWEN.md', 'AGENTS.md'],
  manifest: 'qwen-extension.json',
  skipsOwnFolder: true,
};

const COMMAND = {
  texts: PROMPT_KEYS,
  names: injections('.qwen/settings.json'),
  listing: QWEN_COMMAND,
  faults: promptFaults('Qwen Code'),
};

/** Where Qwen Code warns at start-up: 10,000 tokens at four characters each. */
const BUDGET: AlwaysBudget = {
  label: 'Always-on text before the start-up warning',
  limit: 40_000,
  unit: 'characters',
  severity: 'notice',
  message: (used, limit) =>
    `Qwen Code sends ${used} characters with every request, and warns at start-up from ${limit}.`,
  help: 'Move what is needed only for some files into rules with `paths`.',
};

const IMPORTS: ImportDialect = {
  find: findQwenImports,
  depth: 5,
  knowsAbsolute: true,
  severity: (problem, written) => (problem !== 'missing' || looksLikeFile(written) ? 'warning' : undefined),
};

/** With CRLF, Qwen Code misplaces where code starts and ends, and so may import a path that stands in it. */
function findShifted(document: Document): string[] {
  if (!document.text.includes('\r\n')) return [];
  const imported = new Set(
    document.derive(findQwenImports).flatMap(({ written }) => findAtFiles({ text: `@${written}` })),
  );
  return findAtFiles(document).filter((path) => !imported.has(path));
}

function attachShifted(loader: Loader, tree: Tree): void {
  const attacher = new Attacher(loader);
  for (const { path, document } of loader.files.filter(({ document }) => document.scope === 'project'))
    attacher.attachNamedIn({ tree, path, document }, { find: findShifted });
}

/** It is no rule, but is read as a context file is, imports and all. */
function loadLanguage(loader: Loader, project: Tree): Loaded[] {
  return basesFor(project, LANGUAGE).flatMap((folder) => {
    const source = loader.open(project, join(folder, LANGUAGE));
    loader.claim(project, source !== undefined);
    return source ? { ...source, file: loader.add(source, 'instructions', readWhole, { folder }) } : [];
  });
}

/** The places that look right, but that Qwen Code does not read. */
function skipMisplaced(loader: Loader, project: Tree): void {
  const unread = { check: 'load/not-read', severity: 'warning' } as const;
  for (const base of foldersWith(project, '.qwen').filter(Boolean)) {
    for (const source of openRules(loader, project, join(base, RULES))) {
      loader.skipStray(source, `only the ${RULES} at the root of the repository is read`, {
        ...unread,
        message: `Qwen Code reads \`${RULES}\` only at the root of the repository, so it never sees this file.`,
        help: `Move it to the root's \`${RULES}\` and confine it with \`paths\`. If it is a template, ignore it in rulevet.json.`,
        evidence: 'nested folder',
      });
    }
  }
  const source = loader.open(project, '.qwen/QWEN.md');
  if (!source || loader.files.some(({ document }) => document === source.document)) return;
  loader.claim(project);
  loader.skip(source, 'context', "a project's QWEN.md belongs at its root", {
    ...unread,
    message: "Qwen Code does not read a project's `.qwen/QWEN.md`.",
    help: 'Move it to the root of the project.',
    evidence: 'QWEN.md in .qwen',
  });
}

const VARIABLES = {
  files: ['QWEN_SYSTEM_MD', 'QWEN_SYSTEM_IDENTITY_MD'],
  memory: ['QWEN_CODE_MEMORY_BASE_DIR', 'runtimeOutputDir'],
};

const TEXT_KEYS = ['outputLanguage', 'prompt'];

export const qwen: Agent = {
  id: 'qwen',
  name: 'Qwen Code',
  places: [`${RULES}/`, 'QWEN.md', 'AGENTS.md', '.qwen/QWEN.local.md', LANGUAGE, CONTEXT.manifest],
  kinds: [
    { role: 'command', at: '.qwen/commands/*.{md,toml}', ...COMMAND },
    { role: 'subagent', at: '.qwen/agents/*.md', listing: QWEN_SUBAGENT },
    { role: 'output-style', at: '.qwen/output-styles/*.md' },
    { role: 'system-prompt', at: '.qwen/system.md' },
    ...variableKinds('.qwen', VARIABLES),
    { role: 'agent-memory', at: '.qwen/team-memory/*.md' },
    // Read when QWEN_CODE_MEMORY_LOCAL is set, which a project's `.env` can do.
    { role: 'agent-memory', at: '.qwen/memory/*.md' },
    { role: 'agent-memory', at: '.qwen/PROJECT_SUMMARY.md' },
    { role: 'command', at: '.qwen/loop.md' },
    { role: 'review-rules', at: '.qwen/review-rules.md' },
    { role: 'review-rules', at: '.qwen/review-context.json', texts: ['verificationNotes'], hasMoreTexts: true },
    {
      role: 'settings',
      at: '.qwen/settings.json',
      // The model that approves tool calls gets `autoMode`, whose keys are those of secrets and of tools elsewhere.
      texts: [...TEXT_KEYS, 'autoMode.hints', 'autoMode.environment'],
      orders: [...TEXT_KEYS, 'autoMode.hints.allow', 'autoMode.environment'],
      hasMoreTexts: true,
      first: (fields) => stringsUnder(fields, TEXT_KEYS),
      names: settingsNaming('.qwen', VARIABLES),
    },
  ],
  plugins: {
    manifests: [CONTEXT.manifest],
    kinds: [
      { role: 'command', at: 'commands/*.{md,toml}', key: 'commands', ...COMMAND },
      { role: 'subagent', at: 'agents/*.md', key: 'agents', listing: QWEN_SUBAGENT },
    ],
  },
  skills: QWEN_SKILLS,
  load(context) {
    const { project, home } = context;
    const loader = new Loader(this.id, this.name);
    const follow = importFollower(loader, IMPORTS);
    loadNamedContext(loader, context, CONTEXT, follow);
    const adjust = (local: Treatment): Treatment =>
      project.snapshot.disk?.isInRepository === false ? notLoaded(local, 'it is read only in a git repository') : local;
    loadContext(loader, project, '.qwen/QWEN.local.md', { own: true, adjust }).forEach(follow);
    loadLanguage(loader, project).forEach(follow);
    attachShifted(loader, project);
    for (const tree of [home, project]) loadQwenFolder(loader, tree, RULES, readQwenRule);
    for (const root of foldersWith(project, CONTEXT.manifest))
      loadQwenFolder(loader, project, join(root, 'rules'), readExtensionRule);
    skipMisplaced(loader, project);
    skipNearFolders(loader, context, RULES);
    addAlwaysBudget(loader, BUDGET);
    return loader.finish();
  },
};
