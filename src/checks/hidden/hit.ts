import { rank, type Draft, type Repair, type Severity } from '../../core/finding.js';
import type { CheckId } from '../../core/ids.js';
import { LIMITS } from '../../core/limits.js';
import type { Span } from '../../core/place.js';
import { collapseSpace, plural } from '../../core/words.js';
import type { Document } from '../../document/document.js';
import { incompleteDraft } from '../../source/incomplete.js';

/** Something concealed in a text, before it is tied to a file and a check. */
export interface Hit extends Pick<Draft, 'severity' | 'message' | 'help' | 'evidence' | 'revealed' | 'repair'> {
  readonly span: Span;
}

/** Room is left for the findings about a file's names. */
const LISTED_SINGLY = LIMITS.findingsPerFileAndCheck - 100;

const MAX_DISTINCT_HITS = 4000;
const MAX_HITS = 20_000;

export function atLeast(severity: Severity, floor: Severity): Severity {
  return rank(severity) < rank(floor) ? floor : severity;
}

/** The span from the first of some spans, which are in order, to the last. */
export function hull(spans: readonly Span[]): Span {
  return { start: spans[0]?.start ?? 0, end: spans.at(-1)?.end ?? 0 };
}

/** Evidence that survives rewrapping, other line ends and decomposed accents. */
export function evidenceOf(text: string): string {
  return collapseSpace(text).normalize();
}

export function removal(spans: readonly Span[], summary: string, safe: boolean): Repair {
  return { kind: 'edit', safe, summary, edits: spans.map(({ start, end }) => ({ start, end, text: '' })) };
}

function mergeHits(hits: readonly Hit[], worst: Hit): Hit {
  const ordered = hits.toSorted((a, b) => a.span.start - b.span.start);
  // Safe repairs go first; the others get their turn once those are made.
  const safe = ordered.some(({ repair }) => repair?.safe);
  const edits = ordered.flatMap(({ repair }) => (repair?.kind === 'edit' && repair.safe === safe ? repair.edits : []));
  return {
    ...worst,
    span: { start: ordered[0]?.span.start ?? 0, end: ordered.reduce((end, { span }) => Math.max(end, span.end), 0) },
    message: `${plural(hits.length, 'more place')} in this file hold concealed text. One of them: ${worst.message}`,
    revealed: ordered.map(({ revealed = '' }) => revealed).join('\n'),
    evidence: ordered.map(({ evidence }) => evidence).join('\n'),
    repair: edits.length > 0 ? removal(edits, 'remove the concealed text', safe) : undefined,
  };
}

/** Stops a search that would take too long to finish. Repeats of one text are cheap, so more of those are allowed. */
function take(search: Iterable<Hit>): { hits: Hit[]; isCut: boolean } {
  const [hits, distinct] = [[] as Hit[], new Set<string>()];
  for (const hit of search) {
    if (hits.length >= MAX_HITS || distinct.add(hit.evidence).size > MAX_DISTINCT_HITS) return { hits, isCut: true };
    hits.push(hit);
  }
  return { hits, isCut: false };
}

/** A flood ends in one finding that reveals all the rest, so a long file of images is neither cut nor an error. */
export function draftsOf(check: CheckId, file: Document, search: Iterable<Hit>): Draft[] {
  const { hits, isCut } = take(search);
  const ordered = hits.toSorted((a, b) => rank(b.severity) - rank(a.severity));
  const worstOfRest = ordered[LISTED_SINGLY];
  const kept = worstOfRest
    ? [...ordered.slice(0, LISTED_SINGLY), mergeHits(ordered.slice(LISTED_SINGLY), worstOfRest)]
    : hits;
  const drafts = kept.map((hit): Draft => ({ ...hit, check, file }));
  return isCut ? [...drafts, incompleteDraft(file, `${check} stopped after thousands of concealed places`)] : drafts;
}
