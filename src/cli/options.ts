import { InvalidArgumentError, Option, type Command } from 'commander';
import { FAIL_ON, type FailOn } from '../core/finding.js';
import { FORMATS, type Format } from '../report/report.js';

/** The options that say which rules apply besides the project's. */
export interface RuleOptions {
  /** The paths given with `--global`. */
  readonly globalPaths: readonly string[];
  /** False after `--no-global`. */
  readonly useHome: boolean;
  readonly today?: string;
}

export interface SharedOptions extends RuleOptions {
  readonly format: Format;
  readonly failOn?: FailOn;
  readonly verbose: boolean;
}

function parseDate(text: string): string {
  const time = Date.parse(`${text}T00:00:00Z`);
  if (!Number.isNaN(time) && new Date(time).toISOString().slice(0, 10) === text) return text;
  throw new InvalidArgumentError('Write a date as YYYY-MM-DD.');
}

/** Adds the options that all commands share. A command names the formats that it can print. */
export function withSharedOptions(command: Command, formats: readonly Format[] = FORMATS): Command {
  const globalPaths: string[] = [];
  command
    .addOption(new Option('--format <format>', 'output format').choices(formats).default('text'))
    .addOption(new Option('--fail-on <severity>', 'exit 1 from this severity on (default: error)').choices(FAIL_ON))
    .option('--global <path>', 'a file or folder of rules for every agent (repeatable)')
    .option('--no-global', "leave out the home folder's rules")
    .option('--today <date>', "today's date, as YYYY-MM-DD", parseDate)
    .option('--verbose', 'list notices, and old and accepted findings', false);
  // The parser would let either of these two undo the other, but they combine.
  command.setOptionValue('globalPaths', globalPaths).setOptionValue('useHome', true);
  command.on('option:global', (path: string) => globalPaths.push(path));
  command.on('option:no-global', () => command.setOptionValue('useHome', false));
  return command;
}
