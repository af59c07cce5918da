import { expandBraces, MAX_GLOB_LENGTH } from '../../core/braces.js';
import { lazyIgnore, lazyPicomatch } from '../../core/lazy.js';

/**
 * `picomatch` and `gitignore` are the agents' own matchers. The matcher of a `loose` agent is not confirmed, so a glob
 * counts under every plausible reading; `floating` also lets it start in any folder, as VS Code does.
 */
export type Dialect = 'picomatch' | 'gitignore' | 'loose' | 'floating';

export type Matcher = (path: string) => boolean;

function picomatcher(glob: string): Matcher {
  if (glob.length > MAX_GLOB_LENGTH) return () => false;
  try {
    const matches = lazyPicomatch()(glob, { dot: true, windows: false });
    return (path) => matches(path);
  } catch {
    return () => false;
  }
}

function gitignoreMatcher(globs: readonly string[]): Matcher {
  const rules = lazyIgnore()({ allowRelativePaths: true }).add(
    globs.filter(({ length }) => length <= MAX_GLOB_LENGTH).flatMap((glob) => expandBraces(glob) ?? []),
  );
  return (path) => {
    try {
      return rules.ignores(path);
    } catch {
      // A pattern is compiled on first use, and a malformed one matches nothing.
      return false;
    }
  };
}

function looseMatcher(glob: string, isFloating: boolean): Matcher {
  const tidy = glob
    .replace(/^\.?\/|\/$/g, '')
    .replaceAll(', ', ',')
    .replace(/\{([^{},]*)\}/g, '$1');
  const anchored = (isFloating || !glob.includes('/')) && !tidy.startsWith('**/') ? `**/${tidy}` : tidy;
  const readings = new Set([anchored, anchored.replace(/[()[\]]/g, '\\$&')]);
  if (!/[*.][^/]{0,200}$/.test(tidy) || glob.endsWith('/')) readings.add(`${anchored}/**`);
  const matchers = [...readings].map(picomatcher);
  return (path) => matchers.some((matches) => matches(path));
}

/** `!(a|b)` is an extended glob, not a negation. */
export function isNegated(glob: string): boolean {
  return glob.startsWith('!') && !glob.startsWith('!(');
}

/** One matcher for all the globs of a rule. */
export function compileGlobs(dialect: Dialect, globs: readonly string[]): Matcher {
  if (dialect === 'gitignore') return gitignoreMatcher(globs);
  const anyOf = (some: readonly string[]): Matcher => {
    const matchers = some.map((glob) =>
      dialect === 'picomatch' ? picomatcher(glob) : looseMatcher(glob, dialect === 'floating'),
    );
    return (path) => matchers.some((matches) => matches(path));
  };
  if (dialect === 'picomatch') return anyOf(globs);
  const wanted = globs.filter((glob) => !isNegated(glob));
  const includes = anyOf(wanted.length > 0 ? wanted : ['**']);
  const excludes = anyOf(globs.filter(isNegated).map((glob) => glob.slice(1)));
  return (path) => includes(path) && !excludes(path);
}
