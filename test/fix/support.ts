import { lstatSync, readdirSync, readFileSync, readlinkSync } from 'node:fs';
import { join, sep } from 'node:path';
import { planFix } from '../../src/fix/plan.js';
import { memorySnapshot, type MemoryFiles } from '../../src/index.js';
import { TODAY } from '../support/analyze.js';

/** Plans a fix, and returns the files as they would then be. */
export async function fixFiles(files: MemoryFiles, unsafe = false) {
  const plan = await planFix({ project: memorySnapshot(files), today: TODAY, unsafe });
  const fixed = { ...files };
  for (const { before, after } of plan.files) {
    delete fixed[before.path];
    fixed[after.path] = after.encoding === 'utf-8' ? after.text : after.bytes;
  }
  return { ...plan, fixed, reasons: plan.declined.map(({ reason }) => reason).join('\n') };
}

/** All files and links below a folder, in the shape that `temporaryFolder` takes. */
export function readFolder(folder: string) {
  const entries = readdirSync(folder, { recursive: true, encoding: 'utf8' }).flatMap((entry) => {
    const [location, path] = [join(folder, entry), entry.replaceAll(sep, '/')];
    const stats = lstatSync(location);
    if (stats.isDirectory() || path.startsWith('.git/')) return [];
    return [[path, stats.isSymbolicLink() ? { symlink: readlinkSync(location) } : readFileSync(location, 'utf8')]];
  });
  return Object.fromEntries(entries);
}

export const rule = (header: string, body = '- Use tabs.') => `---\n${header}\n---\n${body}\n`;

export const filler = (length: number, word = 'alpha') => `${word} `.repeat(length).slice(0, length - 1) + '.';
