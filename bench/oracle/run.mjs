// `npm run oracle`: compares rulevet with the real agents. Differences go to standard output, and the rest to standard error.
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { AGENTS } from './agents.mjs';
import { changes, disagreements, variants } from './compare.js';
import { install, newestVersion } from './install.mjs';
import { isolationProblem, observe } from './observe.mjs';
import { readOptions } from './options.mjs';
import { isRecordingOf } from './project.mjs';
import { projectsOf } from './projects/index.mjs';
import { readRecordings, removeRecording, writeRecording } from './recordings.mjs';

// The source loads its libraries with `require`, which the bundles have and a module does not.
globalThis.require = createRequire(import.meta.url);

const options = readOptions();
const isChosen = ({ name }) => options.project?.includes(name) ?? true;
let failures = 0;

function stop(message) {
  console.error(`oracle: ${message}`);
  process.exit(2);
}

function assertAgentsCanRun() {
  const problem = isolationProblem();
  if (problem !== undefined) {
    stop(
      'agents are run only where they cannot reach the network. That takes Linux with `unshare`, `ip` and the right to ' +
        `make user namespaces, and it failed here: ${problem}\nWith --replay, the recordings are compared and no agent is run.`,
    );
  }
  if (Number.parseInt(process.versions.node) < 22)
    stop(`the agents need Node 22 or later, and this is ${process.version}.`);
}

async function* runAgent(agent, scratch) {
  const projects = projectsOf(agent, options.seed).filter(isChosen);
  if (projects.length === 0) return;
  const version = options.newest ? newestVersion(agent) : AGENTS[agent].version;
  const installed = install(agent, version, options.installDir ?? scratch);
  for (const project of projects) {
    try {
      yield { agent, version, ...project, sent: await observe(agent, installed, project) };
    } catch (error) {
      failures++;
      console.error(`oracle: the run of ${agent}/${project.name} failed.\n${error.message}`);
    }
  }
}

function removeStaleRecordings(agent) {
  const names = projectsOf(agent).map(({ name }) => name);
  for (const recording of readRecordings(agent)) if (!names.includes(recording.name)) removeRecording(recording);
}

async function compareAgent(agent, scratch) {
  const stored = readRecordings(agent);
  const total = { projects: 0, variants: 0, disagreements: 0, changes: 0 };
  let version;
  for await (const recording of options.replay ? stored.filter(isChosen) : runAgent(agent, scratch)) {
    const earlier = stored.find((other) => isRecordingOf(recording, other));
    const found = {
      disagreements: await disagreements(recording),
      changes: earlier ? changes(recording, earlier) : [],
    };
    for (const [kind, lines] of Object.entries(found)) {
      for (const line of lines) console.log(line);
      total[kind] += lines.length;
    }
    total.projects++;
    total.variants += variants(recording).length;
    version = recording.version;
    if (options.record) await writeRecording(recording);
  }
  if (options.record) removeStaleRecordings(agent);
  const counts = Object.entries(total).map(([kind, count]) => `${kind} ${count}`);
  if (version) console.error(`${agent} ${version}: ${counts.join(', ')}`);
  return total;
}

if (!options.replay) assertAgentsCanRun();
const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'rulevet-oracle-')));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));
process.on('SIGINT', () => process.exit(130));

const totals = [];
for (const agent of options.agent ?? Object.keys(AGENTS))
  totals.push(await compareAgent(agent, scratch).catch((error) => stop(error.message)));
if (failures > 0) process.exitCode = 2;
else if (totals.every(({ projects }) => projects === 0)) stop('there is no such project.');
else if (totals.some(({ disagreements, changes }) => disagreements + changes > 0)) process.exitCode = 1;
