import { withMarkers } from '../project.mjs';
import * as claude from './claude.mjs';
import * as cline from './cline.mjs';
import * as codex from './codex.mjs';
import * as copilot from './copilot.mjs';
import * as gemini from './gemini.mjs';
import * as opencode from './opencode.mjs';
import * as qwen from './qwen.mjs';
import { seededProject } from './seeded.mjs';

const BY_AGENT = { claude, cline, codex, copilot, gemini, opencode, qwen };
const RECORDED_SEEDS = [1, 2, 3];

export const writtenProjects = (id) => BY_AGENT[id].written.map(withMarkers);

/** The projects that these seeds give for an agent; without seeds, all that are recorded. */
export function projectsOf(id, seeds) {
  if (!seeds) return [...writtenProjects(id), ...projectsOf(id, RECORDED_SEEDS)];
  return seeds.map((seed) => withMarkers(seededProject(BY_AGENT[id].dialect, seed)));
}
