import type { Model } from '../agents/model/model.js';
import type { Document } from '../document/document.js';
import { editedBlocks } from '../document/edits.js';
import { outlineOf, type Block } from '../document/outline.js';

/**
 * What a change can affect. A check may leave out whatever is the same before and after it. Both sides get the same
 * focus, so a finding that shows only for what was left out shows on both, and is not new.
 */
export interface Focus {
  readonly models: readonly [head: Model, base: Model];
  /**
   * The files whose text or loading the change alters, in their old and their new version. Where only the text
   * differs, each version leads to the other.
   */
  readonly files: ReadonlyMap<Document, Document | undefined>;
  /** All that the change adds, removes or edits, rule or not. */
  readonly paths: readonly string[];
  /** The files and folders that it adds or removes, and the links that it alters. */
  readonly cameOrWent: readonly string[];
}

/** Without a focus, every file is. */
export function isInFocus(focus: Focus | undefined, document: Document): boolean {
  return focus?.files.has(document) ?? true;
}

/** The blocks of a file in focus that may read differently on the other side. */
export function changedBlocks({ files }: Focus, document: Document): readonly Block[] {
  const other = files.get(document);
  return other ? editedBlocks(document, other) : document.derive(outlineOf);
}
