import { existsSync, mkdirSync, readdirSync, readFileSync, rmdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import template from '../examples/workflows/rulevet.yml';
import { lazyCrypto } from '../src/core/lazy.js';

export const WORKFLOW_PATH = '.github/workflows/rulevet.yml';

/** The checksum lets any later release tell an untouched file from one that its owner has edited. */
function firstLine(body: string): string {
  return `# Written by rulevet init (${lazyCrypto().createHash('sha256').update(body).digest('hex').slice(0, 8)})\n`;
}

/** False when there is such a file already, which is never overwritten. */
export function writeWorkflow(top: string): boolean {
  const location = join(top, WORKFLOW_PATH);
  if (existsSync(location)) return false;
  mkdirSync(dirname(location), { recursive: true });
  writeFileSync(location, firstLine(template) + template, { flag: 'wx' });
  return true;
}

export function removeWorkflow(top: string): 'removed' | 'kept' | 'absent' {
  const location = join(top, WORKFLOW_PATH);
  if (!existsSync(location)) return 'absent';
  const text = readFileSync(location, 'utf8').replaceAll('\r\n', '\n');
  const body = text.slice(text.indexOf('\n') + 1);
  if (text !== firstLine(body) + body) return 'kept';
  rmSync(location);
  for (let folder = dirname(location); folder !== top && readdirSync(folder).length === 0; folder = dirname(folder))
    rmdirSync(folder);
  return 'removed';
}
