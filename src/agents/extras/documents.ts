// The documents that a rule sends the agent to, by a link or by naming them.
import { groupBy, unique } from '../../core/collections.js';
import { memoized } from '../../core/lazy.js';
import { isMarkdownName, join, withParents } from '../../core/paths.js';
import type { Document } from '../../document/document.js';
import type { Tree } from '../../source/tree.js';
import type { AgentFile, Role } from '../agent.js';
import { bodyOf } from '../header/header.js';
import { agentFile } from '../loading/agent-file.js';
import { pointersOf, type Pointers } from './pointers.js';

const DOCUMENT_STEPS = 3;
/** A folder with more documents is an archive, which no rule has an agent read through. */
const MAX_IN_FOLDER = 50;

/** A path in these is one to leave alone, or part of a command. */
const POINT_NOWHERE: readonly Role[] = ['ignore-list', 'tasks'];

export class DocumentFinder {
  /** `ignore` holds for what is not named outright: a rule mentions many folders only to say what is in them. */
  private readonly opened = memoized(({ documents, namesakes, folders }: Pointers) => {
    const implied = [...namesakes, ...folders.flatMap(this.documentsIn)].filter((path) => !this.isIgnored(path));
    return unique([...documents, ...implied]).flatMap((path) => this.tree.open(path) ?? []);
  });

  private readonly documentsIn = memoized((folder: string): string[] => {
    const isElsewhere = withParents(folder).some((path) => this.tree.snapshot.kind(path) === 'submodule');
    const names = isElsewhere ? [] : this.tree.peek(folder).filter(isMarkdownName);
    return names.length <= MAX_IN_FOLDER ? names.map((name) => join(folder, name)) : [];
  });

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
    if (POINT_NOWHERE.includes(role)) return [];
    return this.opened(pointersOf(this.tree.snapshot, document, role === 'document' ? role : 'rule'));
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
