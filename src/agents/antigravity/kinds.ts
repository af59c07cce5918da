import { join } from '../../core/paths.js';
import type { Tree } from '../../source/tree.js';
import { NAMED, type Kind } from '../extras/kind.js';

/** Those without a dot count only at the root, since finding them further down takes a loop over all paths. */
const FOLDERS = ['.agents', '.agent', '/_agents', '/_agent'];

function inPlugins(part: string): (tree: Tree) => string[] {
  const folders = FOLDERS.map((folder) => join(folder.replace('/', ''), 'plugins'));
  return (tree) => folders.flatMap((folder) => tree.peek(folder).map((name) => join(folder, name, part)));
}

export const ANTIGRAVITY_KINDS: readonly Kind[] = [
  ...FOLDERS.flatMap((folder): Kind[] => [
    { role: 'command', at: `${folder}/workflows/*.md`, isBorrowed: true },
    { role: 'subagent', at: `${folder}/agents/*.md`, isBorrowed: true },
  ]),
  { ...NAMED, at: '/_agents/rules/*.md', isBorrowed: true },
  { ...NAMED, at: '/_agent/rules/*.md', isBorrowed: true },
  { ...NAMED, at: 'rules/*.md', find: inPlugins('rules'), isBorrowed: true },
  { role: 'subagent', at: 'agents/*.md', find: inPlugins('agents'), isBorrowed: true },
];
