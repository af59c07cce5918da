// When rulevet says that each marker word of a project is sent.
import { join } from 'node:path';
import type { AgentFile } from '../../src/agents/agent.js';
import { scopeMatcher } from '../../src/agents/globs/scope.js';
import { analyze } from '../../src/analyze/analyze.js';
import { CHECK_IDS } from '../../src/core/ids.js';
import { isWithin } from '../../src/core/paths.js';
import { folderSnapshot, homeSnapshot } from '../../src/index.js';
import { onDisk } from './disk.mjs';
import { wordsIn } from './project.mjs';

export interface Recording {
  readonly agent: string;
  readonly version: string;
  readonly name: string;
  readonly files: Readonly<Record<string, string | { readonly symlink: string }>>;
  readonly reads?: readonly string[];
  readonly cwd?: string;
  readonly chosen?: readonly string[];
  readonly plugin?: string;
  readonly beyond?: readonly string[];
  /** Marker words, joined by spaces, under `start` or the path after whose reading they were first sent. */
  readonly sent: Readonly<Record<string, string>>;
}

type Folders = Readonly<Record<'root' | 'home', string>>;

/** These read a nested file only when they are started in its folder, which the model does not tell from a read. */
const NESTED_ONLY_AT_START = ['codex', 'qwen'];

/** These list a scoped rule by its description from the start. */
const LISTS_SCOPED_RULES = ['copilot'];

/** These know no repository: the folder in which they start is their project. */
const ROOTED_AT_START = ['cline'];

const ONLY_GLOBS = Object.fromEntries(
  CHECK_IDS.filter((id) => !id.startsWith('load/glob-')).map((id) => [id, 'off' as const]),
);

async function load(id: string, { root, home }: Folders, touched: readonly string[]) {
  const { model, findings } = await analyze({
    project: await folderSnapshot(root, { touched }),
    home: homeSnapshot(home, {}),
    config: { agents: [id], checks: ONLY_GLOBS },
  });
  const filesOf = (wanted: string) =>
    model.agents.filter(({ agent }) => agent.id === wanted).flatMap(({ files, extras }) => [...files, ...extras]);
  // A finding that calls a rule dead is a prediction too.
  const calledDead = findings
    .filter(({ check, agents }) => check.startsWith('load/glob-') && agents.includes(id))
    .filter(({ message }) => message.includes('never sends') && !message.includes("'s extension"))
    .map(({ path }) => path);
  return { files: filesOf(id).filter(({ isEditorOnly }) => !isEditorOnly), skills: filesOf('skills'), calledDead };
}

/** The moment at which each word is first sent. A word that is never sent has none. */
export async function predict(recording: Recording): Promise<Map<string, string>> {
  const { agent, reads = [], cwd = '', chosen = [], plugin } = recording;
  const below = ROOTED_AT_START.includes(agent) ? cwd : '';
  const loaded: Awaited<ReturnType<typeof load>> = await onDisk(recording, ({ root, home }: Folders) =>
    load(agent, { root: join(root, below), home }, reads),
  );
  const isInstalled = ({ path }: AgentFile) => plugin !== undefined && isWithin(path, plugin);
  const files = [...loaded.files, ...loaded.skills.filter(isInstalled)].filter(({ mode }) => mode !== 'not-loaded');
  const isDead = ({ document }: AgentFile) => loaded.calledDead.includes(document.path);
  const isChosen = (file?: AgentFile): boolean => !!file && (chosen.includes(file.path) || isChosen(file.importedBy));
  const isReached = (file: AgentFile, folder: string) => isWithin(folder, file.folder ?? '');
  const hasGlobs = (file?: AgentFile): boolean => !!file && (!!file.globScope || hasGlobs(file.importedBy));
  const listing = ({ path, description = '' }: AgentFile) => `${path} ${description}`;

  const atStart = (file: AgentFile) => {
    const { mode, role, globScope, description = '' } = file;
    const isHere = isReached(file, cwd);
    const isListed = mode === 'on-demand' ? isHere && !globScope : isInstalled(file) && mode === 'manual';
    const isSent =
      (mode === 'always' && !isDead(file)) || isChosen(file) || (mode === 'paths' && isHere && !hasGlobs(file));
    const isAnnounced = LISTS_SCOPED_RULES.includes(agent) && role === 'rule' && isHere;
    return [isListed ? listing(file) : '', isAnnounced ? description : '', isSent ? file.text : ''].join(' ');
  };
  const afterRead = (path: string) => (file: AgentFile) => {
    const { mode, folder, globScope } = file;
    if (mode === 'on-demand')
      return isReached(file, path) && (!globScope || scopeMatcher(globScope)(path)) ? listing(file) : '';
    return file.matches?.(path) && !isDead(file) && !(folder && NESTED_ONLY_AT_START.includes(agent)) ? file.text : '';
  };

  const moments = new Map<string, string>();
  for (const [moment, textOf] of [
    ['start', atStart] as const,
    ...reads.map((path) => [path, afterRead(path)] as const),
  ]) {
    for (const word of wordsIn(files.map(textOf).join('\n'))) if (!moments.has(word)) moments.set(word, moment);
  }
  return moments;
}
