import { lazyCrypto, lazyV8 } from './lazy.js';

/**
 * V8 compiles a regular expression for its interpreter, and on its second use again for the processor. The checks have
 * hundreds of long ones, for which the first step costs most. This skips it in the whole process, so only the command
 * calls it, and never the library.
 */
export function compilePatternsOnce(): void {
  // After a flag has changed, Node no longer trusts the compiled code of its own modules.
  lazyCrypto();
  lazyV8().setFlagsFromString('--regexp-tier-up-ticks=0');
}
