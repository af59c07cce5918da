import type { Document } from '../../document/document.js';
import type { Tree } from '../../source/tree.js';
import type { ExtraRole } from '../agent.js';
import type { Fields } from '../header/yaml.js';
import type { ListingDialect } from '../loading/listing.js';
import type { Fault } from '../loading/treatment.js';

/** A kind of file, besides rules, whose text an agent sends. */
export interface Kind {
  readonly role: ExtraRole;
  /**
   * A file, or `FOLDER/*.ENDING` or `FOLDER/*.{ONE,OTHER}` for the files at any depth of a folder. It counts below any
   * folder of the project, unless it starts with a slash. With `~/`, it lies in the home folder.
   */
  readonly at: string;
  /** For files that have no fixed place: finds them. `at` then only says what they are called. */
  readonly find?: (tree: Tree) => readonly string[];
  /** For a data file: the keys, at any depth, whose strings are sent. */
  readonly texts?: readonly string[];
  /** For a data file: the keys whose strings are paths or globs of files that are sent. */
  readonly files?: readonly string[];
  /** For a data file: the kind of the files that it names, where they are more than plain text. */
  readonly names?: Kind;
  /** For a data file: the keys whose strings are paths of further data files, each with their kind. */
  readonly includes?: Readonly<Record<string, Kind>>;
  /** For a data file: the keys that map such paths to `true`. */
  readonly locations?: readonly string[];
  /** For a data file: the keys whose strings are further folders in which the agent looks for its own files. */
  readonly folders?: readonly string[];
  /** For a data file: what the agent replaces in its keys and paths before it reads them. */
  readonly variable?: RegExp;
  /** For a data file: the files, beside its folder or further up, whose variables the agent puts in for `$NAME`. */
  readonly expandsFrom?: readonly string[];
  /** For a data file: the keys whose strings are paths from which the agent then takes its settings. */
  readonly moves?: readonly string[];
  /** For a data file: further folders, from its own, at which its paths may start. */
  readonly roots?: (fields: Fields) => readonly string[];
  /** For a data file: its `files` start at the folder in which the agent is started. */
  readonly startsAtSession?: boolean;
  /** For a data file: a key whose included files may attach others in turn, and how those are found. */
  readonly template?: { readonly key: string; readonly attaches: (document: Document) => readonly string[] };
  /** Finds the paths in it whose files are sent along. */
  readonly attaches?: (document: Document) => readonly string[];
  /** Which of those files may attach others in turn, by their paths. */
  readonly attachesFurther?: RegExp;
  /** It sends the file or folder in `@{PATH}`, which may lie in one of the `includeDirectories` of these settings. */
  readonly injectsWith?: string;
  /** Where a data file includes it, it may also be Markdown. */
  readonly mayBeProse?: boolean;
  /** The paths that it names start at the file's folder only, and not at the project's. */
  readonly startsAtFile?: boolean;
  /** Where the model is first sent only some of those strings: which. The others are checked all the same. */
  readonly first?: (fields: Fields, text: string) => string[];
  /** A header is sent as part of the text. */
  readonly isWhole?: boolean;
  /** For a Markdown file: how the agent reads it, and lists it to the model. */
  readonly listing?: ListingDialect;
  /** In a plugin: the key under which its manifest names further places. */
  readonly key?: string;
  /** Others use the place too, so it is no sign that this one is in use, and only its own `faults` count. */
  readonly isBorrowed?: boolean;
  /** What makes this agent pass over such a file, or over its header. */
  readonly faults?: (document: Document) => Fault[];
}

/** How an agent's plugins or extensions are laid out. All paths start at the folder of the plugin or marketplace. */
export interface PluginFormat {
  readonly manifests: readonly string[];
  readonly marketplaces?: readonly string[];
  readonly kinds: readonly Kind[];
  /** Where the manifest is optional: what a file in one of these folders holds if the project is a plugin. */
  readonly withoutManifest?: { readonly folders: readonly string[]; readonly sign: RegExp };
  /** The folder in which it expects skills. */
  readonly skills?: string;
}

/** The keys of a command or subagent that is written as TOML, YAML or JSON. */
export const PROMPT_KEYS = ['description', 'prompt'];
