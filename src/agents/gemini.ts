import type { Agent } from './agent.js';
import { promptFaults } from './extras/faults.js';
import { PROMPT_KEYS } from './extras/kind.js';
import { importFollower, type ImportDialect } from './imports/follow.js';
import { findAtPaths, isMarkdown, looksLikeFile } from './imports/references.js';
import { Loader } from './loading/loader.js';
import { loadNamedContext, type NamedContext } from './loading/named-context.js';

const CONTEXT: NamedContext = { folder: '.gemini', names: ['GEMINI.md'], manifest: 'gemini-extension.json' };

const IMPORTS: ImportDialect = {
  find: findAtPaths,
  depth: 5,
  severity(problem, written) {
    // Even a failed `@name` is replaced by a comment, so the model loses the word.
    if (problem === 'missing') return isMarkdown(written) ? 'error' : 'notice';
    if (problem === 'outside') return looksLikeFile(written) ? 'warning' : 'notice';
    return problem === 'folder' || problem === 'cycle' ? 'notice' : 'warning';
  },
};

const COMMAND = { role: 'command', texts: PROMPT_KEYS, faults: promptFaults('Gemini CLI') } as const;

export const gemini: Agent = {
  id: 'gemini',
  name: 'Gemini CLI',
  places: ['GEMINI.md', CONTEXT.manifest],
  kinds: [
    { ...COMMAND, at: '.gemini/commands/*.toml' },
    { role: 'subagent', at: '.gemini/agents/*.md' },
    { role: 'system-prompt', at: '.gemini/system.md' },
    { role: 'review-rules', at: '.gemini/styleguide.md', isBorrowed: true },
  ],
  plugins: {
    manifests: [CONTEXT.manifest],
    kinds: [
      { ...COMMAND, at: 'commands/*.toml' },
      { role: 'subagent', at: 'agents/*.md' },
    ],
  },
  load(context) {
    const loader = new Loader(this.id, this.name);
    loadNamedContext(loader, context, CONTEXT, importFollower(loader, IMPORTS));
    return loader.finish();
  },
};
