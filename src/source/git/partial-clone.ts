// Objects that a partial clone has left on its server.
import { LIMITS } from '../../core/limits.js';
import type { Git } from './git.js';

/** A commit must not hang on a network that is down. */
const FETCH_SECONDS = 30;

const asInput = (ids: readonly string[]): string => `${ids.join('\n')}\n`;

/** Those of the objects that are at hand. With `--missing`, git fetches nothing. */
export async function presentObjects(git: Git, ids: readonly string[]): Promise<string[]> {
  const list = ['rev-list', '--objects', '--no-walk', '--missing=allow-any', '--ignore-missing', '--stdin'];
  return (await git.run(list, asInput(ids))).match(/^[0-9a-f]+/gm) ?? [];
}

/**
 * Has git fetch objects over one connection, from whichever remote promised them: it does that before it packs them.
 * The pack itself is thrown away.
 */
export async function fetchPromised(git: Git, ids: readonly string[]): Promise<void> {
  const call = { input: asInput(ids), maxBytes: LIMITS.fileBytes, silenceSeconds: FETCH_SECONDS };
  await git.runWithin(['pack-objects', '--stdout', '--quiet', '--window=0'], call).catch(() => undefined);
}
