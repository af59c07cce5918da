#!/usr/bin/env node
// The `rulevet` command. It runs the split bundle through the code cache, and fills that cache.
import { readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { compileCached, storeCompiled } from './code-cache.js';

interface Part {
  exports: unknown;
}

type Wrapper = (exports: unknown, require: (id: string) => unknown, module: Part) => void;

/** Only `review` loads it, and then waits for the network. */
const NOT_WORTH_CACHING = 'client.cjs';

const builtin = createRequire(__filename);
const parts = new Map<string, Part>();
let isCacheComplete = true;

/** The parts require only one another and Node's own modules. */
function load(file: string): unknown {
  let part = parts.get(file);
  if (!part) {
    parts.set(file, (part = { exports: {} }));
    const { script, wasCached } = compileCached(file);
    if (!wasCached && !file.endsWith(NOT_WORTH_CACHING)) isCacheComplete = false;
    const run = script.runInThisContext() as Wrapper;
    run(part.exports, (id) => (id.startsWith('.') ? load(join(dirname(file), id)) : builtin(id)), part);
  }
  return part.exports;
}

function fillCache(): void {
  if (isCacheComplete) return;
  const { setFlagsFromString } = builtin('node:v8') as typeof import('node:v8');
  try {
    for (const folder of ['commands', 'libraries'].map((name) => join(__dirname, name))) {
      const names = readdirSync(folder).filter((name) => name.endsWith('.cjs') && name !== NOT_WORTH_CACHING);
      for (const name of names) storeCompiled(join(folder, name), setFlagsFromString);
    }
  } catch {
    // An installation that cannot be written to works the same, only slower.
  }
}

// The hook never writes, not even here.
if (!process.argv.includes('--staged')) process.once('beforeExit', fillCache);
load(join(__dirname, 'commands/main.cjs'));
