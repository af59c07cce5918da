import type { Document } from '../../document/document.js';
import type { Tree } from '../../source/tree.js';
import type { ExtraRole } from '../agent.js';
import type { Fields } from '../header/yaml.js';
import type { ListingDialect } from '../loading/listing.js';
import { readWhole, type Fault, type Reader } from '../loading/treatment.js';
import type { Mentions } from './attachments.js';
import type { Naming } from './naming.js';

/** A kind of file, besides rules, whose text an agent sends. */
export interface Kind {
  readonly role: ExtraRole;
  /**
   * A file, or `FOLDER/*.ENDING` or `FOLDER/*.{ONE,OTHER}` for the files at any depth of a folder. It counts below any
   * folder of the project, unless it starts with a slash. With `~/`, it lies in the home folder.
   */
  readonly at: string;
  /** For files that have no fixed place: finds them. `at` then gives the endings, and whether they count for the root. */
  readonly find?: (tree: Tree) => readonly string[];
  /** For a data file: the keys, at any depth, whose strings are sent. */
  readonly texts?: readonly string[];
  /** Its vendor keeps adding such keys, so prose under any other is checked too. That does not count as sent. */
  readonly hasMoreTexts?: boolean;
  /** In settings: the keys whose strings may be orders, where some of `texts` hold prohibitions. */
  readonly orders?: readonly string[];
  /** For a data file: how it names further files. */
  readonly names?: Naming;
  /** The paths in it whose files are sent along. */
  readonly attaches?: Mentions;
  /** Where the model is first sent only some of those strings: which. The others are checked all the same. */
  readonly first?: (fields: Fields, text: string) => string[];
  /** For a file that is neither data nor Markdown with a header. */
  readonly read?: Reader;
  /** For a Markdown file: how the agent reads it, and lists it to the model. */
  readonly listing?: ListingDialect;
  /** In a plugin: the key under which its manifest names further places. */
  readonly key?: string;
  /** Others use the place too, so it is no sign that this one is in use, and only its own `faults` count. */
  readonly isBorrowed?: boolean;
  /** For a common name: it counts only where the root has one of these, or the configuration lists the agent. */
  readonly onlyWith?: readonly string[];
  /** What must happen before it is sent, as a clause. It is checked, but neither loaded nor a sign of use. */
  readonly onlyIf?: string;
  /** What makes this agent pass over such a file, or over its header. */
  readonly faults?: (document: Document) => Fault[];
}

/** A file that a setting names, and that is sent as it is. */
export const NAMED: Kind = { role: 'instructions', at: '', read: readWhole };

/** Where a file was found. */
export interface Origin extends Pick<Kind, 'onlyIf'> {
  /** The folder of the project, or of the plugin. */
  readonly base: string;
  readonly isPlugin?: boolean;
  readonly namedBy?: Document;
  /** It is sent with a command or a subagent, and not with every request. */
  readonly isOnCall?: boolean;
  /** How many files lead to it. */
  readonly depth?: number;
}

export function isSignOfUse(kind: Kind, { isPlugin, namedBy, onlyIf }: Origin): boolean {
  return !kind.isBorrowed && !isPlugin && !namedBy && !onlyIf;
}

/** How an agent's plugins or extensions are laid out. All paths start at the folder of the plugin or marketplace. */
export interface PluginFormat {
  readonly manifests: readonly string[];
  readonly marketplaces?: readonly string[];
  /** The settings whose `extraKnownMarketplaces` can name a marketplace's file. */
  readonly settings?: readonly string[];
  readonly kinds: readonly Kind[];
  /** Where the manifest is optional: what a file in one of these folders holds if the project is a plugin. */
  readonly withoutManifest?: { readonly folders: readonly string[]; readonly sign: RegExp };
  /** The folder in which it expects skills. */
  readonly skills?: string;
}

/** The keys of a command or subagent that is written as TOML, YAML or JSON. */
export const PROMPT_KEYS = ['description', 'prompt'];
