import { homedir } from 'node:os';
import { DiskSnapshot } from './disk.js';

/** Variables with which agents move their folder out of the home folder. */
const RELOCATIONS: Readonly<Record<string, string>> = {
  '.qwen': 'QWEN_HOME',
  '.claude': 'CLAUDE_CONFIG_DIR',
  '.codex': 'CODEX_HOME',
};

/** The user's home folder. It is never walked: only the places that agents name are read. */
export function homeSnapshot(
  folder: string = homedir(),
  env: Readonly<Record<string, string | undefined>> = process.env,
): DiskSnapshot {
  const relocated = new Map<string, string>();
  for (const [name, variable] of Object.entries(RELOCATIONS)) {
    const location = env[variable];
    if (location) relocated.set(name, location);
  }
  return new DiskSnapshot(folder, { followLinks: true, relocated });
}
