// Compiling is a third of a commit's check, so V8's compiled code is kept beside the bundle. It holds no results.
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { Script } from 'node:vm';

const CACHE_FOLDER = '.cache';

function cacheOf(file: string): string {
  return join(dirname(file), CACHE_FOLDER, `${basename(file)}-${process.version}-${process.arch}`);
}

function compile(file: string, source: Buffer, cachedData?: Buffer): Script {
  return new Script(`(function (exports, require, module) {${source.toString()}\n})`, { filename: file, cachedData });
}

/** An entry starts with the source that it was made from, so a stale one can never be used. */
function cachedCode(file: string, source: Buffer): Buffer | undefined {
  try {
    const entry = existsSync(cacheOf(file)) ? readFileSync(cacheOf(file)) : undefined;
    const length = entry?.readUInt32LE();
    return length === source.length && entry?.subarray(4, 4 + length).equals(source)
      ? entry.subarray(4 + length)
      : undefined;
  } catch {
    return undefined;
  }
}

export function compileCached(file: string): { script: Script; wasCached: boolean } {
  const source = readFileSync(file);
  const cached = cachedCode(file, source);
  return { script: compile(file, source, cached), wasCached: cached !== undefined };
}

/** Stores all of a file's functions compiled, unless that is done. It throws where the folder cannot be written. */
export function storeCompiled(file: string, setFlags: (flags: string) => void): void {
  const source = readFileSync(file);
  if (cachedCode(file, source)) return;
  const entry = cacheOf(file);
  mkdirSync(dirname(entry), { recursive: true });
  writeFileSync(join(dirname(entry), '.gitignore'), '*\n');

  setFlags('--no-lazy');
  // Under its own name V8 would hand back the lazily compiled script that is running.
  const script = compile(entry, source);
  setFlags('--lazy');
  const length = Buffer.alloc(4);
  length.writeUInt32LE(source.length);
  const unfinished = `${entry}.${process.pid}`;
  try {
    writeFileSync(unfinished, Buffer.concat([length, source, script.createCachedData()]), { flush: true });
    renameSync(unfinished, entry);
  } finally {
    rmSync(unfinished, { force: true });
  }
}
