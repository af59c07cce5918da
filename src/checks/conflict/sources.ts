import type { AgentFile } from '../../agents/agent.js';
import type { Model } from '../../agents/model/model.js';
import type { Document } from '../../document/document.js';
import { segmentsOf } from './globs.js';
import { plainWords } from './rules.js';

/** A file with the situation in which it is loaded. Agents that treat a file alike share one. */
export interface Source {
  readonly file: AgentFile;
  /** None for a shared rule, which every agent gets. */
  readonly agents: string[];
  /** The paths that it applies to; all when absent. */
  readonly patterns: string[][] | undefined;
  /** It is called up for one job, often to make an exception. */
  readonly isOccasional: boolean;
  /** What it is about, in plain words: the endings of its globs, its description, its name and its folders. */
  readonly subject: readonly string[];
}

const MAX_GLOBS = 50;

function subjectOf({ document, description = '', role }: AgentFile, patterns: readonly string[][] = []): string[] {
  const endings = patterns.map((segments) => /\.\w{1,8}$/.exec(segments.at(-1) ?? '')?.[0]);
  const folders = patterns.flatMap((segments) => segments.filter((each) => /^[\w-]+$/.test(each))).join(' ');
  const name =
    document.path
      .split('/')
      .at(role === 'skill' ? -2 : -1)
      ?.replace(/\..*/, '') ?? '';
  return [
    endings.every(Boolean) ? endings.join(' ') : '',
    description.slice(0, 300),
    name.replace(/[-_]/g, ' '),
    folders,
  ]
    .map(plainWords)
    .filter(Boolean);
}

function toSource(file: AgentFile): Source {
  const { mode, role, folder } = file;
  const globs = (mode === 'paths' ? (file.globs ?? []) : []).filter((glob) => !glob.startsWith('!'));
  const listed = globs.length > 0 && globs.length <= MAX_GLOBS ? globs : folder ? ['**'] : undefined;
  const patterns = listed?.flatMap((glob) => segmentsOf(glob, folder));
  const subject = subjectOf(file, patterns);
  const isOccasional = role === 'skill' || role === 'subagent' || mode === 'manual';
  return { file, agents: [], patterns, isOccasional, subject };
}

/** A skill's further pages are manuals, and what they say of commits or tools is no rule for the project. */
const isSkillPage = ({ role, mode, importedBy }: AgentFile): boolean =>
  role === 'import' && mode === 'manual' && !importedBy;

/** The rules, skills and subagents that some agent loads, and the shared rules. */
export function sourcesOf(model: Model, isWanted: (document: Document) => boolean = () => true): Source[] {
  const sources = new Map<Document, Map<string, Source>>();
  const add = (file: AgentFile): Source => {
    const key = JSON.stringify([file.folder, file.mode, file.mode === 'paths' && file.globs, file.description]);
    const known = sources.get(file.document) ?? new Map<string, Source>();
    const source = known.get(key) ?? toSource(file);
    sources.set(file.document, known.set(key, source));
    return source;
  };
  for (const { agent, files, extras } of model.agents) {
    for (const file of [
      ...files,
      ...extras.filter(({ role, values }) => role === 'skill' || (role === 'subagent' && !values)),
    ]) {
      const { scope, path } = file.document;
      if (!isWanted(file.document) || file.mode === 'not-loaded' || (scope === 'project' && model.isIgnored(path)))
        continue;
      if (isSkillPage(file)) continue;
      const { agents } = add(file);
      if (!agents.includes(agent.id)) agents.push(agent.id);
    }
  }
  model.shared.filter(({ document }) => isWanted(document)).forEach(add);
  return [...sources.values()].flatMap((known) => [...known.values()]);
}
