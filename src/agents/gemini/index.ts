import { isRecord } from '../../core/collections.js';
import { resolveFrom } from '../../core/paths.js';
import type { Document } from '../../document/document.js';
import type { Agent, LoadContext } from '../agent.js';
import { promptFaults } from '../extras/faults.js';
import { injections } from '../extras/injections.js';
import { PROMPT_KEYS, type Kind } from '../extras/kind.js';
import { listField, type Fields } from '../header/yaml.js';
import { importFollower, type ImportDialect } from '../imports/follow.js';
import { findGeminiImports, isMarkdown, looksLikeFile } from '../imports/references.js';
import { Loader } from '../loading/loader.js';
import { loadNamedContext, type NamedContext } from '../loading/named-context.js';
import { readSettings } from '../loading/settings.js';
import { cutText, readWhole, type Treatment } from '../loading/treatment.js';
import { settingsNaming, variableKinds } from '../loading/variables.js';
import { GEMINI_SKILLS, GEMINI_SUBAGENT } from './listings.js';

/** A nested file goes with the result of the tool that touched its folder, and the two are cut together. */
const TOOL_RESULT_BYTES = 65_536;

function readNested(document: Document): Treatment {
  return cutText(document, readWhole(document), { agent: 'Gemini CLI', limit: TOOL_RESULT_BYTES, severity: 'warning' });
}

const CONTEXT: NamedContext = {
  folder: '.gemini',
  names: ['GEMINI.md'],
  manifest: 'gemini-extension.json',
  keepsNames: true,
  readNested,
};

const COMMAND: Partial<Kind> = {
  texts: PROMPT_KEYS,
  names: injections('.gemini/settings.json'),
  first: ({ prompt }) => listField(prompt),
  faults: promptFaults('Gemini CLI'),
};

/** The last two count only where root owns the files, as in many containers. */
const SETTINGS_VARIABLES = ['GEMINI_CLI_HOME', 'GEMINI_CLI_SYSTEM_SETTINGS_PATH', 'GEMINI_CLI_SYSTEM_DEFAULTS_PATH'];

const FLAT = { depth: 100, goesDeeper: true };

const IMPORTS: ImportDialect = {
  find: findGeminiImports,
  depth: 5,
  knowsAbsolute: true,
  needsRepository: true,
  severity(problem, written) {
    // Even a failed `@name` is replaced by a comment, so the model loses the word.
    if (problem === 'missing') return isMarkdown(written) ? 'error' : 'notice';
    if (problem === 'outside') return looksLikeFile(written) ? 'warning' : 'notice';
    return problem === 'folder' || problem === 'cycle' ? 'notice' : 'warning';
  },
};

/** The project's settings win over the user's. */
function contextSettings({ project, home }: LoadContext): Fields {
  const [ofUser, ofProject] = [home, project].map(
    (tree) => readSettings(tree, `${CONTEXT.folder}/settings.json`).context,
  );
  return { ...(isRecord(ofUser) && ofUser), ...(isRecord(ofProject) && ofProject) };
}

export const gemini: Agent = {
  id: 'gemini',
  name: 'Gemini CLI',
  places: ['GEMINI.md', CONTEXT.manifest],
  kinds: [
    { role: 'command', at: '.gemini/commands/*.toml', ...COMMAND },
    // The model is told of a project's subagent only once the user has acknowledged it.
    { role: 'subagent', at: '.gemini/agents/*.md', listing: { ...GEMINI_SUBAGENT, hides: () => true } },
    { role: 'subagent', at: '~/.gemini/agents/*.md', listing: GEMINI_SUBAGENT },
    { role: 'system-prompt', at: '.gemini/system.md' },
    ...variableKinds('.gemini', { files: ['GEMINI_SYSTEM_MD'], moves: SETTINGS_VARIABLES }),
    {
      role: 'settings',
      at: '.gemini/settings.json',
      texts: [],
      names: settingsNaming('.gemini'),
    },
    { role: 'review-rules', at: '.gemini/styleguide.md', isBorrowed: true },
  ],
  plugins: {
    manifests: [CONTEXT.manifest],
    kinds: [
      { role: 'command', at: 'commands/*.toml', ...COMMAND },
      { role: 'subagent', at: 'agents/*.md', listing: GEMINI_SUBAGENT },
    ],
  },
  skills: GEMINI_SKILLS,
  load(context) {
    const loader = new Loader(this.id, this.name);
    const settings = contextSettings(context);
    const imports = settings.importFormat === 'flat' ? { ...IMPORTS, ...FLAT } : IMPORTS;
    const folders = settings.loadMemoryFromIncludeDirectories === true ? listField(settings.includeDirectories) : [];
    const included = folders.flatMap((folder) => resolveFrom('', folder) ?? []);
    loadNamedContext(loader, context, { ...CONTEXT, included }, importFollower(loader, imports));
    return loader.finish();
  },
};
