// Definitions and footnotes, which show only as far as something refers to them.
import { groupBy } from '../../core/collections.js';
import { isInSpans, merged, type Span } from '../../core/place.js';
import { proseInAddress } from './address.js';
import type { Concealed } from './concealed.js';
import { concealedInTarget, type Inlines, type Reference } from './inline.js';
import type { Footnote } from './leaf.js';

/** As micromark compares labels. The round trip folds letters such as ẞ that have two lower cases. */
export function normalizeLabel(label: string): string {
  return label.toLowerCase().toUpperCase();
}

export function unusedDefinitions(
  text: string,
  { definitions, linkReferences }: Inlines,
  concealed: readonly Span[],
): Concealed[] {
  if (definitions.length === 0) return [];
  const unseen = merged(concealed);
  // The reference of an image is concealed text itself, and starts where that does.
  const seen = linkReferences.filter(({ start }) => !isInSpans(unseen, start - 1) || !isInSpans(unseen, start));
  const waiting = new Set(seen.map(({ identifier }) => identifier));
  return definitions.flatMap((definition): Concealed[] => {
    const { start, end, identifier, label, url, title } = definition;
    // Only the first definition of a label counts.
    if (waiting.delete(identifier)) return concealedInTarget(definition, definition, label ?? '');
    const parts = [label ?? '', ...proseInAddress(url), title ?? ''];
    return [{ start, end, construct: 'definition', text: text.slice(start, end), parts }];
  });
}

/** A reference counts only where it is seen itself: not in concealed text, and not in a footnote. */
export function unusedFootnotes(
  text: string,
  footnotes: readonly Footnote[],
  references: readonly Reference[],
  concealed: readonly Span[],
): Concealed[] {
  if (footnotes.length === 0) return [];
  const unseen = merged([...concealed, ...footnotes]);
  const seen = references.filter(({ start }) => !isInSpans(unseen, start));
  const used = new Set(seen.map(({ identifier }) => normalizeLabel(identifier)));
  // Renderers differ on which of two definitions wins.
  const unused = [...groupBy(footnotes, ({ label }) => normalizeLabel(label))]
    .flatMap(([label, group]) => (used.has(label) && group.length === 1 ? [] : group))
    .sort((a, b) => a.start - b.start);
  let covered = 0;
  return unused.flatMap(({ start, end, contentStart, label }): Concealed[] => {
    if (end <= covered) return [];
    covered = end;
    return [
      {
        start,
        end,
        construct: 'footnote',
        text: text.slice(start, end),
        parts: [label, text.slice(contentStart, end)],
      },
    ];
  });
}
