import { expandBraces } from '../../core/braces.js';
import { lazyMinimatch, once } from '../../core/lazy.js';
import type { AgentFile } from '../agent.js';

/** Matches rulevet's own globs: from the project root, and a folder's name covers all that is in it. */
function globMatcher(globs: readonly string[]): (path: string) => boolean {
  const matchers = once(() => {
    const { Minimatch } = lazyMinimatch();
    const options = { dot: true, nonegate: true, nocomment: true, nobrace: true };
    return globs
      .map((glob) => glob.normalize().replace(/^\.?\/|\/$/g, ''))
      .flatMap((glob) => expandBraces(glob) ?? [])
      .flatMap((glob) => [new Minimatch(glob, options), new Minimatch(`${glob}/**`, options)]);
  });
  return (path) => globs.length > 0 && matchers().some((matcher) => matcher.match(path.normalize()));
}

/** No ignore pattern covers a file that a checked file imports or links to. */
export function ignoreMatcher(globs: readonly string[], files: readonly AgentFile[]): (path: string) => boolean {
  if (globs.length === 0) return () => false;
  const matches = globMatcher(globs);
  const projectFiles = files.filter(({ document }) => document.scope === 'project');
  const checked = new Set(projectFiles.filter(({ path }) => !matches(path)).map(({ document }) => document.path));
  const imports = projectFiles.filter(({ importedBy }) => importedBy);
  for (let known = -1; known < checked.size;) {
    known = checked.size;
    for (const { document, importedBy } of imports) {
      if (importedBy && checked.has(importedBy.document.path)) checked.add(document.path);
    }
  }
  return (path) => !checked.has(path) && matches(path);
}
