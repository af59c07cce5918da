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
