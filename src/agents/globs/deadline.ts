import { errorCode } from '../../errors.js';
import { lazyVm } from '../libraries.js';

/** Runs work that a hostile pattern could stall. False when it had to be stopped. */
export function finishesWithin(milliseconds: number, work: () => void): boolean {
  try {
    lazyVm().runInNewContext('work()', { work }, { timeout: milliseconds });
    return true;
  } catch (error) {
    if (errorCode(error) === 'ERR_SCRIPT_EXECUTION_TIMEOUT') return false;
    throw error;
  }
}
