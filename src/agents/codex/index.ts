import { unique } from '../../core/collections.js';
import { join, nameOf, parentOf } from '../../core/paths.js';
import { count, plural } from '../../core/words.js';
import type { Document } from '../../document/document.js';
import type { Tree } from '../../source/tree.js';
import type { Agent } from '../agent.js';
import { PROMPT_KEYS, type Kind } from '../extras/kind.js';
import { listField } from '../header/yaml.js';
import { skipWrongCase } from '../loading/context-files.js';
import { Loader } from '../loading/loader.js';
import { foldersWith } from '../loading/rules-folder.js';
import { stringsUnder } from '../loading/settings.js';
import { FROM_SUBFOLDER, namedFromSubfolders } from '../loading/subfolder-settings.js';
import {
  readWhole,
  lineEndsNote,
  notLoaded,
  spanAfterBytes,
  withFaults,
  type Source,
  type Treatment,
} from '../loading/treatment.js';
import { budgetIn, CONFIG, DEFAULT_BUDGET, settingsIn, trustOf } from './settings.js';
import { CODEX_SKILLS, findInterfaces, SKILL_INTERFACE } from './skills.js';

const [OVERRIDE, PLAIN] = ['AGENTS.override.md', 'AGENTS.md'];
const TEXT_KEYS = ['developer_instructions', 'instructions', 'compact_prompt'];
const FILE_KEYS = ['model_instructions_file', 'experimental_instructions_file', 'experimental_compact_prompt_file'];
const MAX_FALLBACK_NAMES = 8;

/** It gives each model its system prompt. */
const CATALOGUE: Kind = {
  role: 'system-prompt',
  at: '*.json',
  texts: ['base_instructions', 'model_messages', 'description'],
};

const SUBAGENT: Kind = {
  role: 'subagent',
  at: '.codex/agents/*.toml',
  texts: [...TEXT_KEYS, ...PROMPT_KEYS],
  hasMoreTexts: true,
  names: { files: [...FILE_KEYS, 'config_file'], includes: { model_catalog_json: CATALOGUE } },
  first: (fields) => (fields.developer_instructions ? listField(fields.description) : []),
};

/** The files from the root down to a folder, which share one budget. */
interface Chain {
  readonly paths: readonly string[];
  readonly bytes: number;
}

/** The first of the names that is in the folder. In a project it hides the others even when it is empty. */
function pickFile(loader: Loader, tree: Tree, folder: string, names: readonly string[]): Source | undefined {
  const paths = names.map((name) => join(folder, name));
  loader.claim(
    tree,
    paths.some((path) => tree.exists(path)),
  );
  const found = paths.flatMap((path) => loader.open(tree, path) ?? []);
  const [chosen, ...others] = found.filter(({ document }) => tree.scope === 'project' || document.text.trim() !== '');
  if (!chosen) return undefined;
  const isEmpty = chosen.document.text.trim() === '';
  for (const source of others.filter(({ document }) => document !== chosen.document)) {
    loader.skip(source, 'context', `${chosen.document.path} is read in its place`, {
      check: 'load/shadowed',
      severity: isEmpty ? 'error' : 'notice',
      message: `Codex reads ${chosen.document.path} in place of this file${isEmpty ? '. That file is empty, so the folder has no instructions' : ''}.`,
      help: `Remove ${chosen.document.path} if this file is meant to apply.`,
      evidence: 'Codex override',
      related: [{ file: chosen.document, message: 'read in its place' }],
    });
  }
  return chosen;
}

function fallbackNames(project: Tree, base: string): string[] {
  const settings = join(base, CONFIG);
  const written = listField(settingsIn(project, base).project_doc_fallback_filenames).map((name) => name.trim());
  const names = written.filter((name) => !name.includes('/'));
  if (names.length > MAX_FALLBACK_NAMES)
    project.noteUnfollowed(settings, `it has more than ${MAX_FALLBACK_NAMES} fallback names`);
  project.noteNamed(
    settings,
    names.map((name) => join(base, name)),
  );
  return names.slice(0, MAX_FALLBACK_NAMES);
}

/** What the settings of a subfolder name, for a session that is started there. */
function skipFromSubfolders(loader: Loader, project: Tree, ofRoot: readonly string[]): void {
  const namesAt = (base: string): string[] => fallbackNames(project, base).filter((name) => !ofRoot.includes(name));
  for (const path of namedFromSubfolders(project, CONFIG, namesAt)) {
    const source = loader.open(project, path);
    if (source) loader.skip(source, 'context', FROM_SUBFOLDER);
  }
}

