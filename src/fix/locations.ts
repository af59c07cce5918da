// Where files really lie on the disk, for the commands that take paths or write.
import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { loadModel } from '../agents/model/model.js';
import { DEFAULT_CONFIG } from '../config/config.js';
import { below } from '../core/paths.js';
import type { DiskSnapshot } from '../source/disk.js';
import { memorySnapshot } from '../source/memory.js';

/** Follows links as far as the location exists. */
export function realLocation(location: string): string {
  const full = resolve(location);
  try {
    return realpathSync.native(full);
  } catch {
    return dirname(full) === full ? full : join(realLocation(dirname(full)), basename(full));
  }
}

function pathFrom(folder: string, location: string): string | undefined {
  const path = relative(folder, location).replaceAll(sep, '/');
  return path === '..' || path.startsWith('../') || isAbsolute(path) ? undefined : path;
}

/** A location as a path of the folder's snapshot, also when only one of the two is spelled through a link. */
export function pathInside(folder: string, location: string): string | undefined {
  return pathFrom(folder, location) ?? pathFrom(realLocation(folder), realLocation(location));
}

/** A typed path as a path of the project. It may start at the project or at the working folder, and need not exist. */
export function projectPath(folder: string, typed: string): string | undefined {
  const written = typed.replaceAll('\\', '/');
  const candidates = [resolve(written), resolve(folder, written)].flatMap((location) => {
    const path = pathInside(folder, location);
    return path ? [{ path, location }] : [];
  });
  return (candidates.find(({ location }) => existsSync(location)) ?? candidates[0])?.path;
}

/** The user's own rule files: from real location to the path in the home folder's snapshot. */
export async function findHomeRules(home: DiskSnapshot): Promise<Map<string, string>> {
  const { files } = await loadModel({ project: memorySnapshot({}), home, config: DEFAULT_CONFIG });
  const paths = files.map(({ document }) => below(document.path, '~'));
  return new Map(paths.map((path) => [realLocation(home.locate(path)), path]));
}
