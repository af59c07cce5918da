import type { Check } from '../check.js';
import { SNOTRA_RULE } from './examples.js';
import { faultsOf } from './faults.js';

function topics(length: number): Record<string, string> {
  return Object.fromEntries(
    Array.from({ length }, (_, index) => [`.agents/rules/topic-${index + 10}.md`, SNOTRA_RULE]),
  );
}

export const tooManyFiles: Check = {
  id: 'load/too-many-files',
  summary: 'A folder has more rule files than its agent reads.',
  why: 'Snotra sorts the names in a folder and reads the first 50. A new file can push out one that nobody touched. Each file that is left out is an error.',
  remedy: 'Join related rules with `rulevet merge`, or remove some.',
  examples: () => ({
    wrong: { files: topics(51) },
    right: { files: topics(50) },
  }),
  run: faultsOf('load/too-many-files'),
};
