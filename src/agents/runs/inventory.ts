// Applies each agent's data to a project. Nothing is ever run.
import { groupBy, isRecord, unique } from '../../core/collections.js';
import { once } from '../../core/lazy.js';
import { isWithin, nameOf, parentOf, resolveFrom } from '../../core/paths.js';
import type { Document } from '../../document/document.js';
import type { Tree } from '../../source/tree.js';
import type { AgentFile } from '../agent.js';
import type { Plugin } from '../extras/plugins.js';
import { AGENT_RUNS } from './by-agent/index.js';
import { child, children, items, select, textOf, type Field } from './fields.js';
import { findPaths, pathsBelow } from './find.js';
import { commandsIn } from './readers/permissions.js';
import { shellCommands, shellEntries } from './readers/shell.js';
import type { AgentRuns, Entry, Keys, PluginParts, Refusal, Run, RunsInText, Site } from './run.js';
import { isSampleFolder } from './samples.js';
import { scriptsIn } from './scripts.js';
import { formatOf, headerText, readValues } from './values.js';

/** A file that was read for what it runs. */
export interface RunSource extends Site {
  readonly document: Document;
  readonly agent: string;
  readonly refuses?: Refusal;
}

export interface Inventory {
  /** By file, in the order of reading. */
  readonly runs: readonly Run[];
  /** The files of settings and of code. Commands and skills are among the model's own files. */
  readonly sources: readonly RunSource[];
  /** Those whose values could not be read, with the reason. */
  readonly unreadable: readonly (RunSource & { readonly problem: string })[];
}

/** What the load model knows of an agent. */
interface Loaded {
  readonly agent: { readonly id: string };
  readonly files: readonly AgentFile[];
  readonly extras: readonly AgentFile[];
  readonly plugins: readonly Plugin[];
}

