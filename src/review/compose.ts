import type { Analysis } from '../analyze/analyze.js';
import type { Finding } from '../core/finding.js';
import { plural } from '../core/words.js';
import type { Diff, LineComment, LineRange, Review } from '../github/pulls.js';
import { listedFindings } from '../report/listed.js';
import { codeBlock } from '../report/markdown-escape.js';
import { findingMarkdown, placeMarkdown } from '../report/markdown-finding.js';
import { BODY_LENGTH, countsInWords, fit, leftOutNote, withoutPrivate, worstFirst } from '../report/markdown.js';
import { keyOf, writeSection } from './marker.js';
import { suggestionFor } from './suggestion.js';

const MAX_COMMENTS = 30;
/** Kept free in a body for its heading and its last line. */
const FRAME_LENGTH = 500;

/** The findings of a pull request that a review tells of, the worst first. */
export function findingsToPost(analysis: Analysis): Finding[] {
  return worstFirst(listedFindings(withoutPrivate(analysis), false));
}

function findingSection(finding: Finding, ...additions: string[]): string {
  const text = [findingMarkdown(finding), ...additions].join('\n\n');
  return writeSection({ kind: 'finding', key: keyOf([finding]), text });
}

/** GitHub refuses the whole review for one comment that leaves its hunk. */
function commentOn(finding: Finding, hunks: readonly LineRange[], { findings }: Analysis): LineComment | undefined {
  const { path, line, endLine } = finding;
  const suggestion = hunks.length > 0 ? suggestionFor(finding, findings) : undefined;
  if (suggestion && hunks.some(({ first, last }) => first <= suggestion.first && suggestion.last <= last)) {
    const { first, last, lines } = suggestion;
    return { path, first, last, body: findingSection(finding, codeBlock(lines, 'suggestion')) };
  }
  const shared = hunks
    .map(({ first, last }) => ({ first: Math.max(first, line), last: Math.min(last, endLine) }))
    .find(({ first, last }) => first <= last);
  return shared && { path, ...shared, body: findingSection(finding) };
}

/** The review that tells of all that is not among the `posted` keys. Undefined when there is nothing to tell. */
export function composeReview(
  analysis: Analysis,
  diff: Diff,
  posted: ReadonlySet<string> = new Set(),
): Review | undefined {
  const findings = findingsToPost(analysis).filter((finding) => !posted.has(keyOf([finding])));
  if (findings.length === 0 || posted.has(keyOf(findings))) return undefined;

  const comments: LineComment[] = [];
  const others: Finding[] = [];
  for (const finding of findings) {
    // Grants come by the dozen, and none needs a thread of its own.
    const isGrant = finding.check === 'run/permission' && finding.severity === 'notice';
    const hunks =
      finding.file.scope === 'project' && !isGrant && comments.length < MAX_COMMENTS ? diff.get(finding.path) : [];
    const comment = commentOn(finding, hunks ?? [], analysis);
    if (comment) comments.push(comment);
    else others.push(finding);
  }

  const { blocks, leftOut } = fit(others, BODY_LENGTH - FRAME_LENGTH, (finding) => findingSection(finding));
  const heading = [
    `### rulevet: ${countsInWords(withoutPrivate(analysis))}`,
    ...(comments.length > 0 ? [`See ${plural(comments.length, 'comment')} on the changed lines.`] : []),
  ];
  const sections = [
    writeSection({ kind: 'review', key: keyOf(findings), text: heading.join('\n\n') }),
    ...blocks,
    ...(leftOut.length > 0 ? [writeSection({ kind: 'rest', key: keyOf(leftOut), text: leftOutNote(leftOut) })] : []),
  ];
  return { body: sections.join('\n\n'), comments };
}

/** A review as one document, to read before it is posted. */
export function previewOf({ body, comments }: Review): string {
  const onLines = comments.map(
    ({ path, first, body: text }) => `#### Comment on ${placeMarkdown({ path, line: first })}\n\n${text}`,
  );
  return [body, ...onLines].join('\n\n');
}
