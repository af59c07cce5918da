// What is left of reviews that were posted at the same time.
import { groupBy } from '../core/collections.js';
import type { Post } from '../github/pulls.js';
import { severityIn } from '../report/markdown-finding.js';
import { readSections, writeSections, type Section } from './marker.js';

const ALL_REPEATED = 'Another run posted the same findings at the same time.';
const SOME_REPEATED = 'Another run posted some of these at the same time.';

const identityOf = ({ kind, key, text }: Section): string => `${kind} ${key} ${severityIn(text) ?? ''}`;

/** The posts that repeat an earlier review, each with what it has left to say. For a comment, that is nothing. */
export function withoutRepeats(posts: readonly Post[]): Post[] {
  const said = new Set<string>();
  const reviews = [...groupBy(posts, ({ review }) => review)].sort(([a], [b]) => a - b);
  return reviews.flatMap(([, parts]) => {
    const sections = parts.flatMap(({ body }) => readSections(body)).filter(({ kind }) => kind !== 'review');
    const repeated = new Set(sections.map(identityOf).filter((identity) => said.has(identity)));
    for (const section of sections) said.add(identityOf(section));
    if (repeated.size === 0) return [];
    const isNews = (section: Section): boolean => !repeated.has(identityOf(section));
    const heading = ({ text }: Section): string =>
      sections.some(isNews) ? `${text.split('\n', 1).join()}\n\n${SOME_REPEATED}` : ALL_REPEATED;
    return parts.flatMap((post) => {
      const left = readSections(post.body).filter(isNews);
      if (post.kind === 'comment') return left.length > 0 ? [] : [{ ...post, body: '' }];
      const body = writeSections(left.map((one) => (one.kind === 'review' ? { ...one, text: heading(one) } : one)));
      return [{ ...post, body }];
    });
  });
}