/** Only a header that may name a script is worth a YAML parser at every commit. */
const MAY_NAME_SCRIPT = /^["']?(?:hooks|mcp[-_]?servers)\b|\bBash\([^()\n./]{0,80}[./]/im;

const PACKED = /\.(?:mcpb|dxt)$/i;

function entriesOf(root: Field, keys: Keys): Entry[] {
  return Object.entries(keys).flatMap(([pattern, read]) => select(root, pattern).flatMap(read));
}

function callerOf({ path, role }: AgentFile): string {
  const name = role === 'skill' ? nameOf(parentOf(path)) : nameOf(path).replace(/(?:\.agent)?\.\w+$/, '');
  return `${role} ${role === 'command' ? '/' : ''}${name}`.trim();
}

class Survey {
  readonly sources: RunSource[] = [];
  readonly unreadable: Inventory['unreadable'][number][] = [];
  readonly found: Run[] = [];
  /** Work that reads no other file, and that the hook's early end therefore skips. */
  readonly deferred: (() => void)[] = [];

  constructor(private readonly tree: Tree) {}

  readFiles({ agent, files }: AgentRuns): void {
    for (const file of files) {
      for (const { path, folder } of file.paths.flatMap((pattern) => findPaths(this.tree, pattern))) {
        const source = this.open(path, agent, { folder, isPlugin: file.isPlugin }, 'keys' in file ? file : {});
        if (source)
          this.add(source, 'read' in file ? file.read(source.document) : entriesOf(this.root(source), file.keys));
      }
    }
  }

  readPlugin(agent: string, { folder, declarations }: Plugin, parts: PluginParts): void {
    const site = { folder, isPlugin: true };
    for (const { document, fields } of declarations) {
      const source = { ...site, document, agent };
      this.sources.push(source);
      const root = this.root(source);
      const manifest = children(child(root, 'plugins')).find(({ value }) => value === fields) ?? root;
      for (const [key, { read, file }] of Object.entries(parts)) {
        const given = [manifest, child(manifest, 'experimental')].flatMap((owner) => items(child(owner, key)));
        this.add(source, given.filter(({ value }) => isRecord(value)).flatMap(read));
        const named = given.flatMap((field) => resolveFrom(folder, textOf(field) ?? '/') ?? []);
        this.tree.noteNamed(document.path, named);
        // A manifest may also name a packed server, which is an archive.
        const paths = [
          ...(file ? pathsBelow(this.tree, folder, file) : []),
          ...named.filter((path) => !PACKED.test(path)),
        ];
        for (const part of unique(paths).flatMap((path) => this.open(path, agent, site) ?? []))
          this.add(part, read(this.root(part)));
      }
    }
  }

  readText(source: RunSource, { keys, shell = [] }: RunsInText): void {
    const { document } = source;
    const isMarkdown = formatOf(document) === 'Markdown';
    if (isMarkdown) this.add(source, shellEntries(document.text, shell));
    const all = isMarkdown ? keys : { ...keys, prompt: shellCommands(shell) };
    if (!all) return;
    const read = (): void => {
      this.add(source, entriesOf(this.root(source), all));
    };
    if (isMarkdown ? MAY_NAME_SCRIPT.test(document.derive(headerText)) : /[!\\]/.test(document.text)) read();
    else this.deferred.push(read);
  }

  private open(
    path: string,
    agent: string,
    site: Site,
    { mentions, refuses }: { mentions?: RegExp; refuses?: Refusal } = {},
  ): RunSource | undefined {
    const document = this.tree.open(path);
    if (!document || mentions?.test(document.text) === false) return undefined;
    const source = { ...site, document, agent, refuses };
    this.sources.push(source);
    return source;
  }

  private root(source: RunSource): Field {
    const { value, problem } = source.document.derive(readValues);
    if (problem !== undefined) this.unreadable.push({ ...source, problem });
    return { value, path: [] };
  }

  private add({ agent, document, folder, isPlugin, caller }: RunSource, entries: readonly Entry[]): void {
    for (const entry of entries) {
      const cwd = resolveFrom(folder, entry.cwd?.replace(/^\$\{\w+\}/, '.') ?? '') ?? folder;
      const folders = unique([cwd, folder, parentOf(document.path), '']);
      const commands =
        entry.verb === 'runs' ? [entry.text] : entry.verb === 'pre-approves' ? commandsIn(entry.text) : [];
      const scripts = commands.flatMap((command) => scriptsIn(this.tree, command, folders));
      this.found.push({ ...entry, document, folder, isPlugin, caller, agents: [agent], scripts });
    }
  }
}

/** Several agents read some files, and a plugin may be reached by its manifest and by a marketplace. */
function merged(found: readonly Run[]): Run[] {
  const alike = groupBy(found, ({ document, kind, at, text }) => JSON.stringify([document.path, kind, at, text]));
  return [...alike.values()].map((group) => ({
    ...(group.find(({ isPlugin, folder }) => isPlugin && folder !== '') ?? group[0]),
    agents: unique(group.flatMap(({ agents }) => agents)),
    isAlsoInPlugin: group.some(({ isPlugin }) => isPlugin),
  }));
}

/** Where a command's paths start: in the folder that holds the agent's own, or in its plugin's. */
function folderOf(path: string, plugins: readonly Plugin[]): string {
  const own = /(?:^|\/)\.[^/]+\//.exec(path);
  const folders = plugins.map(({ folder }) => folder).filter((folder) => isWithin(path, folder));
  return [own ? path.slice(0, own.index) : '', ...folders].sort().at(-1) ?? '';
}

/** Reads all that decides what the agents run, so that the tree knows which changes matter. */
export function surveyRuns(tree: Tree, models: readonly Loaded[]): () => Inventory {
  const survey = new Survey(tree);
  const modelOf = (id: string): Loaded | undefined => models.find(({ agent }) => agent.id === id);
  const skills = modelOf('skills')?.files.filter(
    ({ role, document }) => role === 'skill' && document.scope === 'project',
  );
  for (const runs of AGENT_RUNS) {
    const { agent, texts = [], plugins: parts = {} } = runs;
    const { extras = [], plugins = [] } = modelOf(agent) ?? {};
    survey.readFiles(runs);
    for (const plugin of plugins) survey.readPlugin(agent, plugin, parts);
    for (const text of texts) {
      const files = [
        ...extras.filter(({ role }) => text.roles.includes(role)),
        ...(skills?.filter(({ path }) => text.skills?.test(path)) ?? []),
      ];
      for (const file of files) {
        const { document, path } = file;
        survey.readText({ document, agent, folder: folderOf(path, plugins), caller: callerOf(file) }, text);
      }
    }
  }
  return once(() => {
    for (const read of survey.deferred) read();
    const plugins = models.flatMap((model) => model.plugins);
    const judged = <T extends Site>(site: T): T => ({ ...site, isSample: isSampleFolder(site.folder, plugins) });
    return {
      runs: merged(survey.found).map(judged),
      sources: survey.sources.map(judged),
      unreadable: survey.unreadable.map(judged),
    };
  });
}
