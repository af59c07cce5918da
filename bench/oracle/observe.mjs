// Runs a real agent on a project, with an empty environment, a new home folder, and no network but loopback.
import { execFile, spawnSync } from 'node:child_process';
import { mkdtempSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { onDisk } from './disk.mjs';

const run = promisify(execFile);
const NAMESPACES = ['--map-root-user', '--net', '--pid', '--fork', '--kill-child', '--mount-proc'];
const PATH = `${dirname(process.execPath)}:/usr/bin:/bin:/usr/sbin:/sbin`;
const SESSION = fileURLToPath(new URL('session.mjs', import.meta.url));
const TIMEOUT = 300_000;

/** Why no agent can be kept off the network here, if that is so. */
export function isolationProblem() {
  const options = { env: { PATH }, encoding: 'utf8' };
  const { status, error, stderr } = spawnSync('unshare', [...NAMESPACES, 'ip', 'link', 'set', 'lo', 'up'], options);
  return status === 0 ? undefined : (error?.message ?? stderr.trim());
}

/** Each word under the moment at which it was first sent: `start`, or the path of a read. */
function byMoment(steps, reads) {
  const moments = ['start', ...reads].map((moment, step) => {
    const earlier = new Set(steps.slice(0, step).flat());
    const words = steps[step].filter((word) => !earlier.has(word));
    return [moment, words.sort((a, b) => a.localeCompare(b, 'en', { numeric: true })).join(' ')];
  });
  return Object.fromEntries(moments.filter(([, words]) => words !== ''));
}

/** What the agent in the folder `installed` sends. A run that breaks off throws: it says nothing about loading. */
export function observe(id, installed, project) {
  const { reads = [], cwd = '', prompt = 'hello there', flags = [] } = project;
  return onDisk(project, async ({ root, home, folder }) => {
    const env = { PATH, HOME: home, TMPDIR: mkdtempSync(join(folder, 'tmp-')), LANG: 'C.UTF-8' };
    const options = { env, timeout: TIMEOUT, killSignal: 'SIGKILL', maxBuffer: Infinity };
    const session = run('unshare', [...NAMESPACES, process.execPath, SESSION], options);
    session.child.stdin.end(JSON.stringify({ id, installed, root, cwd: join(root, cwd), reads, prompt, flags }));
    const { stdout } = await session.catch(({ stderr, killed }) => {
      throw new Error(stderr.slice(-1500) + (killed ? `No end after ${TIMEOUT / 1000} seconds.` : ''));
    });
    return byMoment(JSON.parse(stdout), reads);
  });
}
