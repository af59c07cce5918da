import type { Config } from '../../config/config.js';
import { nameOf } from '../../core/paths.js';
import type { Document } from '../../document/document.js';
import type { SharedRules } from '../../source/shared-rules.js';
import type { Snapshot } from '../../source/snapshot.js';
import { Tree, type DocumentCache } from '../../source/tree.js';
import type { AgentFile } from '../agent.js';
import { readAnyRule } from '../any-rule.js';
import { agentFile } from '../loading/agent-file.js';

const RULE_FILE = /\.(?:md|mdc|markdown|txt)$|^\.\w{1,20}rules$/i;

/** One for each document, however many sources name it. */
function sharedRule(document: Document): AgentFile {
  return agentFile(document.path, document, 'rule', () => document.derive(readAnyRule));
}

/** The rules that a configuration's `global` names inside a repository. */
export function sharedRulesIn(snapshot: Snapshot, { global }: Config): SharedRules[] {
  return global.map((path) => ({ snapshot, path }));
}

/** The file itself, or the rule files below the folder. */
export function sharedPaths(tree: Tree, path: string): string[] {
  return tree.isFolder(path) ? tree.walk(path).filter((entry) => RULE_FILE.test(nameOf(entry))) : [path];
}

export function loadSharedRules(
  { snapshot, path = '', label = '' }: SharedRules,
  cache: DocumentCache,
): { tree: Tree; files: AgentFile[] } {
  const tree = new Tree(snapshot, 'shared', cache, label);
  return { tree, files: sharedPaths(tree, path).flatMap((entry) => tree.open(entry)?.derive(sharedRule) ?? []) };
}
