import { RulevetError } from '../core/errors.js';
import type { Document } from '../document/document.js';
import type { Snapshot } from '../source/snapshot.js';
import { withTree, type Tree } from '../source/tree.js';
import { CONFIG_FILE, DEFAULT_CONFIG, type Config } from './config.js';
import { parseConfig } from './parse.js';

/** The configuration file, or undefined when there is none. One that cannot be read must not pass for none. */
export async function openConfig(snapshot: Snapshot): Promise<Document | undefined> {
  const open = (tree: Tree): { tree: Tree; document: Document | undefined } => ({
    tree,
    document: tree.open(CONFIG_FILE),
  });
  const { tree, document } = await withTree(snapshot, open);
  if (document?.encoding === 'invalid')
    throw new RulevetError(`${CONFIG_FILE}: it is not valid UTF-8; save it as UTF-8.`);
  if (document || !tree.exists(CONFIG_FILE)) return document;
  const [problem = 'it is not a file inside the project'] = tree.unchecked.values();
  throw new RulevetError(`${CONFIG_FILE}: ${problem}.`);
}

export async function readConfig(snapshot: Snapshot): Promise<Config> {
  const document = await openConfig(snapshot);
  return document ? parseConfig(document.text) : DEFAULT_CONFIG;
}
