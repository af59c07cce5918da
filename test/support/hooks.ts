import { cpSync } from 'node:fs';
import { join } from 'node:path';
import type { MemoryFiles } from '../../src/index.js';
import { writeExecutable, writeFiles } from './files.js';
import { CLI, PROJECT_ROOT, rulevet } from './process.js';
import { Repository } from './repository.js';

/** Puts the real husky and a rulevet command into node_modules, as an install would. */
export function addHusky(folder: string) {
  cpSync(join(PROJECT_ROOT, 'node_modules/husky'), join(folder, 'node_modules/husky'), { recursive: true });
  const launcher = `#!/bin/sh\nexec node '${CLI.replaceAll('\\', '/')}' "$@"\n`;
  writeFiles(folder, { 'node_modules/.gitignore': '*\n' });
  writeExecutable(folder, 'node_modules/.bin/rulevet', launcher);
}

export function repositoryWithHook(manager: 'git' | 'husky', files?: MemoryFiles) {
  const repository = new Repository(files);
  if (manager === 'husky') addHusky(repository.cwd);
  const { code, stderr } = rulevet(['init'], repository);
  if (code !== 0) throw new Error(stderr);
  return repository;
}
