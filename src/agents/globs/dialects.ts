import { expandBraces, MAX_GLOB_LENGTH } from '../../core/braces.js';
import { lazyIgnore, lazyPicomatch } from '../../core/lazy.js';

/**
 * `picomatch`, `gitignore` (Claude Code) and `copilot` are the agents' own matchers. The matcher of a `loose` agent is
 * not confirmed, so a glob counts under every plausible reading; `floating` also lets it start in any folder, as VS Code
 * does.
 */
export type Dialect = 'picomatch' | 'gitignore' | 'copilot' | 'loose' | 'floating';

export type Matcher = (path: string) => boolean;

function picomatcher(glob: string, literalBrackets?: false): Matcher {
  if (glob.length > MAX_GLOB_LENGTH) return () => false;
  try {
    const matches = lazyPicomatch()(glob, { dot: true, windows: false, literalBrackets });
    return (path) => matches(path);
  } catch {
    return () => false;
  }
}

/** Braces hold no ranges here, and need no comma. */
function alternatives(glob: string): string[] {
  return glob.length > MAX_GLOB_LENGTH ? [] : (expandBraces(glob.replace(/\{([^{},]+)\}/g, '$1')) ?? []);
}

/** The patterns that Claude Code makes of a glob. Without its `/**`, a lone name matches in any folder. */
export function gitignorePatterns(glob: string): string[] {
  return alternatives(glob.replace(/, +/g, ',')).map((pattern) =>
    // Its matcher negates no class.
    pattern.replace(/\/\*\*(\/?)$/, '$1').replace(/(?<!\\)\[([!^])([^\]]{1,100})\]/g, '[$2$1]'),
  );
}

function copilotMatcher(glob: string): Matcher {
  // A negation is also tried on the absolute path, which it never excludes.
  if (glob.startsWith('!')) return () => true;
  const positive = glob.replace(/^\.\//, '');
  const matchers = alternatives(glob.includes('/') ? positive : `**/${positive}`).map((pattern) =>
    picomatcher(
      pattern
        .replace(/(?<!\\)[()|]/g, '\\$&')
        .replaceAll('[!', '[^')
        .replace(/\/\*\*$/, '/**/*'),
      false,
    ),
  );
  return (path) => matchers.some((matches) => matches(path));
}

function gitignoreMatcher(globs: readonly string[]): Matcher {
  const rules = lazyIgnore()({ allowRelativePaths: true }).add(globs.flatMap(gitignorePatterns));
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
  const matchers = [...readings].map((reading) => picomatcher(reading));
  return (path) => matchers.some((matches) => matches(path));
}

/** `!(a|b)` is an extended glob, not a negation. */
export function isNegated(glob: string): boolean {
  return glob.startsWith('!') && !glob.startsWith('!(');
}

/** One matcher for all the globs of a rule. */
export function compileGlobs(dialect: Dialect, globs: readonly string[]): Matcher {
  if (dialect === 'gitignore') return gitignoreMatcher(globs);
  const own = dialect === 'picomatch' ? picomatcher : dialect === 'copilot' ? copilotMatcher : undefined;
  const anyOf = (some: readonly string[]): Matcher => {
    const matchers = some.map((glob) => own?.(glob) ?? looseMatcher(glob, dialect === 'floating'));
    return (path) => matchers.some((matches) => matches(path));
  };
  if (own) return anyOf(globs);
  const wanted = globs.filter((glob) => !isNegated(glob));
  const includes = anyOf(wanted.length > 0 ? wanted : ['**']);
  const excludes = anyOf(globs.filter(isNegated).map((glob) => glob.slice(1)));
  return (path) => includes(path) && !excludes(path);
}
