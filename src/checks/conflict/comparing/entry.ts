import { isInSpans } from '../../../core/place.js';
import type { Claim } from '../reading/claim.js';
import { narrowed, OPEN, type Facets } from '../reading/situation.js';
import type { Statement } from '../reading/statements.js';
import { statementsOf, type Source } from './sources.js';

/** A claim with where it comes from. */
export interface Entry {
  readonly claim: Claim;
  readonly statement: Statement;
  readonly source: Source;
  /** The claim's keys; when it names no subject, that of its heading or its file. */
  readonly keys: readonly string[];
  /** The claim's, and for the others those of its headings and its file. */
  readonly facets: Facets;
  /** Both rise along a list of entries: by source, and by run of statements under one heading. */
  readonly file: number;
  readonly section: number;
  /** Bits for the statement's terms, for all that it and its surroundings mention, and for the keys. */
  readonly said: number;
  readonly mentioned: number;
  readonly needed: number;
}

/** Terms folded into 32 bits. A bit that is missing proves that its term is. */
function bitsOf(terms: readonly string[]): number {
  let bits = 0;
  for (const term of terms)
    bits |=
      1 <<
      (term.charCodeAt(0) * 7 +
        term.charCodeAt(term.length >> 1) * 3 +
        term.charCodeAt(term.length - 1) +
        term.length * 5);
  return bits;
}

export function subjectOf({ statement, source }: Pick<Entry, 'statement' | 'source'>): readonly string[] {
  return statement.frame.subject.length > 0 ? statement.frame.subject : source.frame().subject;
}

function keysOf(claim: Claim, statement: Statement, source: Source): readonly string[] {
  const needsSubject =
    claim.kind === 'consent' ||
    claim.kind === 'name' ||
    (claim.kind === 'pick' && claim.perSubject) ||
    (claim.kind === 'amount' && !claim.isVersion);
  return needsSubject && claim.keys.length === 0 ? subjectOf({ statement, source }) : claim.keys;
}

/** An everyday word is an option only beside its topic. A bare "use tabs" can mean nothing else. */
function isCued(claim: Claim, statement: Statement, source: Source): boolean {
  if (claim.kind !== 'pick' || !claim.cues) return true;
  const { terms } = statement;
  return claim.cues.some(
    (cue) =>
      terms.includes(cue) || subjectOf({ statement, source }).includes(cue) || (cue === 'indent' && terms.length === 1),
  );
}

export function entriesOf(sources: readonly Source[]): Entry[] {
  const entries: Entry[] = [];
  let section = 0;
  sources.forEach((source, file) => {
    const { document, stripped = [] } = source.file;
    let frame: Statement['frame'] | undefined;
    let around = 0;
    let outer = OPEN;
    for (const statement of statementsOf(document)) {
      if (stripped.length > 0 && isInSpans(stripped, statement.start)) continue;
      if (statement.frame !== frame) {
        frame = statement.frame;
        around = bitsOf(frame.terms) | bitsOf(source.frame().terms);
        outer = narrowed(source.frame().facets, frame.facets);
        section++;
      }
      const said = bitsOf(statement.terms);
      for (const claim of statement.claims) {
        if (!isCued(claim, statement, source)) continue;
        const keys = keysOf(claim, statement, source);
        const mentioned = said | around | (claim.kind === 'demand' ? bitsOf(claim.terms) : 0);
        const facets = narrowed(outer, claim.facets);
        entries.push({ claim, statement, source, keys, facets, file, section, said, mentioned, needed: bitsOf(keys) });
      }
    }
  });
  return entries;
}

/** Whether the statement, the headings above it or its file's description has a term. */
export function mentions({ statement, source }: Entry, term: string): boolean {
  return statement.terms.includes(term) || statement.frame.terms.includes(term) || source.frame().terms.includes(term);
}

export function textOf({ source, statement }: Entry): string {
  return source.file.document.slice(statement);
}
