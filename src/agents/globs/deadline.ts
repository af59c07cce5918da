import { isRecord } from '../../util.js';
import { lazyVm } from '../libraries.js';

/** Runs work that a hostile pattern could stall. False when it had to be stopped. */
export function finishesWithin(milliseconds: number, work: () => void): boolean {
  try {
    lazyVm().runInNewContext('work()', { work }, { timeout: milliseconds });
    return true;
  } catch (error) {
    // The error comes from the other context, so it is no `Error` here.
    if (isRecord(error) && error.code === 'ERR_SCRIPT_EXECUTION_TIMEOUT') return false;
    throw error;
  }
}
