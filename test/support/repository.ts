import type { MemoryFiles } from '../../src/index.js';
import { temporaryFolder, writeFiles } from './files.js';
import { run } from './process.js';

/** A real git repository in a temporary folder, on the branch `main`. */
export class Repository {
  readonly cwd = temporaryFolder();

  /** With files, they become the first commit. */
  constructor(files?: MemoryFiles, ...initFlags: string[]) {
    this.git('init', '--initial-branch=main', ...initFlags);
    if (files) this.commit(files);
  }

  tryGit(...args: string[]) {
    return run('git', args, { cwd: this.cwd });
  }

  git(...args: string[]) {
    const { code, stdout, stderr } = this.tryGit(...args);
    if (code !== 0) throw new Error(`git ${args.join(' ')}: ${stderr}${stdout}`);
    return stdout.trim();
  }

  write(files: MemoryFiles) {
    writeFiles(this.cwd, files);
  }

  stage(files: MemoryFiles = {}) {
    this.write(files);
    this.git('add', '--all');
  }

  /** Commits everything past any hook, and returns the commit's id. */
  commit(files: MemoryFiles = {}) {
    this.stage(files);
    this.git('commit', '--no-verify', '--allow-empty', '--message', 'Change');
    return this.git('rev-parse', 'HEAD');
  }
}
