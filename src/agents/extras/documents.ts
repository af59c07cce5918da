// The documents that a rule sends the agent to, by a link or by naming them.
import { groupBy, unique } from '../../core/collections.js';
import { isMarkdownName, join, withParents } from '../../core/paths.js';
import type { Document } from '../../document/document.js';
import type { Tree } from '../../source/tree.js';
import type { AgentFile } from '../agent.js';
import { bodyOf } from '../header/header.js';
import { agentFile } from '../loading/agent-file.js';
import { pointersOf, type Pointers } from './pointers.js';

const DOCUMENT_STEPS = 3;
/** A folder with more documents is an archive, which no rule has an agent read through. */
const MAX_IN_FOLDER = 50;

export class DocumentFinder {
  private readonly named = new Map<Pointers, Document[]>();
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

  /** `ignore` holds for what is not named outright: a rule mentions many folders only to say what is in them. */
  private namedIn({ document, role }: AgentFile): Document[] {
    const pointers = pointersOf(this.tree.snapshot, document, role === 'document' ? role : 'rule');
    let named = this.named.get(pointers);
    if (!named) {
      const implied = [...pointers.namesakes, ...pointers.folders.flatMap((folder) => this.documentsIn(folder))];
      const paths = unique([...pointers.documents, ...implied.filter((path) => !this.isIgnored(path))]);
      this.named.set(pointers, (named = paths.flatMap((path) => this.tree.open(path) ?? [])));
    }
    return named;
  }

  private documentsIn(folder: string): string[] {
    let paths = this.inFolders.get(folder);
    if (!paths) {
      const { snapshot } = this.tree;
      const isElsewhere = withParents(folder).some((path) => snapshot.kind(path) === 'submodule');
      const names = isElsewhere ? [] : this.tree.peek(folder);
      const all = names.filter(isMarkdownName).map((name) => join(folder, name));
      this.inFolders.set(folder, (paths = all.length <= MAX_IN_FOLDER ? all : []));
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
