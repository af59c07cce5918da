import { CONFIG_FILE, type Config } from '../../config/config.js';
import { groupBy, unique } from '../../core/collections.js';
import { once } from '../../core/lazy.js';
import type { Document } from '../../document/document.js';
import { memorySnapshot } from '../../source/memory.js';
import type { SharedRules } from '../../source/shared-rules.js';
import type { Snapshot } from '../../source/snapshot.js';
import { Tree, type DocumentCache } from '../../source/tree.js';
import type { AgentFile } from '../agent.js';
import { DocumentFinder } from '../extras/documents.js';
import { AGENTS } from '../index.js';
import { surveyRuns, type Inventory } from '../runs/inventory.js';
import { allFiles, loadAgent, withExtras, type AgentModel, type Subject } from './agent-model.js';
import { ignoreMatcher } from './ignored.js';
import { loadInAnyCase } from './other-case.js';
import { loadSharedRules } from './shared-rules.js';

export type { AgentModel };

export interface Reading {
  readonly agent: AgentModel;
  readonly file: AgentFile;
}

/** A file that some agent could read, however many agents and links lead to it. */
export interface RuleFile {
  readonly document: Document;
  /** How each agent treats it, in use or not. Empty for shared rules, which all agents get. */
  readonly readings: readonly Reading[];
  /** The agents in use that read it; when there are none, those that could. */
  readonly agents: readonly string[];
  /** The other paths by which it is reached. */
  readonly links: readonly string[];
}

/** What every agent would load. The checks and `show` both work from this. */
export interface Model {
  readonly project: Tree;
  readonly subject: Subject;
  /** The project again, for the documents that rules send an agent to. */
  readonly linked: Tree;
  /** The project's trees, the home folder's and one for each source of shared rules. */
  readonly trees: readonly Tree[];
  /** Every agent, in use or not. */
  readonly agents: readonly AgentModel[];
  /** Rules that apply to every agent. */
  readonly shared: readonly AgentFile[];
  /** The files to check: all scopes, less the ignored ones. */
  readonly files: readonly RuleFile[];
  /** What the project has agents run and allow. */
  readonly inventory: Inventory;
  /** Whether the configuration's `ignore` covers a project path. */
  isIgnored(path: string): boolean;
}

export interface ModelInput {
  readonly project: Snapshot;
  readonly home?: Snapshot;
  readonly subject?: Subject;
  readonly shared?: readonly SharedRules[];
  readonly config: Config;
  readonly cache?: DocumentCache;
  /** Leaves out the documents that rules send an agent to, which saves git up to three rounds. */
  readonly skipsDocuments?: boolean;
}

function readersOf(readings: readonly Reading[]): string[] {
  const inUse = readings.filter(({ agent }) => agent.inUse);
  const loading = inUse.filter(({ file }) => file.mode !== 'not-loaded');
  const named = [loading, inUse].find((group) => group.length > 0) ?? readings;
  return unique(named.map(({ agent }) => agent.agent.id));
}

const isLink = ({ file }: Reading): boolean => file.role === 'document';

/** Whether agents come to a file only because a rule points to it. Such a one is often written for people. */
export function isLinkedDocument({ readings }: RuleFile): boolean {
  return readings.length > 0 && readings.every(isLink);
}

/** A file of the project that may have an agent open others which are not in the model. */
export function uncheckedImporter(model: Model): string | undefined {
  const { snapshot, unchecked, unfollowed } = model.project;
  const paths = [...unchecked.keys(), ...[...unfollowed.keys()].map(({ path }) => path)];
  return paths.find((path) => snapshot.kind(path) === 'file' && !model.isIgnored(path));
}

function ruleFile(document: Document, all: readonly Reading[]): RuleFile {
  // That a rule is mentioned somewhere changes nothing about how it is judged.
  const readings = all.every(isLink) ? all : all.filter((reading) => !isLink(reading));
  return {
    document,
    readings,
    agents: readersOf(readings),
    links: unique(all.map(({ file }) => file.path)).filter((path) => path !== document.path),
  };
}

function buildModel(input: ModelInput, cache: DocumentCache): Model {
  const { config, subject = 'project' } = input;
  const project = new Tree(input.project, 'project', cache);
  const home = new Tree(input.home ?? memorySnapshot({}), 'home', cache);
  // Unused exceptions are reported at their place in this file.
  if (config.accepted.length > 0) project.open(CONFIG_FILE);
  const loaded = loadInAnyCase(project, cache, (tree) =>
    AGENTS.map((agent) =>
      loadAgent(agent, { project: tree, home, hasHome: input.home !== undefined, config }, subject),
    ),
  );
  const inventory = surveyRuns(project, loaded.agents);
  const sources = (input.shared ?? []).map((rules) => loadSharedRules(rules, cache));
  const shared = unique(sources.flatMap(({ files }) => files));
  const isIgnored = ignoreMatcher(config.ignore, loaded.trees, loaded.agents);
  const linked = new Tree(input.project, 'project', cache);
  const finder = input.skipsDocuments ? undefined : new DocumentFinder(linked, isIgnored);
  const agents = loaded.agents.map((agent) => withExtras(agent, { files: finder?.follow(allFiles(agent)) ?? [] }));

  // On demand: it makes the agents parse headers, which the hook's early end never needs.
  const files = once(() => {
    const readings = agents
      .flatMap((agent) => allFiles(agent).map((file): Reading => ({ agent, file })))
      .filter(({ file: { document, role } }) => {
        const isLinked = role === 'document' && linked.askedPaths.has(document.path);
        return document.scope !== 'project' || isLinked || !isIgnored(document.path);
      });
    return [
      ...[...groupBy(readings, ({ file }) => file.document)].map(([document, group]) => ruleFile(document, group)),
      ...shared.map(({ document }) => ruleFile(document, [])),
    ];
  });
  return {
    project,
    subject,
    linked,
    trees: [...loaded.trees, linked, home, ...sources.map(({ tree }) => tree)],
    agents,
    shared,
    get files() {
      return files();
    },
    get inventory() {
      return inventory();
    },
    isIgnored,
  };
}

/**
 * Agents read synchronously, while git is quick only in batches. So the model is built from what is at hand, the
 * missing content is fetched at once, and that repeats until nothing is missing: once per level of links and imports.
 */
export async function loadModel(input: ModelInput, isEnough?: (unfinished: Model) => boolean): Promise<Model> {
  const cache = input.cache ?? new Map<string, Document[]>();
  for (;;) {
    const model = buildModel(input, cache);
    if (isEnough?.(model)) return model;
    let fetched = false;
    for (const { snapshot } of model.trees) fetched = (await snapshot.fetch()) || fetched;
    if (!fetched) return model;
  }
}
