import { groupBy, unique } from '../../core/collections.js';
import { join, nameOf, parentOf } from '../../core/paths.js';
import type { Document } from '../../document/document.js';

const MAX_PATH_LENGTH = 200;

/** The paths of text files that a document names, in links, code or prose. Use with `derive`. */
export function findMentions({ text }: Document): string[] {
  const mentions = new Set<string>();
  let covered = 0;
  for (const { index, 0: ending } of text.matchAll(/\.(?:md[cx]?|markdown|txt)\b/gi)) {
    const limit = Math.max(covered, index - MAX_PATH_LENGTH);
    let start = index;
    while (start > limit && !/[\s"'`()<>[\]*@:,|]/.test(text.charAt(start - 1))) start--;
    covered = index + ending.length;
    mentions.add(text.slice(start, covered));
  }
  return [...mentions];
}

const PLACEHOLDER = '{}';

/**
 * Whether one of the documents points to a path, by all of it or by its last parts. `modules/{name}.md` points to each
 * file of that subfolder, whereas the same for a whole rules folder only mentions it.
 */
export function pointersIn(documents: readonly Document[]): (path: string) => boolean {
  const mentions = documents
    .flatMap((document) => document.derive(findMentions))
    .map((mention) => mention.replace(/^(?:\.{0,2}\/)+/, '').replace(/(?<!rules)\/\{[\w-]+\}\.md$/, `/${PLACEHOLDER}`));
  const byName = groupBy(unique(mentions), nameOf);
  const isNamed = (path: string): boolean =>
    byName.get(nameOf(path))?.some((mention) => `/${path}`.endsWith(`/${mention}`)) ?? false;
  return (path) => isNamed(path) || isNamed(join(parentOf(path), PLACEHOLDER));
}
