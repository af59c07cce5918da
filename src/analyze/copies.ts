import { groupBy } from '../core/collections.js';
import type { Finding } from '../core/finding.js';
import { Document } from '../document/document.js';

const SURROUNDING_LENGTH = 200;

const alikeKey = ({ check, severity, file, evidence }: Finding): string =>
  `${check} ${severity} ${file.scope} ${file.path}\0${evidence}`;

/** The nearest words before and after a finding, each with its side. */
function surroundings({ file, span }: Finding): string[] {
  if (!(file instanceof Document) || !span) return [];
  const before = file.text.slice(Math.max(0, span.start - SURROUNDING_LENGTH), span.start);
  const after = file.text.slice(span.end, span.end + SURROUNDING_LENGTH);
  const nearestFirst = [before.trim().split(/\s+/).reverse(), after.trim().split(/\s+/)];
  return nearestFirst.flatMap((words, side) => words.map((word, distance) => `${side} ${distance} ${word}`));
}

/**
 * Copies in one file are numbered from the top, so the last would count as the new one wherever it was put. This gives
 * the old identities to the places whose surroundings the base had too.
 */
export function withCopiesPlaced(findings: readonly Finding[], base: readonly Finding[]): Finding[] {
  const earlier = groupBy(base, alikeKey);
  return [...groupBy(findings, alikeKey)].flatMap(([key, alike]) => {
    const [old, fresh] = [
      alike.filter(({ status }) => status !== 'new'),
      alike.filter(({ status }) => status === 'new'),
    ];
    // Where the agents differ, a finding is new for its reader and not for being a copy.
    const readers = new Set(alike.map(({ agents }) => agents.join()));
    if (old.length === 0 || fresh.length === 0 || readers.size > 1) return alike;
    const known = new Set(earlier.get(key)?.flatMap(surroundings));
    const identities = [...old, ...fresh];
    return identities
      .map((finding) => ({ finding, familiarity: surroundings(finding).filter((word) => known.has(word)).length }))
      .sort((a, b) => b.familiarity - a.familiarity)
      .map(({ finding }, at) => {
        const { status, fingerprint } = identities[at] ?? finding;
        return { ...finding, status, fingerprint };
      });
  });
}
