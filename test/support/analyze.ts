import { analyze } from '../../src/analyze/analyze.js';
import { memorySnapshot, type Config, type MemoryFiles } from '../../src/index.js';

export const TODAY = '2026-12-25';

export interface Surroundings {
  home?: MemoryFiles;
  base?: MemoryFiles;
  global?: MemoryFiles;
  config?: Partial<Config>;
}

export function analyzeFiles(files: MemoryFiles, { home, base, global, config }: Surroundings = {}) {
  return analyze({
    project: memorySnapshot(files),
    home: home && memorySnapshot(home),
    base: base && memorySnapshot(base),
    global: global && [{ snapshot: memorySnapshot(global), label: 'team' }],
    config,
    today: TODAY,
  });
}

/** The findings whose check starts with a prefix. */
export async function findingsOf(prefix: string, files: MemoryFiles, surroundings?: Surroundings) {
  const { findings } = await analyzeFiles(files, surroundings);
  return findings.filter(({ check }) => check.startsWith(prefix));
}
