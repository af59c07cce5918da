// Runs pairs.ts. The analyzer loads its libraries with `require`, so it has to be bundled first.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildSync } from 'esbuild';

const scratch = mkdtempSync(join(tmpdir(), 'rulevet-conflicts-'));
try {
  const outfile = join(scratch, 'pairs.cjs');
  buildSync({
    entryPoints: [join(import.meta.dirname, 'pairs.ts')],
    outfile,
    bundle: true,
    platform: 'node',
    logLevel: 'error',
  });
  process.exitCode = spawnSync(process.execPath, [outfile, ...process.argv.slice(2)], { stdio: 'inherit' }).status ?? 1;
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
