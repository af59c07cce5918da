import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileErrorCause, RulevetError } from '../core/errors.js';
import { disarmCommands, visible } from '../core/escape.js';
import { once } from '../core/lazy.js';
import { count } from '../core/words.js';
import { Api } from '../github/api.js';
import { hostFrom } from '../github/host.js';
import { reviewAll } from '../review/bot.js';
import { placeAlone } from '../review/single-file.js';
import { isFile, relativePath } from '../source/disk.js';
import { operatorInputs } from './global-rules.js';
import type { SharedOptions } from './options.js';
import { printResults } from './output.js';

export interface ReviewOptions extends SharedOptions {
  readonly post?: boolean;
  readonly openPrs?: boolean;
  readonly targets?: string;
  readonly concurrency: string;
}

const MAX_CONCURRENCY = 32;
const CLEAR_LINE = '\r\u001B[K';

function parseConcurrency(text: string): number {
  if (/^[1-9]\d*$/.test(text) && Number(text) <= MAX_CONCURRENCY) return Number(text);
  throw new RulevetError(`--concurrency takes a whole number from 1 to ${MAX_CONCURRENCY}, not "${text}"`);
}

/** One target a line. A `#` opens a comment only at the start of a line or after a blank. */
function readTargets(file: string): string[] {
  try {
    const lines = readFileSync(file, 'utf8').split('\n');
    return lines.map((line) => line.replace(/(?:^|\s)#.*/s, '').trim()).filter((line) => line !== '');
  } catch (error) {
    throw new RulevetError(`cannot read the targets in ${file}: ${fileErrorCause(error)}`);
  }
}

const onTerminal = (): boolean => process.stderr.isTTY && process.env.TERM !== 'dumb';

function note(text: string): void {
  process.stderr.write(`${onTerminal() ? CLEAR_LINE : ''}${disarmCommands(`rulevet: ${visible(text)}\n`)}`);
}

function showProgress(done: number, total: number): void {
  if (onTerminal()) process.stderr.write(CLEAR_LINE + (done < total ? `${count(done)} of ${count(total)} done` : ''));
}

/** Makes the paths of a single folder or file clickable. */
function pathPrefixFor([only, ...others]: readonly string[]): string | undefined {
  if (only === undefined || others.length > 0 || !existsSync(only)) return undefined;
  return relativePath(isFile(only) ? placeAlone(only).root : resolve(only));
}

export async function runReview(named: string[], options: ReviewOptions): Promise<number> {
  const { post = false, openPrs = false, format } = options;
  const concurrency = parseConcurrency(options.concurrency);
  if (named.length === 0 && options.targets === undefined)
    throw new RulevetError('name a folder, git URL, owner/repo, owner/repo#N or pull request URL, or use --targets');
  const targets = [...named, ...(options.targets === undefined ? [] : readTargets(options.targets))];
  // A reader that has had enough must not cut a run short between a clone and its removal.
  process.stderr.on('error', () => undefined);

  const token = [process.env.GITHUB_TOKEN, process.env.GH_TOKEN].find(Boolean);
  const api = once(() => new Api(hostFrom(process.env, token), note));
  if (post && api().host.token === undefined) throw new RulevetError('--post needs GITHUB_TOKEN or GH_TOKEN');
  const preview = format === 'markdown';
  const inputs = operatorInputs(options);

  if (targets.length === 0) note('there are no targets');
  const keepFiles = format === 'html';
  const bot = { api, inputs, post, preview, openPrs, concurrency, keepFiles, onNote: note, onProgress: showProgress };
  return printResults(await reviewAll(targets, bot), options, { pathPrefix: pathPrefixFor(targets) });
}
