import { resolve } from 'node:path';
import { Command, InvalidArgumentError, Option } from 'commander';
import { AGENTS } from './agents.mjs';

function addSeed(text, seeds = []) {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError('It must be a whole number.');
  return [...seeds, Number(text)];
}

export function readOptions() {
  const live = ['record', 'newest', 'seed', 'installDir'];
  return new Command('npm run oracle --')
    .description(
      'Compares what rulevet predicts with what the real agents send. Exits 1 on a difference, 2 on a failure.',
    )
    .addOption(new Option('--agent <id...>', 'only these agents').choices(Object.keys(AGENTS)))
    .option('--project <name...>', 'only these projects')
    .option('--seed <number...>', 'only the projects that these seeds give', addSeed)
    .option('--install-dir <folder>', 'keep the installed agents here, and reuse them', (path) => resolve(path))
    .option('--newest', 'run the newest versions, and not the pinned ones')
    .addOption(new Option('--record', 'store what is observed in test/oracle/recordings').conflicts(['newest', 'seed']))
    .addOption(new Option('--replay', 'take the recordings, and run no agent').conflicts(live))
    .exitOverride(({ exitCode }) => process.exit(exitCode && 2))
    .parse()
    .opts();
}
