import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import * as core from '@actions/core';
import type { Analysis } from '../src/analyze/analyze.js';
import { EXIT, fileErrorCause, messageOf, RulevetError } from '../src/core/errors.js';
import { disarmCommands, visible } from '../src/core/escape.js';
import { fails, summarize, type Finding, type Summary } from '../src/core/finding.js';
import { once } from '../src/core/lazy.js';
import { Api } from '../src/github/api.js';
import { GitHubError } from '../src/github/failure.js';
import { hostFrom, type Host } from '../src/github/host.js';
import { listedFindings } from '../src/report/listed.js';
import { prose } from '../src/report/markdown-escape.js';
import { renderSarif } from '../src/report/sarif.js';
import { renderText } from '../src/report/text.js';
import { postReview } from '../src/review/post.js';
import { annotate } from './annotations.js';
import { Commits } from './commits.js';
import { readEvent, readRepository, type CommitEvent, type PullEvent } from './event.js';
import { readInputs, type Inputs } from './inputs.js';
import { judge } from './judge.js';
import { alwaysOnTable, summaryOf } from './summary.js';

function log(line: string): void {
  core.info(disarmCommands(visible(line)));
}

function setOutputs(summary: Summary): void {
  for (const [name, value] of Object.entries(summary)) core.setOutput(name, value);
}

/** The summary repeats what the log and the exit code say, so a runner without one changes no result. */
async function writeSummary(markdown: string): Promise<void> {
  try {
    await core.summary.addRaw(markdown).write();
  } catch (error) {
    log(`The job summary was not written: ${messageOf(error)}`);
  }
}

function writeSarif(path: string, analysis: Analysis): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
    // A pull request could have put a link there.
    rmSync(path, { force: true });
    writeFileSync(path, renderSarif([{ analysis }]), { flag: 'wx' });
  } catch (error) {
    throw new RulevetError(`cannot write the SARIF file ${path}: ${fileErrorCause(error)}`);
  }
}

/** With the scope `all`, old findings count as new ones. */
function inScope(analysis: Analysis, { scope }: Inputs): Analysis {
  if (scope === 'changed') return analysis;
  const findings = analysis.findings.map((one): Finding =>
    one.status === 'existing' ? { ...one, status: 'new' } : one,
  );
  return { ...analysis, findings, summary: summarize(findings), change: undefined };
}

/** A fork's pull request has no token that can write, and the annotations and the exit code do without one. */
async function tryToPost(host: Host, { branch, number }: PullEvent, analysis: Analysis): Promise<string> {
  try {
    if (host.token === undefined) throw new RulevetError('there is no token');
    if (number === undefined) throw new RulevetError('the event does not give the number of the pull request');
    const pull = { ...branch, number, repository: readRepository(process.env) };
    return `Review: ${await postReview(new Api(host, log), pull, analysis)}.`;
  } catch (error) {
    const status = error instanceof GitHubError ? error.status : undefined;
    const isDenied = host.token === undefined || status === 403 || status === 404;
    const hint = ' It needs the permission `pull-requests: write`, which runs for forks and Dependabot do not get.';
    return `The review was not posted: ${messageOf(error)}.${isDenied ? hint : ''}`;
  }
}

async function check(
  event: PullEvent | CommitEvent,
  inputs: Inputs,
  host: () => Host,
  commits: Commits,
): Promise<number> {
  const { analysis, basis } = await judge(event, inputs, commits);
  const table = alwaysOnTable(analysis.model, await analysis.change?.baseModel());
  const judged = inScope(analysis, inputs);
  const failOn = inputs.failOn ?? analysis.config.failOn;
  const failed = fails(judged.findings, failOn);
  // A notice that fails the run has to be shown.
  const verbose = failed && !fails(judged.findings, 'warning');

  log(basis);
  core.info(renderText([{ analysis: judged }], { verbose, color: false }));
  const notes = annotate(listedFindings(judged, verbose).filter(({ status }) => status === 'new'));
  if (inputs.review && event.kind === 'pull') notes.push(await tryToPost(host(), event, analysis));
  if (inputs.scope === 'all' && analysis.change) notes.push('The scope is `all`, so existing findings count too.');
  for (const note of notes) log(note);

  setOutputs(judged.summary);
  if (inputs.sarif !== '') writeSarif(resolve(commits.workspace, inputs.sarif), analysis);
  await writeSummary(summaryOf(analysis, judged, table, [basis, ...notes]));
  return failed ? EXIT.failed : EXIT.passed;
}

async function runEvent(env: NodeJS.ProcessEnv): Promise<number> {
  const inputs = readInputs();
  const event = readEvent(env);
  if (event.kind === 'deletion') {
    log('The branch or tag was deleted: there is nothing to check.');
    setOutputs(summarize([]));
    return EXIT.passed;
  }
  const host = once(() => hostFrom(env, inputs.token));
  const commits = new Commits(host, () => readRepository(env), resolve(env.GITHUB_WORKSPACE ?? '.'));
  try {
    return await check(event, inputs, host, commits);
  } finally {
    commits.removeClones();
  }
}

/** Runs the Action, and returns its exit code. */
export async function run(): Promise<number> {
  try {
    return await runEvent(process.env);
  } catch (error) {
    const cause = `${error instanceof RulevetError ? '' : 'internal error: '}${messageOf(error)}`;
    core.error(disarmCommands(visible(cause)), { title: 'rulevet could not run' });
    await writeSummary(`## rulevet could not run\n\n${prose(cause)}\n`);
    return EXIT.couldNotRun;
  }
}
