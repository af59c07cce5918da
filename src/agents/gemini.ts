import type { Agent } from './agent.js';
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

export const gemini: Agent = {
  id: 'gemini',
  name: 'Gemini CLI',
  places: ['GEMINI.md', CONTEXT.manifest],
  load(context) {
    const loader = new Loader(this.id, this.name);
    loadNamedContext(loader, context, CONTEXT, importFollower(loader, IMPORTS));
    return loader.finish();
  },
};
