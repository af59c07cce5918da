// What can act on an agent or on its user's machine, and was not read.
import { withoutSecrets } from '../../agents/loading/secret-values.js';
import { stringsUnder } from '../../agents/loading/settings.js';
import { isLinkedDocument, type Model } from '../../agents/model/model.js';
import { agentFolders } from '../../agents/runs/by-agent/index.js';
import { isScriptName } from '../../agents/runs/scripts.js';
import { masked } from '../../agents/runs/secrets.js';
import { readValues } from '../../agents/runs/values.js';
import { isRecord, unique } from '../../core/collections.js';
import type { Finding } from '../../core/finding.js';
import { join, nameOf, parentOf, withParents } from '../../core/paths.js';
import { withTree } from '../../source/tree.js';

export interface Unexamined {
  /** Those that a hook, a server or a grant names. */
  readonly namedScripts: readonly string[];
  /** Those that lie in a skill, a plugin or an agent's folder. */
  readonly otherScripts: readonly string[];
  readonly binaries: readonly string[];
  readonly submodules: readonly string[];
  /** Addresses of text that an agent is given or sent to. */
  readonly remoteTexts: readonly string[];
  /** The files with a `scan/incomplete` finding. */
  readonly incomplete: readonly string[];
}

const BINARY = /\.(?:exe|dll|so|dylib|node|wasm|jar|pyc|bin|zip|t?gz|tar|whl|mcpb|dxt|skill)$/i;
const PLUGIN_CODE = ['bin', 'hooks', 'scripts', 'servers'];
/** Raw Markdown and llms.txt are there to be read by a program. A page on GitHub is a reference for people. */
const REMOTE_TEXT =
  /\bhttps?:\/\/(?!github\.com\/|[\w-]+\/)[\w./~%@-]{1,300}(?:\.mdc?|\/llms(?:-full)?\.txt)\b(?![./]\w)/g;

/** The files that come with the skills, the plugins and the agents' own folders. */
function bundledFiles({ project, agents }: Model): string[] {
  const skills = agents.flatMap(({ files }) =>
    files.filter(({ role, document }) => role === 'skill' && document.scope === 'project'),
  );
  const folders = new Set([
    ...skills.map(({ document }) => parentOf(document.path) || 'scripts'),
    ...agents.flatMap(({ plugins }) => plugins.flatMap(({ folder }) => PLUGIN_CODE.map((name) => join(folder, name)))),
    ...agentFolders().filter((name) => !['.github', '.vscode'].includes(name)),
  ]);
  return project.snapshot.paths().filter((path) => withParents(path).some((folder) => folders.has(folder)));
}

function remoteTexts({ files, inventory }: Model): string[] {
  const rules = files.filter((file) => file.document.scope === 'project' && !isLinkedDocument(file));
  const included = inventory.sources.flatMap(({ document }) => {
    const { value } = document.derive(readValues);
    return isRecord(value) ? stringsUnder(value, ['instructions']).filter((text) => /^https?:\/\/\S+$/.test(text)) : [];
  });
  const named = rules.flatMap(({ document }) => document.derive(masked).text.match(REMOTE_TEXT) ?? []);
  return unique([...included, ...named]).map((address) => withoutSecrets(address));
}

/** In a folder, one that is checked out was read like the rest. */
async function emptySubmodules({ project: { snapshot } }: Model): Promise<string[]> {
  const text = await withTree(snapshot, (tree) => tree.open('.gitmodules')?.text ?? '');
  const paths = Array.from(text.matchAll(/^[ \t]*path[ \t]*=(.*)/gm), ([, path = '']) =>
    path.trim().replace(/^"|"$/g, ''),
  );
  return paths.filter((path) => snapshot.list(path).length === 0);
}

export async function findUnexamined(model: Model, findings: readonly Finding[]): Promise<Unexamined> {
  const named = new Set(
    model.inventory.runs.flatMap(({ verb, document, scripts }) =>
      verb === 'loads' ? [document.path] : scripts.flatMap(({ path, name }) => (name === undefined ? path : [])),
    ),
  );
  const others = bundledFiles(model).filter((path) => !named.has(path));
  const isProgram = (path: string): boolean =>
    !nameOf(path).includes('.') && /(?:^|\/)(?:bin|hooks|scripts)\//.test(path);
  return {
    namedScripts: [...named],
    otherScripts: others.filter((path) => !BINARY.test(path) && (isScriptName(path) || isProgram(path))),
    binaries: others.filter((path) => BINARY.test(path)),
    submodules: await emptySubmodules(model),
    remoteTexts: remoteTexts(model),
    incomplete: unique(
      findings
        .filter(({ check, file }) => check === 'scan/incomplete' && file.scope === 'project')
        .map(({ path }) => path),
    ),
  };
}
