import { existsSync } from 'node:fs';
import { Command, CommanderError, Option } from 'commander';
import { EXIT, RulevetError } from '../core/errors.js';
import { didYouMean } from '../core/suggest.js';
import { VERSION } from '../core/version.js';
import type { AcceptOptions } from './accept.js';
import { runCheck, type CheckOptions } from './check.js';
import type { FixOptions } from './fix.js';
import type { InitOptions } from './init.js';
import type { MergeOptions } from './merge.js';
import { withSharedOptions, type SharedOptions } from './options.js';
import { print } from './output.js';
import type { ReviewOptions } from './review.js';
import type { ShowOptions } from './show.js';

/** Declares the commands. Each one's code is loaded only when it runs, and returns the exit code to `finish`. */
function createProgram(finish: (exitCode: number) => void): Command {
  const program = new Command('rulevet')
    .description('Checks the rule files of coding agents: what loads, what is hidden, what conflicts.')
    .version(VERSION, '-V, --version')
    .exitOverride()
    // The caller prints errors, in one line.
    .configureOutput({ writeOut: print, outputError: () => undefined })
    .addHelpText(
      'after',
      '\n`rulevet COMMAND --help` lists the options, such as --staged, --base, --format and --fail-on.\nExit codes: 0 nothing fails, 1 a new finding reaches --fail-on, 2 wrong usage or it could not run.',
    );

  withSharedOptions(
    program
      .command('check', { isDefault: true })
      .description('check a folder, a file, the staged change or a branch (the default)')
      .argument('[path]', 'the project, or one file', '.')
      .addOption(new Option('--staged', 'check the index against HEAD').conflicts('base'))
      .addOption(new Option('--home', 'check your own global rules, at full severity').conflicts(['staged', 'base']))
      .option('--base <ref>', "check HEAD against its merge base with this ref, under the ref's configuration"),
  ).action(async (folder: string, options: CheckOptions) => {
    finish(await runCheck(folder, options));
  });

  program
    .command('init')
    .description('install the pre-commit and pre-merge-commit hooks')
    .option('--workflow', "also write the GitHub Action's workflow")
    .option('--remove', 'take out what init added')
    .action(async (options: InitOptions) => {
      finish(await (await import('./init.js')).runInit(options));
    });

  withSharedOptions(
    program
      .command('show')
      .description('show what each agent is sent')
      .argument('[folder]', 'the project', '.')
      .option('--agent <id>', 'only this agent')
      .option('--for <path>', 'which rules apply when this file is touched')
      .option('--text', 'print the text that the model is sent')
      .addOption(
        new Option('--decisions', 'what the project decides, beside your own rules').conflicts([
          'agent',
          'for',
          'text',
        ]),
      ),
    ['text', 'json'],
  ).action(async (folder: string, options: ShowOptions) => {
    finish(await (await import('./show.js')).runShow(folder, options));
  });

  withSharedOptions(
    program
      .command('fix')
      .description('repair what has one right answer')
      .argument('[folder]', 'the project', '.')
      .option('--unsafe', "also translate another agent's keys, drop concealed comments and rename files")
      .option('--dry-run', 'print the diff and change nothing'),
    ['text', 'json'],
  ).action(async (folder: string, options: FixOptions) => {
    finish(await (await import('./fix.js')).runFix(folder, options));
  });

  withSharedOptions(
    program
      .command('merge')
      .description("move one file's rules into another, and remove it")
      .argument('<from>', 'the file that goes')
      .argument('<into>', 'the file that stays')
      .option('--force', 'merge even when the two apply in different situations')
      .option('--dry-run', 'print the diff and change nothing'),
    ['text'],
  ).action(async (from: string, into: string, options: MergeOptions) => {
    finish(await (await import('./merge.js')).runMerge(from, into, options));
  });

  withSharedOptions(
    program
      .command('review')
      .description("check somebody else's work against your own rules")
      .argument('[target...]', 'a folder, file, git URL, owner/repo, owner/repo#N or pull request URL')
      .option('--post', 'post one review on each pull request')
      .option('--open-prs', 'review the open pull requests of each repository')
      .option('--targets <file>', 'read more targets from a file, one a line')
      .option('--concurrency <number>', 'targets at a time', '4'),
  ).action(async (targets: string[], options: ReviewOptions) => {
    finish(await (await import('./review.js')).runReview(targets, options));
  });

  withSharedOptions(
    program
      .command('accept')
      .description('record findings that can stay, in rulevet.json')
      .argument('[fingerprint...]', 'as shown in brackets after a finding')
      .requiredOption('--reason <text>', 'why they can stay')
      .option('--all', 'accept every finding')
      .option('--path <path>', 'only findings in this file'),
    ['text'],
  ).action(async (fingerprints: string[], options: AcceptOptions) => {
    finish(await (await import('./accept.js')).runAccept(fingerprints, options));
  });

  withSharedOptions(
    program
      .command('explain')
      .description('describe a check, or list them all')
      .argument('[check]', 'such as hidden/comment'),
    ['text', 'json'],
  ).action(async (check: string | undefined, options: SharedOptions) => {
    finish((await import('./explain.js')).runExplain(check, options));
  });

  return program;
}

/** The position of the first argument that is neither an option nor an option's value, or -1. */
function findFirstWord(program: Command, args: readonly string[]): number {
  const takeValue = program.commands.flatMap(({ options }) => options.filter(({ required }) => required));
  for (let at = 0; at < args.length && args[at] !== '--'; at++) {
    if (!args[at]?.startsWith('-')) return at;
    if (takeValue.some(({ long }) => long === args[at])) at++;
  }
  return -1;
}

function commandNames(program: Command): string[] {
  return program.commands.map((command) => command.name());
}

/** `check` is the default, so a mistyped command would otherwise be reported as a missing folder. */
function rejectMistypedCommand(program: Command, word: string | undefined): void {
  const names = commandNames(program);
  if (word === undefined || !/^[a-z]+$/.test(word) || [...names, 'help'].includes(word) || existsSync(word)) return;
  throw new RulevetError(`"${word}" is neither a command nor a folder.${didYouMean(word, names)}`);
}

/** After an option, the parser would take a command for the folder of `check`. */
function withCommandFirst(program: Command, args: readonly string[]): readonly string[] {
  const at = findFirstWord(program, args);
  const word = args[at];
  rejectMistypedCommand(program, word);
  if (word === undefined || ![...commandNames(program), 'help'].includes(word)) return args;
  return [word, ...args.slice(0, at), ...args.slice(at + 1)];
}

/** Parses the arguments, runs the command that they name, and returns its exit code. */
export async function runProgram(args: readonly string[]): Promise<number> {
  let exitCode: number = EXIT.passed;
  const program = createProgram((code) => (exitCode = code));
  try {
    await program.parseAsync(withCommandFirst(program, args), { from: 'user' });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    // --help and --version end this way too.
    if (error.exitCode !== 0) throw new RulevetError(error.message.replace(/^error: /, '').replaceAll('\n', ' '));
  }
  return exitCode;
}
