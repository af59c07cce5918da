// The files whose statements about the project are held to it.
import type { Role } from '../../agents/agent.js';
import type { Model } from '../../agents/model/model.js';
import { SKILL_FILE } from '../../agents/skills/format.js';
import { unique } from '../../core/collections.js';
import { weaklyMemoized } from '../../core/lazy.js';
import { join, nameOf, parentOf, withParents } from '../../core/paths.js';
import type { Document } from '../../document/document.js';

/** Data, records of the past, and pages for people. */
const NO_INSTRUCTIONS: readonly Role[] = ['settings', 'agent-memory', 'document'];

const SAMPLE_FOLDER =
  /(?:^|\/)[._]{0,2}(?:[\w.-]{0,40}[._-])?(?:templates?|fixtures?|testdata|vendor|third.party|archived?)_{0,2}\//i;

const CHANGELOG = /(?:^|\/)(?:change(?:log|s)|history|release[_-]notes)\.md$/i;

export interface Rule {
  readonly document: Document;
  /** The folders from which its paths may start, nearest first. */
  readonly starts: readonly string[];
  /** The folder of the skill that it belongs to. */
  readonly skill?: string;
  /** A skill, command or subagent, which is often written for any project. */
  readonly isPortable: boolean;
}

/** A skill's further pages are often copied from elsewhere, paths and all. */
export function isAppendix({ document, skill }: Rule): boolean {
  return skill !== undefined && nameOf(document.path) !== SKILL_FILE;
}

/** The folder that a file speaks for: the one that holds it, or its agent's folder. */
export function projectFolderOf(path: string): string {
  return (
    withParents(path)
      .findLast((entry) => nameOf(entry).startsWith('.'))
      ?.replace(/\/?[^/]{1,255}$/, '') ?? parentOf(path)
  );
}

function findRules(model: Model): readonly Rule[] {
  const rules = new Map<Document, Rule>();
  for (const file of model.agents.flatMap(({ files, extras }) => [...files, ...extras])) {
    const { document, role } = file;
    if (document.scope !== 'project' || NO_INSTRUCTIONS.includes(role) || file.values) continue;
    if (SAMPLE_FOLDER.test(document.path) || model.isIgnored(document.path)) continue;
    if (CHANGELOG.test(document.path) && role !== 'command' && role !== 'rule') continue;
    const known = rules.get(document);
    const folders = [document.path, file.path].flatMap((path) => withParents(parentOf(path)));
    const skill = folders.find((folder) => model.project.snapshot.kind(join(folder, SKILL_FILE)));
    const isRule = skill === undefined && ['rule', 'context', 'import', 'memory', 'instructions'].includes(role);
    rules.set(document, {
      document,
      starts: unique([parentOf(document.path), ...(known?.starts ?? []), ...folders, '']),
      skill,
      isPortable: !isRule && known?.isPortable !== false,
    });
  }
  return [...rules.values()];
}

/** It asks for nothing that makes an agent parse a header, so that the hook can afford it on every commit. */
export const rulesOf = weaklyMemoized(findRules);
