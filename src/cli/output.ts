import { isatty } from 'node:tty';
import { errorCode, EXIT, fileErrorCause } from '../core/errors.js';
import { disarmCommands, visible } from '../core/escape.js';
import { fails } from '../core/finding.js';
import { once } from '../core/lazy.js';
import { plural } from '../core/words.js';
import { render, type RenderOptions, type TargetResult } from '../report/report.js';
import type { SharedOptions } from './options.js';

const STDOUT = 1;

export function useColor(): boolean {
  return isatty(STDOUT) && !process.env.NO_COLOR && process.env.TERM !== 'dumb';
}

// A reader that has had enough, such as `head`, is no failure: the exit code stays the check's.
const stdout = once(() =>
  process.stdout.on('error', (error) => {
    if (errorCode(error) === 'EPIPE') return;
    process.stderr.write(`rulevet: cannot write the output: ${fileErrorCause(error)}\n`);
    process.exitCode = EXIT.couldNotRun;
  }),
);

export function print(text: string): void {
  if (text !== '') stdout().write(text);
}

/** Prints plain lines that may hold repository text. */
export function printLines(lines: readonly string[]): void {
  print(disarmCommands(lines.map((line) => `${visible(line)}\n`).join('')));
}

/** What Markdown leaves out still counts for the exit code, so the operator has to hear of it. */
function notePrivate(results: readonly TargetResult[]): void {
  const { length } = results
    .flatMap(({ analysis }) => analysis?.findings ?? [])
    .filter(({ isPrivate, status }) => isPrivate && status === 'new');
  if (length === 0) return;
  process.stderr.write(
    `rulevet: Markdown leaves out what rests on your home folder; --format text --verbose lists ${plural(length, 'more finding')}.\n`,
  );
}

/** Prints the results in the chosen format, and returns the exit code. */
export async function printResults(
  results: readonly TargetResult[],
  { format, failOn, verbose }: SharedOptions,
  { quiet = false, pathPrefix }: Pick<RenderOptions, 'quiet' | 'pathPrefix'> = {},
): Promise<number> {
  const failing = results.filter(
    ({ analysis }) => analysis && fails(analysis.findings, failOn ?? analysis.config.failOn),
  );
  // A notice that fails the run has to be shown, or the user would be stopped without a word.
  const failsOnNotices = failing.some(({ analysis }) => analysis && !fails(analysis.findings, 'warning'));
  print(
    await render(format, results, {
      verbose: verbose || failsOnNotices,
      color: useColor(),
      quiet: quiet && !verbose,
      pathPrefix,
    }),
  );
  if (format === 'markdown') notePrivate(results);
  if (results.some(({ error }) => error !== undefined)) return EXIT.couldNotRun;
  return failing.length > 0 ? EXIT.failed : EXIT.passed;
}
