// Works out what a change can affect, so that the hook's cost follows the change and not the repository.
import type { Model, Reading, RuleFile } from '../agents/model/model.js';
import type { Focus } from '../checks/focus.js';
import { groupBy, unique } from '../core/collections.js';
import { withParents } from '../core/paths.js';
import type { Document } from '../document/document.js';

function howRead({ agent, file }: Reading): unknown[] {
  const { path, role, mode, folder, globs, description } = file;
  return [agent.agent.id, agent.inUse, path, role, mode, folder, globs, description];
}

/** All that the checks know of a file besides its body. */
function loadingOf({ document, readings }: RuleFile, { shared }: Model): string {
  const isAlsoShared = shared.some((rule) => rule.document.text === document.text);
  const globs = readings.map(({ file }) => file.globScope);
  return JSON.stringify([readings.map(howRead), globs, isAlsoShared]);
}

/** With one text and one way of loading, a limit can still cut it at another place. */
function isSentAlike(one: RuleFile, other: RuleFile): boolean {
  return one.readings.every(({ file }, at) => file.text === other.readings[at]?.file.text);
}

export function focusOf(head: Model, base: Model, paths: readonly string[]): Focus {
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
