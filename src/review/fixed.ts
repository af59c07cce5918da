// Which of the posted findings are gone, and how their posts read then.
import type { Analysis } from '../analyze/analyze.js';
import type { Finding } from '../core/finding.js';
import type { Post } from '../github/pulls.js';
import { readSections, writeSections, type Section } from './marker.js';
import { openFindings } from './posted.js';

export interface Edit {
  readonly post: Post;
  /** How many findings it marks as fixed. */
  readonly fixed: number;
}

const standsAt = ({ path, line }: Post, finding: Finding | undefined): boolean =>
  finding !== undefined &&
  path === finding.path &&
  line !== undefined &&
  finding.line <= line &&
  line <= finding.endLine;

/**
 * The key of each comment. Copies of one text are numbered from the top, so when the first goes, the next takes over
 * its key. Their comments then trade keys, and the one that stays open is the one beside the text.
 */
function keysOfComments(posts: readonly Post[], open: ReadonlyMap<string, Finding>): Map<Post, string> {
  const keys = new Map<Post, string>();
  for (const post of posts) {
    const [section] = readSections(post.body);
    if (post.kind === 'comment' && section?.kind === 'finding') keys.set(post, section.key);
  }
  // From the bottom up, so that the key without a finding is handed on to the top.
  for (const post of [...keys.keys()].sort((a, b) => (b.line ?? 0) - (a.line ?? 0))) {
    const own = keys.get(post);
    if (own === undefined || open.has(own)) continue;
    const twin = [...keys].find(([other, key]) => standsAt(post, open.get(key)) && !standsAt(other, open.get(key)));
    if (twin) keys.set(post, twin[1]).set(twin[0], own);
  }
  return keys;
}

/** Only the first line stays, so that an edit never makes a body too long, and no stale suggestion can be applied. */
function asFixed({ key, text }: Section, head: string): Section {
  const [heading = ''] = text.split('\n');
  return { kind: 'fixed', key, text: `**Fixed** as of ${head.slice(0, 7)}: ${heading}` };
}

/** The posts whose findings are gone at a commit, with their new bodies. */
export function editsForFixed(posts: readonly Post[], analysis: Analysis, head: string): Edit[] {
  // What could not be checked may still be there.
  if (analysis.findings.some(({ check, status }) => check === 'scan/incomplete' && status === 'new')) return [];
  const open = openFindings(posts, analysis);
  const isFixed = ({ kind, key }: Section): boolean => kind === 'finding' && !open.has(key);
  const keys = keysOfComments(posts, open);
  // On the commit that it was posted for, only another configuration can have made a finding go.
  return posts
    .filter(({ commit }) => commit !== head)
    .flatMap((post) => {
      const posted = readSections(post.body);
      const sections = posted.map((section, at) => ({
        ...section,
        key: (at === 0 ? keys.get(post) : undefined) ?? section.key,
      }));
      const fixed = sections.filter(isFixed).length;
      if (fixed === 0 && sections[0]?.key === posted[0]?.key) return [];
      const body = writeSections(sections.map((section) => (isFixed(section) ? asFixed(section, head) : section)));
      return [{ post: { ...post, body }, fixed }];
    });
}
