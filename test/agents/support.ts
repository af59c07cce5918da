import type { MemoryFiles } from '../../src/index.js';
import { analyzeFiles, findingsOf, type Surroundings } from '../support/analyze.js';

export const BODY = '- Validate every request body.\n';
export const SOURCES = { 'src/api/users.ts': '', 'src/ui/button.tsx': '', 'app/[id]/page.tsx': '' };

export const rule = (header: string, body = BODY) => `---\n${header}\n---\n\n${body}`;
export const textOf = (length: number) => 'Keep it short. '.repeat(length / 15 + 1).slice(0, length - 1) + '.';

/** The load findings as "check severity", in order. */
export async function verdicts(files: MemoryFiles, surroundings?: Surroundings) {
  return (await findingsOf('load/', files, surroundings)).map(({ check, severity }) => `${check.slice(5)} ${severity}`);
}

export async function filesOf(id: string, files: MemoryFiles, surroundings?: Surroundings) {
  const { model } = await analyzeFiles(files, surroundings);
  return model.agents.find(({ agent }) => agent.id === id)!.files;
}

export async function inUse(files: MemoryFiles, surroundings?: Surroundings) {
  const { model } = await analyzeFiles(files, surroundings);
  return model.agents.filter((agent) => agent.inUse).map(({ agent }) => agent.id);
}
