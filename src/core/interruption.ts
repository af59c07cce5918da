// Cleaning up when the process is told to end. A listener runs only between stretches of synchronous work, so such a
// stretch is never cut off.
import { once } from './lazy.js';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

const cleanups = new Set<() => void>();

function cleanUp(): void {
  for (const cleanup of [...cleanups].reverse()) cleanup();
  cleanups.clear();
}

function endBy(signal: NodeJS.Signals): void {
  cleanUp();
  process.off(signal, endBy);
  process.kill(process.pid, signal);
}

// The listeners stay for good: one that is removed loses a signal that came during a long stretch of work.
const watchProcess = once(() => {
  process.on('exit', cleanUp);
  for (const signal of SIGNALS) process.on(signal, endBy);
});

/** Runs `cleanup` if the process is interrupted or crashes before the returned function is called. */
export function onInterruption(cleanup: () => void): () => void {
  watchProcess();
  cleanups.add(cleanup);
  return () => void cleanups.delete(cleanup);
}
