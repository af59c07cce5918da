// A change can hold any number of files. Each is read once, and only the few that may hide characters are opened.
import { Document } from '../document/document.js';
import { isBinary, suspectText } from '../document/unseen-text.js';
import { OVER_TOTAL, type Snapshot } from './snapshot.js';

/** Those of the files that are worth the character checks. One that is too large or cannot be read is not among them. */
export async function findSuspects(snapshot: Snapshot, paths: readonly string[]): Promise<string[]> {
  const suspects: string[] = [];
  for (let left = paths; left.length > 0;) {
    const view = snapshot.aside?.() ?? snapshot;
    for (const path of left) view.read(path);
    await view.fetch();
    for (const path of left) {
      const content = view.read(path);
      // Asked first, since it spares decoding.
      if (!content || !('bytes' in content) || isBinary(content.bytes)) continue;
      if (suspectText(new Document(path, 'project', content.bytes))) suspects.push(path);
    }
    left = view === snapshot ? [] : left.filter((path) => view.read(path) === OVER_TOTAL);
  }
  return suspects;
}
