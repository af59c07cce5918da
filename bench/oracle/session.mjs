// One run of one agent, inside the namespaces that observe.mjs makes. Takes its job on standard input, and prints the
// marker words of each request. Its exit ends the agent, as it is the first process of its namespace.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir, networkInterfaces } from 'node:os';
import { dirname, join } from 'node:path';
import { json } from 'node:stream/consumers';
import { AGENTS } from './agents.mjs';
import { startModelServer } from './model-server.mjs';

const { id, installed, root, cwd, reads, prompt, flags } = await json(process.stdin);
const agent = AGENTS[id];

function addSettings(path, settings) {
  const ofProject = existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : {};
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, JSON.stringify({ ...ofProject, ...settings }));
}

async function runAgent(url) {
  const { runs, env, settings } = agent.launch({ url, prompt, installed });
  if (settings) addSettings(join(homedir(), agent.settingsFile), settings);
  const program = join(installed, 'node_modules', agent.program);
  const [command, ...script] = program.endsWith('.js') ? [process.execPath, program] : [program];
  for (const args of runs) {
    const options = { cwd, env: { ...process.env, PWD: cwd, ...env }, stdio: ['ignore', 2, 2] };
    await once(spawn(command, [...script, ...args, ...flags], options), 'exit');
  }
  throw new Error('The agent ended before its last request.');
}

try {
  if (Object.keys(networkInterfaces()).length > 0) throw new Error('This is not a new network namespace.');
  execFileSync('ip', ['link', 'set', 'lo', 'up']);
  const answer = (step, callId) => agent.protocol(agent.read(join(root, reads[step])), callId);
  const { url, heard } = await startModelServer(reads, answer);
  const steps = await Promise.race([heard, runAgent(url)]);
  process.stdout.write(JSON.stringify(steps), () => process.exit(0));
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
