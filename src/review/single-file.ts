// One file as a project of its own, so that nothing beside it is read.
import { realpathSync } from 'node:fs';
import { basename, dirname, resolve, sep } from 'node:path';
import { loadModel } from '../agents/model/model.js';
import { agentFolders } from '../agents/runs/by-agent/index.js';
import { analyze, type Analysis, type AnalyzeOptions } from '../analyze/analyze.js';
import { DEFAULT_CONFIG } from '../config/config.js';
import { RulevetError } from '../core/errors.js';
import { checkedFiles } from '../report/view.js';
import { DiskSnapshot } from '../source/disk.js';
import { memorySnapshot, type MemoryFiles } from '../source/memory.js';
import type { DocumentCache } from '../source/tree.js';

/** These would report the files beside it as missing. */
const WITHOUT_NEIGHBOURS = { 'load/import': 'off', 'load/glob-unmatched': 'off', drift: 'off' } as const;

/** A file's path from the agent's folder that it lies in, or else its name; and the folder where that starts. */
export function placeAlone(file: string): { root: string; path: string } {
  const parts = resolve(file).split(sep);
  const from = parts.slice(0, -1).findLastIndex((name) => agentFolders().includes(name.toLowerCase()));
  return { root: resolve(parts.slice(0, from).join(sep) + sep), path: parts.slice(from).join('/') };
}

/** The places from which agents would read a file with this ending, once somebody has installed it. */
function likelyPlaces(path: string): string[] {
  const stem = basename(path).replace(/(?<=.)\.\w+$/, '');
  if (/\.jsonc?$/i.test(path)) return ['.claude/settings.json', '.mcp.json', 'opencode.json'];
  if (/\.toml$/i.test(path)) return ['.codex/config.toml', `.gemini/commands/${stem}.toml`];
  return ['AGENTS.md', `.claude/commands/${stem}.md`];
}

function readBytes(file: string): Uint8Array {
  const real = realpathSync(file);
  const content = new DiskSnapshot(dirname(real)).read(basename(real));
  if ('problem' in content) throw new RulevetError(`cannot check ${file}: ${content.problem}`);
  return content.bytes;
}

export async function analyzeAlone(
  file: string,
  inputs: Pick<AnalyzeOptions, 'home' | 'global' | 'today'>,
  cache: DocumentCache,
): Promise<Analysis> {
  const { path } = placeAlone(file);
  const own: MemoryFiles = { [path]: readBytes(file) };
  const isRead =
    checkedFiles(await loadModel({ project: memorySnapshot(own), config: DEFAULT_CONFIG, cache })).length > 0;
  // Links keep the file's own name in the findings.
  const places = isRead ? [] : likelyPlaces(path);
  const links = places.map((place) => [place, { symlink: '../'.repeat(place.split('/').length - 1) + path }] as const);
  const project = memorySnapshot({ ...Object.fromEntries(links), ...own });
  const checks = isRead ? WITHOUT_NEIGHBOURS : ({ load: 'off', upkeep: 'off', drift: 'off' } as const);
  const analysis = await analyze({ ...inputs, project, config: { checks } }, cache);
  const findings = analysis.findings.map((finding) => ({
    ...finding,
    agents: isRead ? finding.agents : [],
    related: finding.related.filter((place) => !places.includes(place.path)),
    // `fix` works on a project.
    repair: undefined,
  }));
  return { ...analysis, findings };
}
