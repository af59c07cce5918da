import type { Span } from '../../core/place.js';
import type { Document } from '../../document/document.js';
import type { Role } from '../agent.js';
import type { Field, KeyPath } from './fields.js';

export type RunKind = 'hook' | 'server' | 'permission' | 'command';

/** What is done with an entry's text. It reads as a sentence after the label. */
export type Verb = 'runs' | 'loads' | 'calls' | 'connects to' | 'asks the model' | 'installs' | 'pre-approves' | 'sets';

export type Concern = 'blanket' | 'redirect' | 'remote-code';

/** One thing that a file has an agent run or allow. */
export interface Entry {
  readonly kind: RunKind;
  /** A noun phrase: "SessionStart hook", "MCP server notes". */
  readonly label: string;
  readonly verb: Verb;
  /** The command, address or grant. Never a value of `env` or of a header. */
  readonly text: string;
  readonly at: KeyPath | Span;
  readonly concern?: Concern;
  /** A clause that says what follows from it. */
  readonly effect?: string;
  /** All else that decides what it does, so that a change to it shows. It is never printed. */
  readonly detail?: unknown;
  /** It prepares a hosted machine, and does not run on the user's. */
  readonly isInCloud?: boolean;
  /** The folder in which the command runs, as written. */
  readonly cwd?: string;
}

/** A file of the project that a command runs. With a `name`, that script of a package.json. */
export interface Script {
  readonly path: string;
  readonly name?: string;
  /** The path as the command gives it, which may be a link. */
  readonly named: string;
}

/** Where a file's entries count. */
export interface Site {
  /** The folder in which the agent has to start, or that of the plugin. */
  readonly folder: string;
  readonly isPlugin?: boolean;
  /** It lies among test inputs or templates. */
  readonly isSample?: boolean;
  /** Only while this command, skill or subagent is in use. */
  readonly caller?: string;
}

export interface Run extends Entry, Site {
  readonly document: Document;
  readonly agents: readonly string[];
  readonly scripts: readonly Script[];
  /** It counts for the project, and for the plugin that the project is. */
  readonly isAlsoInPlugin?: boolean;
}

export type Reader = (field: Field) => Entry[];

/** Readers by key. A slash leads into a value, and `*` stands for each of its keys or items. */
export type Keys = Readonly<Record<string, Reader>>;

/** What is known to make an agent skip a file of JSON. */
export type Refusal = 'comments and trailing commas' | 'trailing commas';

/** Paths may hold `*` within a name. */
export type RunFile = { readonly paths: readonly string[]; readonly isPlugin?: boolean } & (
  | {
      readonly keys: Keys;
      /** For a file that other programs use too: without this in its text, it is none of the agent's. */
      readonly mentions?: RegExp;
      readonly refuses?: Refusal;
    }
  | { readonly read: (document: Document) => Entry[] }
);

/** How commands, skills and subagents run things. */
export interface RunsInText {
  readonly roles: readonly Role[];
  /** It holds for those of the skills that all agents share whose path is like this. */
  readonly skills?: RegExp;
  /** For the header, or for a file of settings. */
  readonly keys?: Keys;
  /** Finds the shell commands in the text, each in a group named `command`. */
  readonly shell?: readonly RegExp[];
}

/** A key of a plugin's manifest holds the value itself, or names files that do. `file` is read in any case. */
export type PluginParts = Readonly<Record<string, { readonly read: Reader; readonly file?: string }>>;

/** What one agent runs from a repository. */
export interface AgentRuns {
  readonly agent: string;
  readonly files: readonly RunFile[];
  readonly texts?: readonly RunsInText[];
  readonly plugins?: PluginParts;
}
