import { unique } from '../../../core/collections.js';
import { placesOf } from '../../extras/places.js';
import { AGENTS } from '../../index.js';
import type { AgentRuns } from '../run.js';
import { claude } from './claude.js';
import { codex } from './codex.js';
import { copilot } from './copilot.js';
import { cursor } from './cursor.js';
import { gemini, qwen } from './gemini.js';
import { kilo, opencode } from './opencode.js';
import { OTHERS } from './others.js';

export const AGENT_RUNS: readonly AgentRuns[] = [
  claude,
  cursor,
  copilot,
  codex,
  gemini,
  qwen,
  opencode,
  kilo,
  ...OTHERS,
];

/** The names of the folders in which agents keep their files, such as `.claude`. */
export function agentFolders(): string[] {
  const places = [
    ...AGENTS.flatMap(placesOf),
    ...AGENT_RUNS.flatMap(({ files }) => files.flatMap(({ paths }) => paths)),
  ];
  const folders = unique(places.flatMap((place) => /^\.[^/]+(?=\/)/.exec(place)?.[0] ?? []));
  // Only a few of its settings are for an agent.
  return folders.filter((name) => name !== '.devcontainer');
}
