// The documents that a rule sends the agent to, by a link or by naming them.
import { groupBy, unique } from '../../core/collections.js';
import { foldCase, isDocumentName, join, nameOf, parentOf, resolveFrom, withParents } from '../../core/paths.js';
import type { Document } from '../../document/document.js';
import { findNamedPaths } from '../../document/named-paths.js';
import { spellingsIn } from '../../source/letter-case.js';
import { findByName } from '../../source/path-finder.js';
import type { Tree } from '../../source/tree.js';
import type { AgentFile } from '../agent.js';
import { bodyOf } from '../header/header.js';
import { agentFile } from '../loading/agent-file.js';

const DOCUMENT_STEPS = 3;
/** A folder with more documents is an archive, which no rule has an agent read through. */
const MAX_IN_FOLDER = 50;
/** A name that more files share points to none of them. */
const MAX_NAMESAKES = 3;
/** How far above a file the folder of its skill, plugin or package can be. */
const MAX_BASES = 6;

/** A mention sign, the root, or a variable for a folder: `@`, `/`, `${CLAUDE_PLUGIN_ROOT}/`, `{baseDir}/`. */
const LEAD = /^@?(?:(?:\$\w+|\$?\{+[\w-]+\}+|<[\w-]+>)?\/)?/;
/** From the first part with a wildcard or a placeholder on, when the path can stand for documents. */
const WILD_END = /\/[^/*{<]*[*{<].*$/;

interface Mentions {
  readonly files: readonly string[];
  readonly folders: readonly string[];
}

function findMentions(document: Document): Mentions {
  const paths = unique(document.derive(findNamedPaths).map(({ path }) => path.replaceAll('\\', '/').replace(LEAD, '')));
  const folders = paths
    .filter((path) => (isDocumentName(path) ? WILD_END.test(path) : !/[^/.]\.\w+$/.test(path)))
    .map((path) => path.replace(WILD_END, ''));
  return { files: paths.filter(isDocumentName), folders: unique(folders).filter((path) => /[^./]/.test(path)) };
}

export class DocumentFinder {
  private readonly fromRules = new Map<Document, Document[]>();
  private readonly fromDocuments = new Map<Document, Document[]>();
  private readonly inFolders = new Map<string, string[]>();

  /** The tree is its own, so that what it cannot read is told from a rule that cannot be read. */
  constructor(
    readonly tree: Tree,
    private readonly isIgnored: (path: string) => boolean,
  ) {}

  /** What an agent is sent to from its files, nearest first. */
  follow(files: readonly AgentFile[]): AgentFile[] {
    let level = files.filter(({ document }) => document.scope === 'project' && !this.isIgnored(document.path));
    const seen = new Set(level.map(({ document }) => document));
    const found: AgentFile[][] = [];
    for (let step = 0; step < DOCUMENT_STEPS; step++) {
      const links = level.flatMap((from) =>
        this.namedIn(from).flatMap((document) => (seen.has(document) ? [] : [{ from, document }])),
      );
      level = [...groupBy(links, ({ document }) => document)].map(([document, group]) =>
        linkedDocument(
          document,
          group.map(({ from }) => from),
        ),
      );
      for (const { document } of level) seen.add(document);
      found.push(level);
    }
    return found.flat();
  }

  private namedIn({ document, role }: AgentFile): Document[] {
    const isRule = role !== 'document';
    const known = isRule ? this.fromRules : this.fromDocuments;
    const named =
      known.get(document) ?? unique(this.pathsIn(document, isRule)).flatMap((path) => this.tree.open(path) ?? []);
    known.set(document, named);
    return named;
  }

  /** An agent tries a path from wherever it makes sense, and searches for a name that a rule gives without a folder. */
  private pathsIn(document: Document, isRule: boolean): string[] {
    const { files, folders } = document.derive(findMentions);
    const bases = [...withParents(parentOf(document.path)).slice(0, isRule ? MAX_BASES : 1), ''];
    const located = (written: string): string[] =>
      unique(bases.flatMap((base) => resolveFrom(base, written) ?? [])).flatMap((path) => this.spellings(path));
    if (!isRule) return files.flatMap(located);
    return [
      ...files.flatMap((written) => {
        const paths = located(written);
        return paths.length > 0 ? paths : this.namesakes(written);
      }),
      ...folders.flatMap(located).flatMap((folder) => this.documentsIn(folder)),
    ];
  }

  /** The entries at a path, in any letter case. A submodule on the way to a document is noted as unchecked. */
  private spellings(path: string): string[] {
    const { snapshot } = this.tree;
    let paths = [''];
    for (const name of path.split('/')) {
      paths = unique(paths).flatMap((folder) => {
        if (snapshot.kind(folder) === 'submodule' && !isDocumentName(path)) return [];
        const resolution = this.tree.resolve(folder);
        if (resolution.kind !== 'folder') return [];
        return spellingsIn(snapshot, resolution.real, name).map((actual) => join(resolution.real, actual));
      });
      if (paths.length === 0) break;
    }
    return paths;
  }

  private namesakes(written: string): string[] {
    if (!/\.md$/i.test(written)) return [];
    const ending = `/${foldCase(written)}`;
    const paths = findByName(this.tree.snapshot, nameOf(written)).filter((path) => foldCase(path).endsWith(ending));
    return paths.length <= MAX_NAMESAKES ? paths.filter((path) => !this.isIgnored(path)) : [];
  }

  /** A rule names many folders only to say what is in them, so here `ignore` holds. */
  private documentsIn(folder: string): string[] {
    let paths = this.inFolders.get(folder);
    if (!paths) {
      const { snapshot } = this.tree;
      const end = snapshot.kind(folder) === 'submodule' ? undefined : this.tree.resolve(folder);
      // Not the tree's listing, by which every file of the folder would count as one that affects the rules.
      const names = end?.kind === 'folder' ? snapshot.list(end.real) : [];
      const all = names.filter((name) => /\.(?:md[cx]?|markdown)$/i.test(name)).map((name) => join(folder, name));
      paths = all.length <= MAX_IN_FOLDER ? all.filter((path) => !this.isIgnored(path)) : [];
      this.inFolders.set(folder, paths);
    }
    return paths;
  }
}

function linkedDocument(document: Document, namers: readonly AgentFile[]): AgentFile {
  return agentFile(document.path, document, 'document', () => {
    const namer = namers.find(({ mode }) => mode !== 'not-loaded');
    return namer
      ? { mode: 'manual', text: bodyOf(document), reason: `named in ${namer.path}` }
      : { mode: 'not-loaded', text: '', reason: 'only a file that is not loaded names it' };
  });
}
