// Works out what a change can affect, so that the hook's cost follows the change and not the repository.
import { pointersOf } from '../agents/extras/pointers.js';
import { isLinkedDocument, type Model, type Reading, type RuleFile } from '../agents/model/model.js';
import type { Focus } from '../checks/focus.js';
import { groupBy, unique } from '../core/collections.js';
import { isDocumentName, nameOf, withParents } from '../core/paths.js';
import type { Document } from '../document/document.js';
import { ATTRIBUTES_FILE } from '../source/attributes/files.js';
import type { Snapshot } from '../source/snapshot.js';

function howRead({ agent, file }: Reading): unknown[] {
  const { path, role, mode, folder, globs, description } = file;
  return [agent.agent.id, agent.inUse, path, role, mode, folder, globs, description];
}

/** All that the checks know of a file besides its body. */
function loadingOf({ document, readings, links }: RuleFile, { shared }: Model): string {
  const isAlsoShared = shared.some((rule) => rule.document.text === document.text);
  const globs = readings.map(({ file }) => file.globScope);
  return JSON.stringify([readings.map(howRead), globs, isAlsoShared, links]);
}

/** With one text and one way of loading, a limit can still cut it at another place. */
function isSentAlike(one: RuleFile, other: RuleFile): boolean {
  return one.readings.every(({ file }, at) => file.text === other.readings[at]?.file.text);
}

function focusOf(head: Model, base: Model, paths: readonly string[]): Focus {
  const versions = [head, base].flatMap((model) => model.files.map((file) => ({ file, model })));
  const files = new Map<Document, Document | undefined>();
  for (const group of groupBy(versions, ({ file }) => `${file.document.scope} ${file.document.path}`).values()) {
    const [one, other] = group;
    const isPair = group.length === 2 && other && other.model !== one.model;
    if (!isPair || loadingOf(one.file, one.model) !== loadingOf(other.file, other.model))
      for (const { file } of group) files.set(file.document, undefined);
    // Both sides share the document of a file that is unchanged.
    else if (one.file.document !== other.file.document || !isSentAlike(one.file, other.file))
      files.set(one.file.document, other.file.document).set(other.file.document, one.file.document);
  }
  const cameOrWent = unique(paths.flatMap(withParents)).filter((path) => {
    const [now, before] = [head, base].map(({ project }) => project.snapshot.kind(path));
    return now !== before || now === 'link';
  });
  return { models: [head, base], files, paths, cameOrWent };
}

/** Where the rules in focus point to. */
function pointersIn({ project, files }: Model, focus: Focus): string {
  const changed = files.map(({ document }) => document).filter((document) => focus.files.has(document));
  const ways = ['rule', 'document'] as const;
  return JSON.stringify(changed.map((document) => ways.map((as) => pointersOf(project.snapshot, document, as))));
}

/** Whether the rules lead to the same documents as before, and all of those are as they were. */
function leavesDocumentsAlone(focus: Focus): boolean {
  const { models, files, paths, cameOrWent } = focus;
  const [head, base] = models;
  const rules = new Set(
    head.files.filter((file) => !isLinkedDocument(file)).flatMap(({ document, links }) => [document.path, ...links]),
  );
  const isOtherDocument = (path: string): boolean => isDocumentName(path) && !rules.has(path);
  const isPlain = (path: string): boolean =>
    models.every(({ project }) => ['file', 'folder', undefined].includes(project.snapshot.kind(path)));
  return (
    [...files.values()].every(Boolean) &&
    cameOrWent.every(isPlain) &&
    !paths.some((path) => isOtherDocument(path) || nameOf(path) === ATTRIBUTES_FILE) &&
    // A link can give a document's name to any file.
    head.project.snapshot.paths().filter(isOtherDocument).every(isPlain) &&
    pointersIn(head, focus) === pointersIn(base, focus)
  );
}

/** Loads both sides. A rule can lead to a hundred documents, which are opened only if the change bears on them. */
export async function loadFocus(
  load: (side: Snapshot, skipsDocuments: boolean) => Promise<Model>,
  project: Snapshot,
  base: Snapshot,
  paths: readonly string[],
): Promise<Focus> {
  const focus = focusOf(await load(project, true), await load(base, true), paths);
  return leavesDocumentsAlone(focus) ? focus : focusOf(await load(project, false), await load(base, false), paths);
}
