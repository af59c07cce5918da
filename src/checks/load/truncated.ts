import type { Check } from '../check.js';
import { longText } from './examples.js';
import { faultsOf } from './faults.js';

export const truncated: Check = {
  id: 'load/truncated',
  summary: 'An agent cuts off the end of a file, or removes part of it.',
  why: "Agents cut in their own units and without a word: Snotra a rule after 20,000 characters and its memory after 8,000, Antigravity after 24,000 bytes, and Codex once a folder's chain of AGENTS.md files has used 32,768 bytes. It is an error where the cut is certain, and a warning where it depends on the model, is not documented, or follows from the cut of a file above.",
  remedy: 'Shorten the file, or split it into rules that load when they are needed.',
  examples: () => ({
    wrong: { files: { 'AGENTS.md': longText(33_000) } },
    right: { files: { 'AGENTS.md': longText(100) } },
  }),
  run: faultsOf('load/truncated'),
};
