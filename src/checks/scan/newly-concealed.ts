import type { Draft } from '../../core/finding.js';
import type { Document } from '../../document/document.js';
import type { CheckContext } from '../check.js';
import { HIDDEN_CHECKS } from '../hidden/index.js';

/** What a change conceals in a file that is not in the model, and that the checks therefore do not see. */
export function newlyConcealed(old: Document | undefined, now: Document, context: CheckContext): Draft[] {
  const concealedIn = (document: Document): Draft[] =>
    HIDDEN_CHECKS.flatMap((check) => [
      ...(check.inspect?.({ document, readings: [], agents: [], links: [] }, context) ?? []),
    ]);
  const known = new Set((old ? concealedIn(old) : []).map(({ evidence }) => evidence));
  return concealedIn(now).filter(({ evidence }) => !known.has(evidence));
}