function cutAtBudget(document: Document, treatment: Treatment, above: Chain, budget: number): Treatment {
  const size = document.bytes.length;
  const kept = Math.max(0, budget - above.bytes);
  if (size <= kept || treatment.text === '') return treatment;
  const span = spanAfterBytes(document, kept);
  const measured =
    above.bytes === 0
      ? `The file has ${count(size)} bytes and Codex reads ${count(budget)}`
      : `Codex reads ${count(budget)} bytes from the root down, and the files above leave ${count(kept)} for the ${count(size)} of this one`;
  const cut: Partial<Treatment> =
    kept === 0
      ? { mode: 'not-loaded', reason: 'the files above it use up the budget' }
      : { text: document.text.slice(0, span.start).trim(), reason: `cut after ${count(kept)} bytes` };
  return withFaults({ ...treatment, ...cut }, [
    {
      check: 'load/truncated',
      // A file above is then cut itself, and has the error.
      severity: above.bytes > budget ? 'warning' : 'error',
      span,
      message: `${measured}, so it drops ${kept === 0 ? 'all of it' : `${plural(size - kept, 'byte')} at the end`} without a word.${lineEndsNote(document)}`,
      help: `Shorten ${above.bytes === 0 ? 'it' : 'it or those above'}, or raise \`project_doc_max_bytes\` in ${CONFIG}.`,
      evidence: 'Codex chain',
      excess: size - kept,
      unit: 'byte',
      causes: [...above.paths, CONFIG],
    },
  ]);
}

function chainAbove(chains: ReadonlyMap<string, Chain>, folder: string): Chain {
  if (folder === '') return { paths: [], bytes: 0 };
  return chains.get(parentOf(folder)) ?? chainAbove(chains, parentOf(folder));
}

export const codex: Agent = {
  id: 'codex',
  name: 'Codex',
  places: [PLAIN, OVERRIDE],
  precedence: { home: "the project's rule wins", nested: 'the rule in the deeper folder wins' },
  kinds: [
    {
      role: 'settings',
      at: CONFIG,
      texts: [...TEXT_KEYS, 'description'],
      hasMoreTexts: true,
      names: {
        files: FILE_KEYS,
        includes: { config_file: SUBAGENT, model_catalog_json: CATALOGUE },
        bases: ({ path }) => [parentOf(path)],
      },
      first: (fields) => stringsUnder(fields, ['developer_instructions', 'instructions', 'description']),
    },
    SUBAGENT,
    {
      role: 'settings',
      at: '.codex/rules/*.rules',
      texts: [],
      first: (_, text) => text.match(/(?<=pattern ?= ?)\[.{0,500}\]/g) ?? [],
    },
    { role: 'command', at: '.codex/prompts/*.md' },
    // The app puts this into the user's message when the skill is chosen. The command line sends nothing of the file.
    { role: 'command', at: SKILL_INTERFACE, find: findInterfaces, texts: ['default_prompt'], isBorrowed: true },
  ],
  plugins: {
    manifests: ['.codex-plugin/plugin.json'],
    marketplaces: ['.agents/plugins/marketplace.json'],
    kinds: [{ role: 'settings', at: '.codex-plugin/plugin.json', texts: ['description', 'defaultPrompt'] }],
  },
  skills: CODEX_SKILLS,
  trusts: (context) => trustOf(context) === 'trusted',
  load(context) {
    const { project, home } = context;
    const loader = new Loader(this.id, this.name);
    const global = pickFile(loader, home, '.codex', [OVERRIDE, PLAIN]);
    if (global) loader.add(global, 'context', readWhole);

    const names = unique([OVERRIDE, PLAIN, ...fallbackNames(project, '')]);
    const trust = trustOf(context);
    const chains = new Map<string, Chain>();
    let longest = { folder: '', bytes: 0, budget: 0 };
    for (const folder of unique(names.flatMap((name) => foldersWith(project, name))).sort()) {
      const source = pickFile(loader, project, folder, names);
      if (!source) continue;
      const { document } = source;
      const above = chainAbove(chains, folder);
      const bytes = above.bytes + (document.text.trim() === '' ? 0 : document.bytes.length);
      chains.set(folder, { paths: [...above.paths, document.path], bytes });
      const ofProject = budgetIn(project, folder);
      const budget = (trust === 'trusted' ? ofProject : undefined) ?? budgetIn(home) ?? DEFAULT_BUDGET;
      if (bytes > longest.bytes || chains.size === 1) longest = { folder, bytes, budget };
      const isRead = trust === 'trusted' || (trust === 'unasked' && [OVERRIDE, PLAIN].includes(nameOf(source.path)));
      loader.add(source, 'context', readWhole, {
        folder,
        // The text is what this user's Codex sends. The findings are the same for all who trust the project.
        adjust: (whole) => ({
          ...(isRead
            ? cutAtBudget(document, whole, above, budget)
            : notLoaded(whole, `~/${CONFIG} does not trust the project`)),
          faults: cutAtBudget(document, whole, above, ofProject ?? DEFAULT_BUDGET).faults,
        }),
      });
    }
    const label = longest.folder ? `Instructions from the root down to ${longest.folder}` : 'Project instructions';
    if (chains.size > 0) loader.budgets.push({ label, used: longest.bytes, limit: longest.budget, unit: 'bytes' });
    skipFromSubfolders(loader, project, names);
    skipWrongCase(loader, project, PLAIN);
    return loader.finish();
  },
};
