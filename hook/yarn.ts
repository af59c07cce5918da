// Under Yarn's Plug'n'Play there is no node_modules: packages stay in archives, which Node reads through `.pnp.cjs`.
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

export const PNP_LOADER = '.pnp.cjs';

export interface YarnProject {
  /** The folder of the loader. */
  readonly root: string;
  /** The folder of the workspace that depends on rulevet; no other may load it. */
  readonly workspace: string;
}

/** Nearest first. */
export function foldersUpTo(top: string, folder: string): string[] {
  return folder === top || folder === dirname(folder) ? [top] : [folder, ...foldersUpTo(top, dirname(folder))];
}

function dependsOnRulevet(folder: string): boolean {
  const manifest = join(folder, 'package.json');
  return existsSync(manifest) && /"rulevet"\s*:/.test(readFileSync(manifest, 'utf8'));
}

/** The Plug'n'Play project around the working folder, if it depends on rulevet. */
export function findYarnProject(top: string): YarnProject | undefined {
  const folders = foldersUpTo(top, process.cwd());
  const root = folders.find((folder) => existsSync(join(folder, PNP_LOADER)));
  const workspace = root && foldersUpTo(root, process.cwd()).findLast(dependsOnRulevet);
  return root && workspace ? { root, workspace } : undefined;
}

/** The folder of one of the project's packages. Inside an archive it can be read only when Yarn started this process. */
export function packageFolder(top: string, name: string): string {
  try {
    if (process.versions.pnp) return dirname(createRequire(join(top, 'package.json')).resolve(name));
  } catch {
    // The project does not depend on it.
  }
  return join(top, 'node_modules', name);
}
