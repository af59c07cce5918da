import type { Severity } from '../../core/finding.js';
import { LIMITS } from '../../core/limits.js';
import type { Span } from '../../core/place.js';
import { count, joinWords } from '../../core/words.js';
import type { Document } from '../../document/document.js';
import { incompleteDraft } from '../../source/incomplete.js';
import type { Fault } from '../loading/treatment.js';
import { linesOf, meansTrue, readEntries, splitAtCommas, writtenList, type Entry } from './entries.js';
import { findHeader, isOversized, isRuleKey, isScopeKey, type Flaw, type Header } from './header.js';
import { fenceRepair, listText } from './repairs.js';
import { translating } from './translation.js';

const FLAWS: Readonly<Record<Flaw, string>> = {
  'blank-before': 'a blank line comes before it',
  'text-before': 'text comes before it',
  'fence-blank': 'a blank follows a `---`',
  'odd-opening': 'it does not open with a bare `---`',
  'odd-closing': 'it does not close with a bare `---`',
  unclosed: 'it is never closed',
};

/** For a header that the agent does not take for one. `effect` completes "…, so ". */
export function unseenHeader(
  document: Document,
  agent: string,
  forgiven: readonly Flaw[],
  effect: string,
  severity: Severity,
): Fault[] {
  const header = document.derive(findHeader);
  const flaws = header?.flaws.filter((flaw) => !forgiven.includes(flaw)) ?? [];
  if (!header?.entries.some(({ key }) => isRuleKey(key)) || flaws.length === 0) return [];
  return [
    {
      check: 'load/frontmatter',
      severity,
      span: { start: header.opening.start, end: header.closing?.end ?? header.inner.end },
      message: `${agent} does not see this header (${joinWords(flaws.map((flaw) => FLAWS[flaw]))}), so ${effect}.`,
      help: 'Open the header with a bare `---` on the first line, and close it with another.',
      evidence: 'unseen header',
      repair: fenceRepair(document, header),
    },
  ];
}

/** The first line of prose in what an agent takes for a header. */
function findProse(text: string, inner: Span): number | undefined {
  const entries = readEntries(text, inner);
  const isHeader = entries.some(({ key }) => isRuleKey(key));
  let isApart = !isHeader;
  let heading: number | undefined;
  let next = 0;
  for (const line of linesOf(text, inner)) {
    while ((entries[next]?.end ?? Infinity) < line.start) next++;
    const isInEntry = (entries[next]?.start ?? Infinity) <= line.start;
    if (/^\s*(?:(?:-{2,}|\.\.\.)\s*)?$/.test(line.text)) isApart = true;
    else if (line.text.startsWith('#')) heading ??= isApart ? line.start : undefined;
    else if (!isApart || /^[\s{}]/.test(line.text)) continue;
    // Below a heading, "Note: …" is a sentence.
    else if (
      isInEntry ? !isHeader && heading !== undefined && /^[A-Z]/.test(line.text) : !/^[^\s:]+:(?: |$)/.test(line.text)
    )
      return heading ?? line.start;
  }
  return undefined;
}

export function oversizeFaults(document: Document, inner: Span | undefined): Fault[] {
  if (!inner || !isOversized(document.slice(inner))) return [];
  return [
    incompleteDraft(
      document,
      `its header is over the limit of ${count(LIMITS.headerLength)} characters or ${LIMITS.headerNesting} brackets and levels`,
    ),
  ];
}

/** What can be wrong with any stretch that an agent cuts off as the header. */
export function cutOffFaults(
  document: Document,
  agent: string,
  inner: Span | undefined,
  severity: Severity = 'error',
): Fault[] {
  if (!inner || isOversized(document.slice(inner))) return oversizeFaults(document, inner);
  const start = findProse(document.text, inner);
  if (start === undefined) return [];
  return [
    {
      check: 'load/frontmatter',
      severity,
      span: { start, end: inner.end },
      message: `${agent} takes everything up to the next \`---\` line for a header, so this text is never sent.`,
      help: 'Close the header with a bare `---` before the text, or remove the `---` that opens the file.',
      evidence: 'text in the header',
    },
  ];
}

export function writtenGlobs(entry: Entry | undefined): string[] {
  return writtenList(entry).flatMap(splitAtCommas);
}

/** The entry by which an author confined a rule to some files, in any agent's words. */
export function scopeEntry(header: Header | undefined): Entry | undefined {
  const entries = header?.entries ?? [];
  if (entries.some((entry) => /^always(?:Apply)?$/.test(entry.key) && meansTrue(entry))) return undefined;
  return entries.find((entry) => {
    const globs = isScopeKey(entry.key) ? writtenGlobs(entry) : [];
    return globs.length > 0 && !globs.some((glob) => /^(?:\*{1,2}|\*\*\/\*(?:\.\*)?)$/.test(glob));
  });
}

/** The key by which an agent confines a rule, and how it wants the globs. */
export interface ScopeKey {
  readonly key: string;
  readonly style: 'list' | 'quoted' | 'bare';
}

export function scopeText(document: Document, { key, style }: ScopeKey, globs: readonly string[]): string {
  if (style === 'list') return listText(document, key, globs);
  return `${key}: ${style === 'bare' ? globs.join(',') : JSON.stringify(globs.join(','))}`;
}

/** For a rule that ended up with no globs, though its header has them under another agent's key. */
export function foreignScope(
  document: Document,
  agent: string,
  own: ScopeKey,
  effect: string,
  severity: Severity = 'error',
): Fault[] {
  const header = document.derive(findHeader);
  const entry = scopeEntry(header);
  if (!entry || entry.key === own.key) return [];
  return [
    {
      check: 'load/frontmatter',
      severity,
      span: entry,
      message: `${agent} ignores \`${entry.key}\`, so ${effect}.`,
      help: `Put the globs under \`${own.key}\`.`,
      evidence: `foreign key ${entry.key}`,
      ...translating(document, entry, own.key, scopeText(document, own, writtenGlobs(entry))),
    },
  ];
}

export const SENT_ALWAYS = 'the rule is sent with every request, not only for its files';

export function emptyPaths(agent: string, entry: Entry): Fault {
  return {
    check: 'load/frontmatter',
    severity: 'warning',
    span: entry,
    message: `\`paths\` is empty, so ${agent} sends the rule with every request.`,
    help: 'Add the globs, or remove the key if that is meant.',
    evidence: 'empty paths',
  };
}
