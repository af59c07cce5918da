import { byCodeUnit } from '../core/collections.js';
import { LIMITS } from '../core/limits.js';
import { Listing } from './listing.js';
import { tooLarge, type Snapshot } from './snapshot.js';

export type MemoryFile = string | Uint8Array | { readonly symlink: string };
export type MemoryFiles = Readonly<Record<string, MemoryFile>>;

function isLink(file: MemoryFile | undefined): file is { readonly symlink: string } {
  return typeof file === 'object' && 'symlink' in file;
}

/** A snapshot of files given as a map from path to content. */
export function memorySnapshot(files: MemoryFiles): Snapshot {
  const entries = new Map(Object.entries(files));
  const listing = new Listing([...entries.keys()].sort(byCodeUnit));
  return {
    paths: () => listing.paths,
    list: (folder) => listing.list(folder),
    kind(path) {
      if (entries.has(path)) return isLink(entries.get(path)) ? 'link' : 'file';
      return listing.isFolder(path) ? 'folder' : undefined;
    },
    read(path) {
      const file = entries.get(path);
      if (file === undefined) return { problem: 'it does not exist' };
      const content = isLink(file) ? file.symlink : file;
      const bytes = typeof content === 'string' ? Buffer.from(content) : content;
      return bytes.length > LIMITS.fileBytes ? tooLarge(bytes.length) : { bytes };
    },
    fetch: () => Promise.resolve(false),
    contentId: () => undefined,
  };
}
