import type { Document } from '../../document/document.js';
import { nameOf } from '../../paths.js';
import { groupBy, unique } from '../../util.js';

const MAX_PATH_LENGTH = 200;

/** The paths of text files that a document names, in links, code or prose. Use with `derive`. */
export function findMentions({ text }: Document): string[] {
  const mentions = [...text.matchAll(/\.(?:md[cx]?|markdown|txt)\b/gi)].map(({ index, 0: ending }) => {
    let start = index;
    while (start > 0 && index - start < MAX_PATH_LENGTH && !/[\s"'`()<>[\]*@:,|]/.test(text.charAt(start - 1))) start--;
    return text.slice(start, index + ending.length);
  });
  return unique(mentions);
}

/** Whether one of the documents points to a path, by all of it or by its last parts. */
export function pointersIn(documents: readonly Document[]): (path: string) => boolean {
  const mentions = documents.flatMap((document) => document.derive(findMentions));
  const byName = groupBy(unique(mentions.map((mention) => mention.replace(/^(?:\.{0,2}\/)+/, ''))), nameOf);
  return (path) => byName.get(nameOf(path))?.some((mention) => `/${path}`.endsWith(`/${mention}`)) ?? false;
}
