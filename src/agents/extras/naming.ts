import type { Fields } from '../header/yaml.js';
import type { Source } from '../loading/treatment.js';
import type { Mentions } from './attachments.js';
import type { Kind, Origin } from './kind.js';

export interface DataFile extends Source, Origin {
  readonly fields: Fields;
}

/** How a data file names further files. Keys count at any depth. */
export interface Naming {
  /** The keys whose strings are paths or globs of files that are sent. */
  readonly files?: readonly string[];
  /** Finds such paths that are written in another way. */
  readonly paths?: (file: DataFile) => readonly string[];
  /** The folders at which a path may start. By default, the file's own and the project's. */
  readonly bases?: (file: DataFile) => readonly string[];
  /** Its `files` and `paths` start at the folder in which the agent is started. */
  readonly startsAtSession?: boolean;
  /** The kind of those files, where they are more than plain text. */
  readonly as?: Kind;
  /** By key, what the files in its `{file:PATH}` attach in turn. */
  readonly templates?: Readonly<Record<string, Mentions>>;
  /** By key, the kind of the further files that its strings name, or whose folder they name. */
  readonly includes?: Readonly<Record<string, Kind>>;
  /** What it includes may also be Markdown. */
  readonly mayBeProse?: boolean;
  /** The keys whose strings are further folders in which the agent looks for its own files. */
  readonly folders?: readonly string[];
  /** Notes in the tree what cannot be followed. */
  readonly noteGaps?: (file: DataFile) => void;
  /** A file without this names none, so the hook's early end loads no parser for it. */
  readonly sign?: RegExp;
}
