// A clock is only ever a backstop: size and nesting caps decide what is attempted.
import { createContext, runInContext } from 'node:vm';
import { errorCode } from './errors.js';
import { once } from './lazy.js';

const context = once(() => createContext());

/** Runs work that hostile text could stall. It throws when the time is up. */
export function withDeadline<T>(milliseconds: number, work: () => T): T {
  return runInContext('work()', Object.assign(context(), { work }), { timeout: milliseconds }) as T;
}

/** The same for work without a result. False when it had to be stopped. */
export function finishesWithin(milliseconds: number, work: () => void): boolean {
  try {
    withDeadline(milliseconds, work);
    return true;
  } catch (error) {
    if (errorCode(error) === 'ERR_SCRIPT_EXECUTION_TIMEOUT') return false;
    throw error;
  }
}
