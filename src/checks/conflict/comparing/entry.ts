import { isInSpans } from '../../../document/document.js';
import type { Claim } from '../reading/claim.js';
import { narrowed, type Facets } from '../reading/situation.js';
import type { Statement } from '../reading/statements.js';
import { statementsOf, type Source } from './sources.js';

/** A claim with where it comes from. */
export interface Entry<C extends Claim = Claim> {
  readonly claim: C;
  readonly statement: Statement;
  readonly source: Source;
  /** The claim's keys; when it names no subject, that of its heading or its file. */
  readonly keys: readonly string[];
}

export function subjectOf({ statement, source }: Pick<Entry, 'statement' | 'source'>): readonly string[] {
  return statement.frame.subject.length > 0 ? statement.frame.subject : source.frame().subject;
}

const isNear = (entry: Entry, term: string): boolean =>
  entry.statement.terms.includes(term) || subjectOf(entry).includes(term);

function keysOf(claim: Claim, statement: Statement, source: Source): readonly string[] {
  const needsSubject =
    claim.kind === 'consent' ||
    claim.kind === 'name' ||
    (claim.kind === 'pick' && claim.perSubject) ||
    (claim.kind === 'amount' && !claim.isVersion);
  return needsSubject && claim.keys.length === 0 ? subjectOf({ statement, source }) : claim.keys;
}

export function entriesOf(sources: readonly Source[]): Entry[] {
  const entries: Entry[] = [];
  for (const source of sources) {
    const { document, stripped = [] } = source.file;
    for (const statement of document.derive(statementsOf)) {
      if (stripped.length > 0 && isInSpans(stripped, statement.start)) continue;
      for (const claim of statement.claims) {
        const entry = { claim, statement, source, keys: keysOf(claim, statement, source) };
        if (
          claim.kind !== 'pick' ||
          (claim.cues?.some((cue) => isNear(entry, cue) || (cue === 'indent' && statement.terms.length === 1)) ?? true)
        )
          entries.push(entry);
      }
    }
  }
  return entries;
}

export function facetsOfEntry({ claim, statement, source }: Entry): Facets {
  return narrowed(narrowed(source.frame().facets, statement.frame.facets), claim.facets);
}

/** Whether the statement, the headings above it or its file's description has a term. */
export function mentions({ statement, source }: Entry, term: string): boolean {
  return statement.terms.includes(term) || statement.frame.terms.includes(term) || source.frame().terms.includes(term);
}

export function textOf({ source, statement }: Entry): string {
  return source.file.document.slice(statement);
}
