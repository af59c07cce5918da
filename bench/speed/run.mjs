// npm run bench -- [--runs N] [--real FOLDER]... [--peer AGENTSHIELD_SCRIPT] [--only hook|real|scale|stall]
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { CLI, interleaved, peakMegabytes, runNode } from './measure.mjs';
import {
  ADD_A_FILE,
  addALine,
  generatedRules,
  middleSized,
  ONE_RULE,
  realRules,
  sizeOf,
  stagedRepository,
  TAKE_AWAY,
  TEN_RULES,
  writeFiles,
} from './repositories.mjs';
import { STALLING_FILES } from './stalling-files.mjs';

const { values: options } = parseArgs({
  options: {
    runs: { type: 'string', default: '21' },
    real: { type: 'string', multiple: true },
    peer: { type: 'string' },
    only: { type: 'string' },
  },
});
const root = mkdtempSync(join(tmpdir(), 'rulevet-bench-'));
// Bare, since certificate settings alone can double Node's start.
const env = { PATH: process.env.PATH, HOME: root, USERPROFILE: root };
const runs = Number(options.runs);
const fewRuns = Math.ceil(runs / 3);

const NODE = { args: ['-e', '0'] };
const staged = (cwd) => ({ cwd, args: [CLI, 'check', '--staged'] });
const check = (cwd) => ({ cwd, args: [CLI, 'check', '--format', 'json'] });

function row(work, ms, baseline, baselineMs, target) {
  const ratio = ms / baselineMs;
  console.log(
    `${work.padEnd(44)} ${ms.toFixed(0).padStart(6)} ms  ${ratio.toFixed(2).padStart(5)} x ${baseline} (${baselineMs.toFixed(0)} ms); target ${target}${ratio > target ? ' MISSED' : ''}`,
  );
}

function hook() {
  const works = [
    ['no rule affected', TEN_RULES, ADD_A_FILE, 3.5],
    ['the only rule staged', ONE_RULE, addALine(ONE_RULE, '.agents/rules/part-2.md'), 6],
    ['one of ten rules staged', TEN_RULES, addALine(TEN_RULES, '.agents/rules/part-2.md'), 6],
    ['a file and a script gone', TEN_RULES, TAKE_AWAY, 6],
  ];
  for (const [index, [work, rules, change, target]] of works.entries()) {
    const [small, huge] = [2000, 100_000].map((fileCount) =>
      stagedRepository(join(root, `hook-${index}-${fileCount}`), { fileCount, rules, change }, env),
    );
    const jobs = [NODE, staged(small), staged(huge)];
    const [node, usual, large] = interleaved(jobs, runs, env);
    row(`hook, 2,000 files, ${work}`, usual, 'node -e 0', node, target);
    row('  with 100,000 files', large, '2,000 files', usual, 3);
  }
}

function hookBeside(rules) {
  const [path] = middleSized(rules, 1);
  const count = Object.keys(rules).length;
  const cwd = stagedRepository(
    join(root, `beside-${count}`),
    { fileCount: 2000, rules, change: addALine(rules, path) },
    env,
  );
  const [node, ours] = interleaved([NODE, staged(cwd)], runs, env);
  row(`hook, one line beside ${count} real files`, ours, 'node -e 0', node, count > 10 ? 15 : 6);
}

function real() {
  if (!options.real)
    return console.log('Real files: pass --real FOLDER, and --peer with the script of the agentshield command.');
  const rules = realRules(options.real);
  hookBeside(Object.fromEntries(middleSized(rules, 10).map((path) => [path, rules[path]])));
  hookBeside(rules);
  const cwd = writeFiles(join(root, 'real'), rules);
  const label = `${Object.keys(rules).length} real files, ${(sizeOf(rules) / 1e6).toFixed(1)} MB`;
  const peer = options.peer && {
    cwd,
    args: [resolve(options.peer), 'scan', '--path', '.', '--format', 'json'],
    exitCodes: [0, 1, 2],
  };
  const [ours, theirs] = interleaved([check(cwd), ...(peer ? [peer] : [])], fewRuns, env);
  if (peer) row(`check, ${label}`, ours, 'agentshield', theirs, 0.7);
  else console.log(`check, ${label}: ${ours.toFixed(0)} ms`);
  console.log(`  peak memory ${peakMegabytes(check(cwd), env).toFixed(0)} MB; target 200`);
  writeFiles(cwd, { 'rulevet.json': '{ "checks": { "conflict": "off" } }' });
  console.log(`  with the conflict checks off ${interleaved([check(cwd)], fewRuns, env)[0].toFixed(0)} ms`);
}

function scale() {
  const sizes = [
    [200, 4000],
    [2000, 4000],
    [1, 200_000],
    [1, 2_000_000],
  ];
  const jobs = sizes.map(([files, size]) => check(generatedRules(join(root, `scale-${files}-${size}`), files, size)));
  const [few, many, small, large] = interleaved(jobs, fewRuns, env);
  row('check, 2,000 rule files', many, '200 files', few, 12);
  row('check, one file of 2 MB', large, '200 KB', small, 12);
}

function stall() {
  console.log('One hostile file, read by every agent, in a 512 MB heap; target 5,000 ms:');
  for (const [index, [name, files]] of Object.entries(STALLING_FILES).entries()) {
    const { cwd, args } = check(writeFiles(join(root, `stall-${index}`), files()));
    const { ms, stdout } = runNode({ cwd, args: ['--max-old-space-size=512', ...args] }, env);
    const isIncomplete = JSON.parse(stdout).findings.some((finding) => finding.check === 'scan/incomplete');
    console.log(
      `  ${name.padEnd(42)} ${ms.toFixed(0).padStart(6)} ms${isIncomplete ? '  scan/incomplete' : ''}${ms > 5000 ? '  MISSED' : ''}`,
    );
  }
}

try {
  for (const part of [hook, real, scale, stall]) if (part.name === (options.only ?? part.name)) part();
} finally {
  rmSync(root, { recursive: true, force: true });
}
