import type { Draft, Severity } from '../../core/finding.js';
import { once } from '../../core/lazy.js';
import { nameOf } from '../../core/paths.js';
import { Document, isUtf16 } from '../../document/document.js';
import type { Tree } from '../../source/tree.js';
import { isExtra, type AgentFile, type Budget, type Loading, type Role } from '../agent.js';
import { findHeader } from '../header/header.js';
import { agentFile, type Placement } from './agent-file.js';
import * as generic from './file-faults.js';
import { pointersIn } from './mentions.js';
import type { Fault, Reader, Source, Treatment } from './treatment.js';

export interface AddOptions extends Placement {
  /** The file is written for another agent, so what this one makes of it is no fault. */
  readonly quiet?: boolean;
  /** Applies what depends on more than the document. It runs late, so it must not ask a tree. */
  readonly adjust?: (treatment: Treatment) => Treatment;
}

const ABOUT_THE_FOLDER = /^(?:readme|licen[cs]e|changelog|contributing|notice)(?:\.|$)/i;

const headerless = once(() => new Document('', 'project', Buffer.from('text')));

/** An agent finds no header in UTF-16. The faults of the text as meant still stand: they are next. */
function garbled(document: Document, read: Reader, { faults }: Treatment): Treatment {
  const { mode } = headerless().derive(read);
  return { mode, text: document.bytes.toString(), reason: 'saved as UTF-16, which it cannot read', faults };
}

function aside(fault: Fault): Fault {
  return { ...fault, severity: 'notice', repair: undefined, whenShared: undefined };
}

/** Collects what one agent loads. Files are opened at once; what is made of them waits until somebody asks. */
export class Loader {
  readonly files: AgentFile[] = [];
  readonly budgets: Budget[] = [];
  /** Whether the project has files that are this agent's own. */
  inUse = false;
  isAtHome = false;
  private readonly pending: (() => readonly Omit<Draft, 'agents'>[])[] = [];
  /** An import brings in a file wherever it lies, and whatever its name. */
  private readonly imported = new Set<Document>();
  private readonly passedOver = new Set<AgentFile>();
  private readonly firstPaths = new Map<string, string>();
  private readonly isPointedTo = once(() =>
    pointersIn(this.files.filter(({ mode }) => mode !== 'not-loaded').map(({ document }) => document)),
  );

  constructor(
    readonly id: string,
    readonly name: string,
    /** The severity of a link that leaves the project. */
    readonly outsideLinks: Severity = 'error',
  ) {}

  /** Notes a sign of use. */
  claim(tree: Tree, isFound = true): void {
    if (isFound) this[tree.scope === 'project' ? 'inUse' : 'isAtHome'] = true;
  }

  report(drafts: () => readonly Omit<Draft, 'agents'>[]): void {
    this.pending.push(drafts);
  }

  /** Reports a broken link on the way to a path, and says whether there was one. */
  reportLink(tree: Tree, path: string, outside = this.outsideLinks): boolean {
    const resolution = tree.resolve(path);
    if (generic.isBroken(resolution)) this.report(() => [generic.brokenLinkFault(tree, resolution, outside)]);
    return generic.isBroken(resolution);
  }

  /** `namedBy` is the file that has the agent open it. */
  open(tree: Tree, path: string, namedBy?: Document): Source | undefined {
    if (namedBy?.scope === 'project') tree.noteNamed(namedBy.path, [path]);
    const document = this.reportLink(tree, path) ? undefined : tree.open(path);
    return document && { tree, path, document };
  }

  add(source: Source, role: Role, read: Reader, options: AddOptions = {}): AgentFile {
    const { document } = source;
    const treatment = once(() => {
      const meant = document.derive(read);
      const actual = isUtf16(document) ? garbled(document, read, meant) : meant;
      return options.adjust?.(actual) ?? actual;
    });
    const needsText = role !== 'memory' && !isExtra({ role }) && !options.importedBy;
    const isFlattened = needsText && generic.flattenedTarget(source) !== undefined;
    const faults = (): readonly Fault[] => {
      if (isFlattened) return [generic.flattenedFault(document)];
      if (needsText && document.text.trim() === '') return [generic.EMPTY];
      const { text, faults: own = [] } = treatment();
      const isEmpty = needsText && text.length < 100 && /^-?$/.test(text.trim());
      // A file without any header may be there for people, or for a loaded rule to point to.
      const isAside =
        (role === 'rule' || role === 'subagent') &&
        own.some(({ isAboutAbsence }) => isAboutAbsence) &&
        !document.derive(findHeader) &&
        this.isAside(source);
      const judged = own.map((fault) => (isAside && fault.isAboutAbsence ? aside(fault) : fault));
      return [...generic.encodingFaults(document), ...judged, ...(isEmpty ? [generic.EMPTY] : [])];
    };
    if (!options.quiet) this.report(() => faults().map((fault) => ({ file: document, ...fault })));
    const file = agentFile(source.tree.ref(source.path).path, document, role, treatment, options);
    this.files.push(file);
    if (options.importedBy) this.imported.add(document);
    return file;
  }

  /** Lists a file that the agent passes over. The other checks still see it. */
  skip(source: Source, role: Role, reason: string, fault?: Fault): void {
    this.passedOver.add(this.listUnloaded(source, role, reason));
    if (fault) this.reportSkipped(source, () => fault);
  }

  /** The same for a file in a rules folder, which may be there for people, or for a loaded rule to point to. */
  skipStray(source: Source, reason: string, fault: Fault | undefined): void {
    this.skip(source, 'rule', reason);
    if (!fault || source.document.text.trim() === '') return;
    this.reportSkipped(source, () => (this.isAside(source) ? aside(fault) : fault));
  }

  /** Lists a further path to a file that is loaded already for the same folder, and says whether it is one. */
  skipAlias(source: Source, role: Role, folder = ''): boolean {
    const key = `${folder}\0${source.document.scope}\0${source.document.path}`;
    const first = this.firstPaths.get(key);
    if (first === undefined) this.firstPaths.set(key, source.path);
    else if (first !== source.path) {
      const sameAs = source.tree.ref(first).path;
      this.listUnloaded(source, role, `it is the same file as ${sameAs}`, sameAs);
    }
    return first !== undefined;
  }

  private listUnloaded({ tree, path, document }: Source, role: Role, reason: string, sameAs?: string): AgentFile {
    const file = agentFile(tree.ref(path).path, document, role, () => ({
      mode: 'not-loaded',
      text: '',
      reason,
      sameAs,
    }));
    this.files.push(file);
    return file;
  }

  private reportSkipped(source: Source, fault: () => Fault): void {
    const file = generic.entryRef(source);
    this.report(() => (this.imported.has(source.document) ? [] : [{ file, ...fault() }]));
  }

  private isAside({ path }: Source): boolean {
    return ABOUT_THE_FOLDER.test(nameOf(path)) || this.isPointedTo()(path);
  }

  finish(): Loading {
    const { budgets, inUse, isAtHome } = this;
    const files = this.files.filter((file) => !this.passedOver.has(file) || !this.imported.has(file.document));
    const agents = [this.id];
    const faults = once(() => this.pending.flatMap((drafts) => drafts()).map((draft) => ({ ...draft, agents })));
    return {
      files,
      budgets,
      inUse,
      isAtHome,
      get faults() {
        return faults();
      },
    };
  }
}
