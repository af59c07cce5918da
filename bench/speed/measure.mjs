import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const CLI = fileURLToPath(new URL('../../dist/rulevet.cjs', import.meta.url));

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** One whole Node process. A run that could not do its work must not pass for a fast one. */
export function runNode({ args, cwd, exitCodes = [0, 1] }, env) {
  const started = performance.now();
  const result = spawnSync(process.execPath, args, { cwd, env, encoding: 'utf8', maxBuffer: 2 ** 30 });
  const ms = performance.now() - started;
  if (!exitCodes.includes(result.status))
    throw new Error(`${args.join(' ')} ended with ${result.status ?? result.signal}: ${result.stderr.slice(0, 300)}`);
  return { ...result, ms };
}

/** Median milliseconds of each job. They take turns, so that a busy moment hits them all alike. */
export function interleaved(jobs, runs, env) {
  for (const job of jobs) runNode(job, env);
  const rounds = Array.from({ length: runs }, () => jobs.map((job) => runNode(job, env).ms));
  return jobs.map((_, index) => median(rounds.map((round) => round[index])));
}

export function peakMegabytes(job, env) {
  const probe = 'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';
  const { stderr } = runNode({ ...job, args: ['--import', probe, ...job.args] }, env);
  return Number(stderr.trim().split('\n').at(-1)) / 1024;
}
