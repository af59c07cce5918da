// Which findings the posts on a pull request stand for.
import type { Analysis } from '../analyze/analyze.js';
import { rank, type Finding } from '../core/finding.js';
import type { Post } from '../github/pulls.js';
import { pathIn, severityIn } from '../report/markdown-finding.js';
import { keyOf, readSections, type Section } from './marker.js';

const sectionsOf = (posts: readonly Post[]): Section[] => posts.flatMap(({ body }) => readSections(body));

/**
 * The new findings by key. One whose file has been renamed goes by the key that it was posted under: a post whose file
 * is gone passes to one finding of the same content that has no post.
 */
export function openFindings(posts: readonly Post[], { findings, model }: Analysis): Map<string, Finding> {
  const open = new Map(findings.filter(({ status }) => status === 'new').map((finding) => [keyOf([finding]), finding]));
  const sections = sectionsOf(posts).filter(({ kind }) => kind === 'finding');
  const posted = new Set(sections.map(({ key }) => key));
  const unposted = new Map([...open].filter(([key]) => !posted.has(key)));
  for (const { key, text } of sections) {
    const path = pathIn(text);
    if (open.has(key) || path === undefined || model.project.snapshot.kind(path) === 'file') continue;
    const moved = [...unposted].find(([, { fingerprint }]) => keyOf([{ fingerprint, path }]) === key);
    if (!moved) continue;
    unposted.delete(moved[0]);
    open.set(key, moved[1]);
  }
  return open;
}

/** The keys of what needs no post. A finding that has become more severe than its post says is news again. */
export function postedKeys(posts: readonly Post[], analysis: Analysis): Set<string> {
  const open = openFindings(posts, analysis);
  return new Set(
    sectionsOf(posts).flatMap(({ kind, key, text }) => {
      const finding = kind === 'finding' ? open.get(key) : undefined;
      if (finding && rank(severityIn(text) ?? 'error') >= rank(finding.severity)) return [keyOf([finding])];
      return kind === 'rest' ? [key] : [];
    }),
  );
}
