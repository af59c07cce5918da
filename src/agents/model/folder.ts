import { foldCase } from '../../core/paths.js';
import { walkFolder, type FolderOptions } from '../../source/folder.js';
import type { Snapshot } from '../../source/snapshot.js';
import { placesOf } from '../extras/places.js';
import { AGENTS } from '../index.js';

/** Whether a folder is, lies in, or leads to an agent's own place. `.gitignore` does not hide these from agents. */
function isAgentFolder(folder: string): boolean {
  const path = foldCase(`/${folder}/`);
  return AGENTS.some((agent) =>
    placesOf(agent).some((place) => {
      const top = place.slice(0, place.indexOf('/') + 1);
      return top !== '' && (path.endsWith(`/${top}`) || (place.endsWith('/') && path.includes(`/${place}`)));
    }),
  );
}

/** A folder on the disk. The walk skips `.git`, `node_modules` and git-ignored folders that are no agent's own. */
export function folderSnapshot(folder: string, options: FolderOptions = {}): Promise<Snapshot> {
  return walkFolder(folder, options, isAgentFolder);
}
