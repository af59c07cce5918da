import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileErrorCause, RulevetError } from '../../core/errors.js';
import { onInterruption } from '../../core/interruption.js';
import { once } from '../../core/lazy.js';

const STOPPING_TIME_MS = 200;

/** The folders in use, each with the means to stop the processes that write into it. */
const inUse = new Map<string, AbortController>();

function remove(folder: string): void {
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
}

function removeAll(): void {
  if (inUse.size === 0) return;
  for (const controller of inUse.values()) controller.abort();
  // git would make its folders again if it were still running. The wait blocks, so that no other work goes on.
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, STOPPING_TIME_MS);
  for (const folder of inUse.keys()) remove(folder);
  inUse.clear();
}

const watchProcess = once(() => onInterruption(removeAll));

function create(): string {
  try {
    return mkdtempSync(join(tmpdir(), 'rulevet-'));
  } catch (error) {
    throw new RulevetError(`cannot make a temporary folder in ${tmpdir()}: ${fileErrorCause(error)}`);
  }
}

/** A folder that is gone after `remove`, and also when the process is interrupted or crashes. */
export function temporaryFolder(writers: AbortController): { path: string; remove(): void } {
  watchProcess();
  const path = create();
  inUse.set(path, writers);
  return {
    path,
    remove() {
      remove(path);
      inUse.delete(path);
    },
  };
}
