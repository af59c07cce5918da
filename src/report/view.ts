import type { AgentFile, Budget } from '../agents/agent.js';
import { AGENTS } from '../agents/index.js';
import type { AgentModel, Model, RuleFile } from '../agents/model/model.js';
import { groupBy, unique } from '../core/collections.js';
import { RulevetError } from '../core/errors.js';
import { isWithin, parentOf, withParents } from '../core/paths.js';
import { didYouMean } from '../core/suggest.js';

/** What `show` was asked. */
export interface View {
  readonly model: Model;
  /** Each with the shared rules before its own files, and its extras after them. */
  readonly agents: readonly AgentModel[];
  /** The project path of `--for`. */
  readonly touched?: string;
}

const BYTES_PER_TOKEN = 4;
const NEAR_LIMIT = 0.8;

export function assertKnownAgent(id: string): void {
  const ids = AGENTS.map((agent) => agent.id);
  if (!ids.includes(id))
    throw new RulevetError(`"${id}" is not an agent.${didYouMean(id, ids)} The agents are: ${ids.join(', ')}.`);
}

/** The agents in use, or the one that is named even when it is not. */
export function agentsToShow(model: Model, id?: string): AgentModel[] {
  return model.agents
    .filter(({ agent, inUse }) => (id === undefined ? inUse : agent.id === id))
    .map((agent) => ({ ...agent, files: [...model.shared, ...agent.files, ...agent.extras] }));
}

/** The files with text for a model, and those that were read only for what they run. */
export function checkedFiles(model: Model): RuleFile[] {
  const known = new Set(model.files.map(({ document }) => document));
  const sources = model.inventory.sources.filter(
    ({ document }) => !known.has(document) && !model.isIgnored(document.path),
  );
  const others = [...groupBy(sources, ({ document }) => document)].map(([document, group]) => ({
    document,
    readings: [],
    agents: unique(group.map(({ agent }) => agent)),
    links: [],
  }));
  return [...model.files, ...others];
}

/** The files that a run is about: the project's, or all global ones. */
export function subjectFiles(model: Model): RuleFile[] {
  return checkedFiles(model).filter(({ document }) => model.subject === 'home' || document.scope === 'project');
}

/** Never a nested file: that has the mode `paths`. */
export function isSentAlways({ mode }: AgentFile): boolean {
  return mode === 'always';
}

/** Whether touching a project path sends the file. */
export function applies({ mode, folder = '', matches }: AgentFile, path: string): boolean {
  return isWithin(path, folder) && (mode === 'always' || (mode === 'paths' && (matches?.(path) ?? true)));
}

/** A rough count that needs no tokenizer. It includes the descriptions from which the agent picks on-demand files. */
export function estimateTokens(files: readonly AgentFile[], touched?: string): number {
  const paidFor = (file: AgentFile): string => {
    if (touched === undefined ? isSentAlways(file) : applies(file, touched)) return file.text;
    const isListed = file.mode === 'on-demand' && !file.importedBy && isWithin(touched ?? '', file.folder ?? '');
    return isListed ? (file.description ?? '') : '';
  };
  return Math.ceil(files.reduce((sum, file) => sum + Buffer.byteLength(paidFor(file)), 0) / BYTES_PER_TOKEN);
}

export function fullness({ used, limit }: Budget): 'fits' | 'near' | 'over' {
  return used > limit ? 'over' : used >= limit * NEAR_LIMIT ? 'near' : 'fits';
}

export interface PassedOver {
  readonly path: string;
  readonly reason: string;
}

/** The files that an agent does not load, and the entries it stumbles on that have no text, such as broken links. */
export function passedOver({ files, faults }: AgentModel): PassedOver[] {
  const known = new Set(files.flatMap(({ path, document }) => [path, document.path]));
  const skipped = files.filter(({ mode }) => mode === 'not-loaded');
  // A linked folder is told of by the files behind it.
  const folders = new Set(skipped.flatMap(({ path }) => withParents(parentOf(path))));
  return [
    ...skipped.filter(({ sameAs }) => !sameAs).map(({ path, reason = '' }) => ({ path, reason })),
    ...faults
      .filter(({ check, file }) => !known.has(file.path) && !(check === 'load/symlink' && folders.has(file.path)))
      .map(({ file, message }) => ({ path: file.path, reason: message })),
  ];
}

/** A link, and the loaded file or folder that it leads to. */
export interface LinkedCopy {
  readonly path: string;
  readonly target: string;
  readonly files: number;
}

/** The files that an agent meets a second time through links: one entry for all whose paths differ in the same way. */
export function linkedCopies({ files }: AgentModel): LinkedCopy[] {
  const pairs = files.flatMap(({ path, sameAs }) => {
    if (sameAs === undefined) return [];
    const [own, other] = [path.split('/'), sameAs.split('/')];
    let shared = 0;
    while (shared < Math.min(own.length, other.length) - 1 && own.at(-1 - shared) === other.at(-1 - shared)) shared++;
    const head = (parts: string[]): string => parts.slice(0, parts.length - shared).join('/') + (shared > 0 ? '/' : '');
    return { path, target: sameAs, heads: [head(own), head(other)] as const };
  });
  return [...groupBy(pairs, ({ heads }) => heads.join('\0')).values()].map(([first, ...more]) => {
    const [path, target] = more.length > 0 ? first.heads : [first.path, first.target];
    return { path, target, files: more.length + 1 };
  });
}

/** What rulevet could not read, so that a listing with gaps never passes for a whole one. */
export function uncheckedEntries({ trees }: Model): PassedOver[] {
  return trees.flatMap((tree) => [...tree.unchecked].map(([path, reason]) => ({ path: tree.ref(path).path, reason })));
}
