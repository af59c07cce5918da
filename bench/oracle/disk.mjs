// A project on the disk, laid out alike for the agent and for rulevet.
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { receipt } from './project.mjs';

const FILLER = 'Keep it plain and keep it short, please.\n';

function expand(text, root) {
  return text.replaceAll('{{root}}', root).replace(/\{\{fill (\d+)\}\}/g, (_, size) => ''.padEnd(Number(size), FILLER));
}

function write({ files, reads = [], cwd = '', git = true }, root, home) {
  for (const folder of [join(root, cwd), home]) mkdirSync(folder, { recursive: true });
  for (const [path, content] of [
    ...reads.map((read, step) => [read, `${receipt(step)}\n`]),
    ...Object.entries(files),
  ]) {
    const location = path.startsWith('~/') ? join(home, path.slice(2)) : join(root, path);
    mkdirSync(dirname(location), { recursive: true });
    if (typeof content === 'string') writeFileSync(location, expand(content, root));
    else symlinkSync(content.symlink, location);
  }
  if (git) execFileSync('git', ['init', '--quiet', root], { env: { PATH: process.env.PATH, HOME: home } });
}

/** Gives `use` the project's folder, its home folder and the folder that holds both, and removes them afterwards. */
export async function onDisk(project, use) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'rulevet-oracle-')));
  const [root, home] = [join(folder, 'above/project'), join(folder, 'home')];
  try {
    write(project, root, home);
    return await use({ root, home, folder });
  } finally {
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}
