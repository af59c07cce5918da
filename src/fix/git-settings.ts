// What git is told about a path, where a change to the file would work against it.
import { resolve } from 'node:path';
import { messageOf } from '../core/errors.js';
import { isInRepository } from '../source/folder.js';
import { Git } from '../source/git/git.js';
import { gitignoreTest } from '../source/gitignored.js';
import type { Snapshot } from '../source/snapshot.js';
import { withTree } from '../source/tree.js';
import type { Step } from './steps.js';

/** `./` keeps a leading colon from being read as pathspec magic. */
const asInput = (paths: readonly string[]): string => paths.map((path) => `./${path}\0`).join('');

export class GitSettings {
  private readonly git: Git | undefined;

  constructor(
    folder: string,
    private readonly project: Snapshot,
  ) {
    this.git = isInRepository(resolve(folder)) ? new Git(resolve(folder)) : undefined;
  }

  /** Those of the paths that git would not add. They need not exist. Without git, the `.gitignore` files decide. */
  async ignored(paths: readonly string[]): Promise<Set<string>> {
    if (paths.length === 0) return new Set();
    const listed = await this.git
      ?.run(['check-ignore', '-z', '--stdin'], asInput(paths))
      .catch((error: unknown) => (messageOf(error).endsWith('exit code 1') ? '' : undefined));
    if (listed !== undefined) return new Set(listed.split('\0').map((path) => path.replace(/^\.\//, '')));
    return withTree(this.project, (tree) => new Set(paths.filter((path) => gitignoreTest(tree, path)())));
  }

  /** The steps that git's settings speak against, each with the reason. */
  async obstacles(steps: readonly Step[]): Promise<Map<Step, string>> {
    const [ignored, encodings] = await Promise.all([
      this.ignored(
        steps.flatMap(({ repair, document }) => (repair.kind === 'rename' ? [document.path, repair.to] : [])),
      ),
      this.encodings(steps.flatMap(({ repair, document }) => (repair.kind === 'to-utf-8' ? document.path : []))),
    ]);
    const obstacles = new Map<Step, string>();
    for (const step of steps) {
      const { repair, document } = step;
      const encoding = encodings.get(document.path);
      if (repair.kind === 'to-utf-8' && encoding !== undefined)
        obstacles.set(
          step,
          `the git attribute \`working-tree-encoding=${encoding}\` covers the file; remove it from .gitattributes first`,
        );
      else if (repair.kind === 'rename' && ignored.has(document.path) !== ignored.has(repair.to))
        obstacles.set(
          step,
          ignored.has(repair.to)
            ? `git would ignore the file as ${repair.to}`
            : `git ignores the file, and would not ignore it as ${repair.to}`,
        );
    }
    return obstacles;
  }

  /** The encodings other than UTF-8 in which git expects to find files. */
  private async encodings(paths: readonly string[]): Promise<Map<string, string>> {
    const encodings = new Map<string, string>();
    if (!this.git || paths.length === 0) return encodings;
    const output = await this.git
      .run(['check-attr', '-z', '--stdin', 'working-tree-encoding'], asInput(paths))
      .catch(() => '');
    const fields = output.split('\0');
    for (const [index, path] of paths.entries()) {
      const value = fields[index * 3 + 2] ?? '';
      if (!/^(?:unspecified|unset|utf-?8)?$/i.test(value)) encodings.set(path, value);
    }
    return encodings;
  }
}
