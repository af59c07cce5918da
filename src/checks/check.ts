import type { Model, RuleFile } from '../agents/model/model.js';
import type { Config } from '../config/config.js';
import type { Draft, Finding } from '../core/finding.js';
import type { CheckId } from '../core/ids.js';
import type { MemoryFiles } from '../source/memory.js';
import type { Snapshot } from '../source/snapshot.js';
import type { Focus } from './focus.js';

export interface CheckContext {
  readonly model: Model;
  readonly config: Config;
  /** YYYY-MM-DD. */
  readonly today: string;
  /** The project before the change, which tells what is gone from what was never there. */
  readonly before?: Snapshot;
  /** The paths that a change adds, removes or edits, rule or not. */
  readonly changed?: readonly string[];
  /** Present when only a change's new findings are wanted. `inspect` then runs on the files in it alone. */
  readonly focus?: Focus;
}

/** The other side of a change. */
export interface Change {
  readonly base: Snapshot;
  /** Loads the base, which most runs never need. */
  baseModel(): Promise<Model>;
  /** Whether a project path was added, removed or altered. */
  touches(path: string): boolean;
  /** False when the change is judged by its base's configuration, which it then must not weaken. */
  readonly approved: boolean;
}

/** A tiny project. A test runs every example, on 2026-12-25, and `explain` and the docs print it. */
export interface Example {
  readonly files: MemoryFiles;
  readonly home?: MemoryFiles;
  /** The project before the change, for a check that judges one. */
  readonly base?: MemoryFiles;
}

/** A check is data and one function. It returns findings and prints nothing. */
export interface Check {
  readonly id: CheckId;
  /** What it means, in one line. */
  readonly summary: string;
  /** Why it matters, and how its severity is set. */
  readonly why: string;
  /** What to do about it. */
  readonly remedy: string;
  /** `wrong` gets a finding of this check and `right` none. A function, so that a run does not build them. */
  examples(): { readonly wrong: Example; readonly right: Example };
  /** Looks at one file. If it throws, that file is reported as unchecked and the others are still checked. */
  inspect?(file: RuleFile, context: CheckContext): Iterable<Draft>;
  /** Looks at the model as a whole. */
  run?(context: CheckContext): Iterable<Draft>;
  /** Like `run`, for a check that has to fetch files which no agent reads. */
  search?(context: CheckContext): Promise<Draft[]>;
  /** Looks at a change itself, when there is one. What it returns is always new. */
  judge?(change: Change, context: CheckContext): Promise<Draft[]>;
  /** Looks at what the other checks found. */
  audit?(findings: readonly Finding[], context: CheckContext): Iterable<Draft>;
}
