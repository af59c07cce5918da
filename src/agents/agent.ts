import type { Config } from '../config/config.js';
import type { Draft } from '../core/finding.js';
import type { Span } from '../core/place.js';
import type { Document } from '../document/document.js';
import type { Tree } from '../source/tree.js';
import type { Kind, PluginFormat } from './extras/kind.js';
import type { GlobScope } from './globs/scope.js';
import type { SkillFormat } from './skills/format.js';

export type Mode = 'always' | 'paths' | 'on-demand' | 'manual' | 'not-loaded';

/** `rule`: in a rules folder. `context`: AGENTS.md and its like. `import`: pulled in by another file. */
export type RuleRole = 'rule' | 'context' | 'import' | 'skill' | 'memory';

/**
 * Text that reaches a model without being a rule. `command` covers prompt files and workflows that a person calls.
 * `instructions` is a file that a setting or a plugin brings in, and `document` one that a rule sends the agent to.
 */
const EXTRA_ROLES = [
  'command',
  'subagent',
  'workflow',
  'output-style',
  'agent-memory',
  'system-prompt',
  'review-rules',
  'settings',
  'ignore-list',
  'tasks',
  'instructions',
  'document',
] as const;

export type ExtraRole = (typeof EXTRA_ROLES)[number];

export type Role = RuleRole | ExtraRole;

/** Such a file is checked for what it hides and asks, and takes no part in conflicts, duplicates or budgets. */
export function isExtra({ role }: Pick<AgentFile, 'role'>): boolean {
  return EXTRA_ROLES.some((extra) => extra === role);
}

/** One file as one agent treats it. All that depends on its header is worked out when first read. */
export interface AgentFile {
  /** The path by which the agent reaches it, with `~/` for home files. The document has the real one. */
  readonly path: string;
  readonly document: Document;
  readonly role: Role;
  readonly mode: Mode;
  /** What the model is sent: header removed, comments stripped and cuts applied, as this agent does. */
  readonly text: string;
  /** Why it is not loaded, or not in the mode its author asked for. */
  readonly reason?: string;
  /** The agent's editor extension sends it, and its command line does not. Otherwise `mode` is the command line's. */
  readonly isEditorOnly?: boolean;
  /** A file that is loaded already under this path, which this one is a link to, or lies behind a link to. */
  readonly sameAs?: string;
  /** The description by which the agent decides to fetch it. */
  readonly description?: string;
  /** For mode `paths`: the globs as written, which are relative to `folder`. */
  readonly globs?: readonly string[];
  /** The project folder that a nested file applies to; absent at the root. */
  readonly folder?: string;
  /** For mode `paths`: whether touching this project path sends the file, by the agent's own matcher. */
  readonly matches?: (path: string) => boolean;
  /** The globs with their places and their dialect, for the glob checks. */
  readonly globScope?: GlobScope;
  /** Comments that this agent removes before sending, as spans of the document. */
  readonly stripped?: readonly Span[];
  readonly importedBy?: AgentFile;
  /** Where the file is data, such as TOML or JSON: the strings in it that are sent, as its parser gives them. */
  readonly values?: readonly string[];
  /** Those of the values that the `risk/` checks judge, where that is not all of them. */
  readonly orders?: readonly string[];
}

export interface Budget {
  readonly label: string;
  readonly used: number;
  readonly limit: number;
  readonly unit: 'characters' | 'bytes' | 'tokens' | 'files';
}

export type Advice = Pick<Draft, 'help' | 'repair'>;

export interface LoadFault extends Draft {
  /** Takes the place of `help` and `repair` when another agent in use loads the same file as a rule. */
  readonly whenShared?: Advice;
}

/** What one agent does with a project and a home folder. */
export interface Loading {
  /** In the order of loading, with the files it passes over as `not-loaded`. */
  readonly files: readonly AgentFile[];
  readonly budgets: readonly Budget[];
  /** What goes wrong on the way. The `load/` checks report it for agents in use. Worked out when first read. */
  readonly faults: readonly LoadFault[];
  /** Whether the project has files that are this agent's own. */
  readonly inUse: boolean;
  /** The same for the home folder. */
  readonly isAtHome: boolean;
}

export interface LoadContext {
  readonly project: Tree;
  /** Empty when global rules are switched off. */
  readonly home: Tree;
  readonly hasHome: boolean;
  readonly config: Config;
}

/** Which of two rules that disagree an agent follows, each as a clause. Where it says nothing, neither wins. */
export interface Precedence {
  /** A project's rule against one in the home folder. */
  readonly home?: string;
  /** A project's rule against one that is given with `--global`. */
  readonly shared?: string;
  /** Two rules of the project that apply to different folders. */
  readonly nested?: string;
  /** Two rules of the project that apply to the same folder. */
  readonly sameFolder?: string;
}

export interface Agent {
  readonly id: string;
  readonly name: string;
  /** Where it looks in a project, for people and for the folder walk. Folders end in a slash. */
  readonly places: readonly string[];
  readonly precedence?: Precedence;
  /** Its files are found and checked, but what it makes of them is not predicted. */
  readonly isOnlyFound?: boolean;
  /** The files besides rules whose text it sends. */
  readonly kinds?: readonly Kind[];
  /** The name of a file that it takes from every folder, and may send while it works in another. */
  readonly gathers?: string;
  /** Pages for people that it sends where it is in use. They are only searched for invisible text. */
  readonly pages?: readonly string[];
  readonly plugins?: PluginFormat;
  /** Its own folder of skills, for the files there that are out of place. */
  readonly skillsFolder?: string;
  readonly skills?: SkillFormat;
  /** False while it leaves out the project's own settings, and so all of its `kinds`. */
  readonly trusts?: (context: LoadContext) => boolean;
  /**
   * Runs again after each fetch, and on every commit: keep it cheap, and leave costly work to `derive` or a check.
   * `hasOtherSign` says that the configuration, or a file of one of its `kinds`, shows it to be in use.
   */
  load(context: LoadContext, hasOtherSign: boolean): Loading;
}
