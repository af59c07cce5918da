import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { writeAtomically } from '../src/fix/write.js';

export type Outcome = 'created' | 'extended' | 'unchanged';

// Scripts are handled as Latin-1, so that every byte of the user's part comes back as it was.

export function readScript(location: string): string | undefined {
  return existsSync(location) ? readFileSync(location, 'latin1') : undefined;
}

export function rewriteScript(location: string, script: string): void {
  writeAtomically(existsSync(location) ? realpathSync(location) : location, Buffer.from(script, 'latin1'));
}

/** Text of ours, ready to stand in such a script. */
export function asScriptText(text: string): string {
  return Buffer.from(text).toString('latin1');
}

/** Whether some line that is no comment already runs the staged check. */
export function runsRulevet(script: string): boolean {
  return script
    .split('\n')
    .some((line) => !line.trimStart().startsWith('#') && line.includes('rulevet') && line.includes('--staged'));
}
