import { lazyCrypto, lazyV8 } from './lazy.js';

/**
 * Sets V8 up for a run of seconds. It would compile each of the checks' hundreds of long patterns twice, first for its
 * interpreter, and spend more on inlining than that brings back. This holds for the whole process, so only the command
 * calls it, and never the library.
 */
export function tuneEngine(): void {
  // After a flag has changed, Node no longer trusts the compiled code of its own modules.
  lazyCrypto();
  lazyV8().setFlagsFromString('--regexp-tier-up-ticks=0 --no-turbo-inlining');
}
