import { tuneEngine } from '../core/engine.js';
import { describeError, EXIT } from '../core/errors.js';
import { disarmCommands, visible } from '../core/escape.js';
import { runCheck } from './check.js';

async function run(args: readonly string[]): Promise<number> {
  // Every commit runs exactly this, and should not pay for loading the argument parser.
  if (args.length === 2 && args[0] === 'check' && args[1] === '--staged') {
    return runCheck('.', { staged: true, format: 'text', verbose: false, useHome: true, globalPaths: [] });
  }
  tuneEngine();
  const { runProgram } = await import('./program.js');
  return runProgram(args);
}

async function main(): Promise<void> {
  try {
    const exitCode = await run(process.argv.slice(2));
    process.exitCode ??= exitCode;
  } catch (error) {
    process.stderr.write(disarmCommands(`rulevet: ${visible(describeError(error))}\n`));
    process.exitCode = EXIT.couldNotRun;
  }
}

void main();
