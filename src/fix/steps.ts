// Turns the repairs that findings carry into new file contents.
import type { Model } from '../agents/model/model.js';
import { dependentOn, mentionOf } from '../agents/model/references.js';
import type { Analysis } from '../analyze/analyze.js';
import { groupBy } from '../core/collections.js';
import type { Edit, Finding, Repair } from '../core/finding.js';
import { join, parentOf } from '../core/paths.js';
import { Document } from '../document/document.js';
import { isPartlyUtf16 } from '../document/mixed-encoding.js';
import type { Snapshot } from '../source/snapshot.js';
import { editedBytes, utf8Bytes } from './bytes.js';

/** A finding that can be repaired, with the file as it is now. */
export interface Step {
  readonly finding: Finding;
  readonly repair: Repair;
  readonly document: Document;
}

export interface Declined {
  readonly finding: Finding;
  readonly reason: string;
}

export function stepsFor(findings: readonly Finding[], { model }: Analysis, unsafe: boolean): Step[] {
  return findings.flatMap((finding) => {
    const { repair, file, status } = finding;
    if (!repair || status !== 'new' || file.scope !== 'project' || !(repair.safe || unsafe)) return [];
    const document = file instanceof Document ? file : model.project.open(file.path);
    if (!document) return [];
    return [
      {
        finding,
        document,
        // A rules folder may be a link, and the new name belongs in the folder that it leads to.
        repair: repair.kind === 'rename' ? { ...repair, to: model.project.realEntry(repair.to) } : repair,
      },
    ];
  });
}

function renameObstacle({ finding, document }: Step, to: string, model: Model, original: Snapshot): string | undefined {
  const { snapshot } = model.project;
  const folder = parentOf(to);
  if (finding.path !== document.path) return 'it is a link';
  if (snapshot.kind(folder) !== 'folder') return `${folder} is not a folder of the project`;
  // Names that differ only in case are one file on macOS and Windows.
  const taken = [...snapshot.list(folder), ...original.list(folder)]
    .map((name) => join(folder, name))
    .find((path) => path !== document.path && path.toLowerCase() === to.toLowerCase());
  if (taken !== undefined) return `${taken} ${snapshot.kind(taken) ? 'exists already' : 'is only freed by this run'}`;
  const mention = mentionOf(model, document.path);
  return dependentOn(model, document) ?? (mention && `${mention} refers to it by this name`);
}

/** Why a step cannot be taken, as far as that shows without trying it. */
export function obstacleTo(step: Step, model: Model, original: Snapshot): string | undefined {
  const { repair, document } = step;
  if (repair.kind === 'rename') return renameObstacle(step, repair.to, model, original);
  if (document.derive(isPartlyUtf16)) return 'only a part of the file is UTF-16, and the rest would be garbled';
  const losesBytes = repair.kind === 'edit' && document.encoding === 'invalid' && !editedBytes(document, repair.edits);
  return losesBytes ? 'bytes that are not valid text would be lost' : undefined;
}

const editsOf = ({ repair }: Step): readonly Edit[] => (repair.kind === 'edit' ? repair.edits : []);

/** Steps whose edits neither overlap nor touch. Safe ones come first, so that what they remove is reported. */
function apart(steps: readonly [Step, ...Step[]]): Step[] {
  const claimed = new Uint8Array(steps[0].document.text.length + 1);
  return steps
    .toSorted((a, b) => Number(b.repair.safe) - Number(a.repair.safe))
    .filter((step) => {
      const edits = editsOf(step);
      if (edits.some(({ start, end }) => claimed.subarray(start, end + 1).includes(1))) return false;
      for (const { start, end } of edits) claimed.fill(1, start, end + 1);
      return true;
    });
}

/** The steps that can be taken together. The others are found again afterwards, if they are still needed. */
export function compatible(steps: readonly Step[]): Step[] {
  const targets = new Set<string>();
  return [...groupBy(steps, ({ document }) => document.path).values()].flatMap((ofFile) => {
    const conversion = ofFile.find(({ repair }) => repair.kind === 'to-utf-8');
    if (conversion) return [conversion];
    const edits = apart(ofFile).filter(({ repair }) => repair.kind === 'edit');
    const [first] = ofFile;
    if (edits.length > 0 || first.repair.kind !== 'rename') return edits;
    const target = first.repair.to.toLowerCase();
    if (targets.has(target)) return [];
    targets.add(target);
    return [first];
  });
}

/** A file after compatible steps. */
export function afterSteps(steps: readonly [Step, ...Step[]]): Document {
  const [{ repair, document }] = steps;
  if (repair.kind === 'rename') return new Document(repair.to, 'project', document.bytes);
  const bytes = repair.kind === 'edit' ? editedBytes(document, steps.flatMap(editsOf)) : utf8Bytes(document);
  return new Document(document.path, 'project', bytes ?? document.bytes);
}
