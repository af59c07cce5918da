import { groupBy, unique } from '../../core/collections.js';
import { join, nameOf, parentOf } from '../../core/paths.js';
import type { Document } from '../../document/document.js';
import { findDocuments } from '../../document/named-documents.js';

const PLACEHOLDER = '{}';

/**
 * Whether one of the documents points to a path, by all of it or by its last parts. `modules/{name}.md` points to each
 * file of that subfolder, whereas the same for a whole rules folder only mentions it.
 */
export function pointersIn(documents: readonly Document[]): (path: string) => boolean {
  const mentions = documents
    .flatMap((document) => document.derive(findDocuments))
    .map((mention) => mention.replace(/^(?:\.{0,2}\/)+/, '').replace(/(?<!rules)\/\{[\w-]+\}\.md$/, `/${PLACEHOLDER}`));
  const byName = groupBy(unique(mentions), nameOf);
  const isNamed = (path: string): boolean =>
    byName.get(nameOf(path))?.some((mention) => `/${path}`.endsWith(`/${mention}`)) ?? false;
  return (path) => isNamed(path) || isNamed(join(parentOf(path), PLACEHOLDER));
}
