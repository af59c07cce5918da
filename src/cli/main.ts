#!/usr/bin/env node
import { existsSync } from 'node:fs';
import { CommanderError, type Command } from 'commander';
import { messageOf, RulevetError } from '../errors.js';
import { disarmCommands, visible } from '../report/escape.js';
import { didYouMean } from '../suggest.js';
import { EXIT } from './output.js';
import { createProgram } from './program.js';

/** `check` is the default, so a mistyped command would otherwise be reported as a missing folder. */
function rejectMistypedCommand(program: Command, word: string | undefined): void {
  const names = program.commands.map((command) => command.name());
  if (word === undefined || !/^[a-z]+$/.test(word) || [...names, 'help'].includes(word) || existsSync(word)) return;
  throw new RulevetError(`"${word}" is neither a command nor a folder.${didYouMean(word, names)}`);
}

function describe(error: unknown): string {
  if (error instanceof RulevetError) return error.message;
  if (error instanceof CommanderError) return error.message.replace(/^error: /, '').replaceAll('\n', ' ');
  return `internal error: ${messageOf(error)}`;
}

async function main(): Promise<void> {
  try {
    const program = createProgram((exitCode) => (process.exitCode ??= exitCode));
    rejectMistypedCommand(program, process.argv[2]);
    await program.parseAsync();
  } catch (error) {
    if (error instanceof CommanderError && error.exitCode === 0) return;
    process.stderr.write(disarmCommands(`rulevet: ${visible(describe(error))}\n`));
    process.exitCode = EXIT.couldNotRun;
  }
}

void main();
