import type { Ignore } from 'ignore';
import { lazyIgnore } from '../core/lazy.js';
import { below } from '../core/paths.js';

interface IgnoreFile {
  readonly folder: string;
  readonly patterns: Ignore;
}

const noPatterns = (): Ignore => lazyIgnore()({ ignorecase: false, allowRelativePaths: true });

export function readPatterns({ text }: { readonly text: string }): Ignore {
  return noPatterns().add(text);
}

function verdictOf({ folder, patterns }: IgnoreFile, path: string): ReturnType<Ignore['test']> {
  return patterns.test(`${below(path, folder)}/`);
}

function readmit(file: IgnoreFile, path: string): IgnoreFile {
  const literal = below(path, file.folder).replace(/[\\*?[\]]/g, '\\$&');
  const patterns = noPatterns().add(file.patterns);
  return { ...file, patterns: patterns.add(`!/${literal}/`) };
}

/** git's ignore files that apply inside one folder, the strongest first. Paths start at the repository's top. */
export class IgnoreRules {
  constructor(private readonly files: readonly IgnoreFile[] = []) {}

  /** With one more file, which overrules the others. */
  with(folder: string, patterns: Ignore): IgnoreRules {
    return new IgnoreRules([{ folder, patterns }, ...this.files]);
  }

  /** Whether a file in this folder is ignored. */
  ignores(file: string): boolean {
    const verdicts = this.files.map(({ folder, patterns }) => patterns.test(below(file, folder)));
    return verdicts.find(({ ignored, unignored }) => ignored || unignored)?.ignored ?? false;
  }

  /** The rules inside a subfolder, or undefined when it is ignored. */
  enter(folder: string): IgnoreRules | undefined {
    for (const file of this.files) {
      const { ignored, unignored } = verdictOf(file, folder);
      if (ignored) return undefined;
      // A weaker file that ignores this folder would go on to claim all that is in it.
      if (unignored)
        return new IgnoreRules(
          this.files.map((each) => (verdictOf(each, folder).ignored ? readmit(each, folder) : each)),
        );
    }
    return this;
  }
}
