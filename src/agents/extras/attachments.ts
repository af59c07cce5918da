// Files that a command, a skill or a rule sends along, whatever their kind.
import { unique } from '../../core/collections.js';
import { once } from '../../core/lazy.js';
import { LIMITS } from '../../core/limits.js';
import { isDocumentName, parentOf, withParents } from '../../core/paths.js';
import type { Document } from '../../document/document.js';
import type { Tree } from '../../source/tree.js';
import type { Loader } from '../loading/loader.js';
import { reportAttachedBinary } from '../loading/rules-folder.js';
import { readWhole, type Source, type Treatment } from '../loading/treatment.js';
import { pointersOf } from './pointers.js';

/** Tells a binary file, and reports it if the agent gets text from it. */
type BinaryTest = (tree: Tree, path: string, namedBy: Document) => boolean;

/** How a text names the files that are sent along. */
export interface Mentions {
  readonly find: (document: Document) => readonly string[];
  /** Which of those files may attach others in turn, by their paths. */
  readonly further?: RegExp;
  /** A folder stands for the files directly in it. */
  readonly opensFolders?: boolean;
  /** By default, a PDF is reported and a picture is not. */
  readonly passesOver?: BinaryTest;
}

/** For the folder of a skill or a plugin. */
const FOLDER_VARIABLE = /^\$\{\w+\}\//;
/** How far above a file that folder can be. */
const MAX_LEVELS = 6;

/** A document that is plainly named is left out where its mention is followed anyway. */
function needsAttaching(path: string): boolean {
  return !isDocumentName(path) || /\s|^\/|^\.\.\//.test(path);
}

/** A command's arguments, which are nothing when it is called without any. */
const ARGUMENT = /\$(?:ARGUMENTS|\d+)/g;

/** Agents differ on where a bare path ends: at a blank, or already at a comma or a backtick. */
function endingsOf(written: string): string[] {
  return [written, written.split(/[,`]/, 1)[0] ?? ''].flatMap((each) => {
    const [path = ''] = each.split('#', 1);
    return [each, path, /^.*\w/.exec(path)?.[0] ?? path];
  });
}

/** `@PATH` and `@"PATH"`, without a range of lines or the punctuation around it. In code too: finding that is slow. */
export function findAtFiles({ text }: Pick<Document, 'text'>): string[] {
  const matches = [...text.matchAll(/@(?<!\w@)(?:"([^"\n]+)"|(\S+))/g)];
  const written = unique(matches.map(([, quoted, bare = '']) => quoted ?? bare));
  return unique(written.flatMap((each) => [each, each.replace(ARGUMENT, '')]).flatMap(endingsOf)).filter(Boolean);
}

/** It may stand inside a word, and after the name of a workspace. A bare `@/` is nothing. */
function findRootedAtFiles({ text }: Document): string[] {
  const paths = findAtFiles({ text: text.replace(/@(?:[\w-]{1,255}:)?(?="?\/)/g, ' @') });
  const bare = paths.flatMap((path) => [path, path.replace(/[.,;:!?()]{1,20}$/, '')]);
  return unique(bare.flatMap((path) => (/^\/./.test(path) ? path.slice(1) : [])));
}

/** `@/PATH` of Cline and Roo Code, which starts at the project's folder. */
export const ROOTED_MENTIONS: Mentions = { find: findRootedAtFiles, opensFolders: true };

/** The files in which VS Code follows links in turn. */
export const PROMPT_FILE = /(?:[.-]instructions|\.prompt|\.agent|\.chatmode|\bSKILL)\.md$/i;

/** VS Code's `#file:PATH`, and Markdown links that do not lead to the web. */
export function findLinkedFiles({ text }: Document): string[] {
  const matches = text.matchAll(/(?:#file:|\]\((?!https?:\/\/))([^\s()#]+)/g);
  const paths = unique(Array.from(matches, ([, path = '']) => path.replaceAll('%20', ' ')));
  return paths.filter((path) => needsAttaching(path) || PROMPT_FILE.test(path) || /[^\w./-]|.{250}/.test(path));
}

function attachedPaths({ tree, path, document }: Source, mentions: Mentions, base: string): string[] {
  const { find, further, opensFolders } = mentions;
  const isSubmodule = (entry: string): boolean => tree.snapshot.kind(entry) === 'submodule';
  const near = unique([parentOf(path), base, '']);
  const above = withParents(parentOf(path)).slice(0, MAX_LEVELS);
  const mentioned = once(() => new Set(pointersOf(tree.snapshot, document, 'document').documents));
  const paths = document.derive(find).flatMap((written) => {
    const bases = FOLDER_VARIABLE.test(written) ? [...above, ...near] : near;
    const found = bases
      .flatMap((folder) => tree.locate(folder, written.replace(FOLDER_VARIABLE, '')) ?? [])
      .filter(({ length }) => length <= LIMITS.pathLength);
    if (needsAttaching(written) || (opensFolders && found.some((each) => tree.isFolder(each)))) return found;
    // A mere mention of a submodule's document is no gap, but this one is sent.
    return found.filter(
      (each) => withParents(each).some(isSubmodule) || further?.test(each) === true || !mentioned().has(each),
    );
  });
  const inFolders = opensFolders ? paths.flatMap((each) => (isSubmodule(each) ? [] : tree.list(each))) : [];
  return unique([...paths, ...inFolders]).filter(
    (each) => !isSubmodule(each) && tree.exists(each) && !tree.isFolder(each),
  );
}

/** Any file of the project can be attached, so it is judged as one that is written for people. */
export class Attacher {
  private readonly known = new Set<Document>();
  private readonly followed = new Set<string>();

  constructor(private readonly loader: Loader) {}

  /** Goes on in the files whose paths match `further`, in each one once. */
  attachNamedIn(first: Source, mentions: Mentions, base = ''): void {
    const { tree } = first;
    const sources = [first];
    // The loop also visits what is added on the way.
    for (const source of sources) {
      const paths = attachedPaths(source, mentions, base);
      this.attach(source, paths, mentions.passesOver);
      for (const path of paths.filter((each) => mentions.further?.test(each))) {
        const [entry, document] = [tree.realEntry(path), tree.open(path)];
        if (!document || this.followed.has(entry)) continue;
        this.followed.add(entry);
        sources.push({ tree, path, document });
      }
    }
  }

  attach(
    { tree, document: by }: Source,
    paths: readonly string[],
    passesOver: BinaryTest = reportAttachedBinary,
  ): void {
    const adjust = (whole: Treatment): Treatment => ({ ...whole, mode: 'manual', reason: `named in ${by.path}` });
    for (const path of paths) {
      const source = passesOver(tree, path, by) ? undefined : this.loader.open(tree, path, by);
      if (!source || this.known.has(source.document)) continue;
      this.known.add(source.document);
      this.loader.add(source, 'document', readWhole, { quiet: true, adjust });
    }
  }
}
