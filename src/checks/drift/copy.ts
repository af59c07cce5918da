import { groupBy } from '../../core/collections.js';
import type { Draft, RelatedPlace } from '../../core/finding.js';
import { nameOf } from '../../core/paths.js';
import { clip, joinWords, plural } from '../../core/words.js';
import type { Document } from '../../document/document.js';
import type { Tree } from '../../source/tree.js';
import type { Check } from '../check.js';
import { mergeMarkerDrafts } from './copies/merge-markers.js';
import { candidatePairs, likeness, linesOnlyIn, sameTexts, withLookAlikes, type Line } from './copies/twins.js';
import { rulesOf, type Rule } from './rules.js';
import { withSides } from './sides.js';

const NEAR_COPY = 0.75;
const MAX_SHOWN = 5;

const differ = (one: Document, other: Document): boolean =>
  linesOnlyIn(one, other).length + linesOnlyIn(other, one).length > 0;

function shown(file: Document, lines: readonly Line[]): RelatedPlace[] {
  return lines
    .slice(0, MAX_SHOWN)
    .map((span) => ({ file, span, message: `only here: ${clip(file.slice(span).trim(), 120)}` }));
}

/** It stands at the first line that only `file` has, and shows the other lines that differ. */
function difference(
  file: Document,
  twin: Document,
): Pick<Draft, 'check' | 'file' | 'span' | 'related'> & { lines: string } {
  const [own, theirs] = [linesOnlyIn(file, twin), linesOnlyIn(twin, file)];
  return {
    check: 'drift/copy',
    file,
    span: own[0],
    related: [
      ...shown(twin, theirs),
      ...(theirs.length > 0 ? [] : [{ file: twin, message: 'the other copy' }]),
      ...shown(file, own.slice(1)),
    ],
    lines: plural(Math.max(own.length, theirs.length), 'line'),
  };
}

function leftBehindDraft(edited: Document, twins: readonly [Document, ...Document[]]): Draft {
  const { lines, ...place } = difference(edited, twins[0]);
  const paths = joinWords(twins.map(({ path }) => path));
  return {
    ...place,
    severity: 'warning',
    message: `This change edits ${lines} of ${edited.path} and leaves ${paths} behind, which had the same text. Agents now get different rules.`,
    help: `Make the same edit in ${paths}, or keep one file and link or import it.`,
    evidence: ['left behind', ...twins.map(({ path }) => path)].join('\n'),
  };
}

function nearCopyDraft(one: Document, other: Document): Draft {
  const [file, twin] = linesOnlyIn(one, other).length > 0 ? [one, other] : [other, one];
  const { lines, ...place } = difference(file, twin);
  return {
    ...place,
    severity: 'notice',
    message: `This file is nearly a copy of ${twin.path}, but they differ in ${lines}.`,
    help: 'Bring the two in line, or keep one file and link or import it.',
    evidence: twin.path,
  };
}

/** A copy that has given way to a pointer at its twin has left nothing behind. */
function pointsTo(edited: Document, twin: Document): boolean {
  return likeness(edited, twin) < 0.5 && edited.text.includes(nameOf(twin.path));
}

/** Each edited file with its twins: those that had the same text before, and still have it. */
function partedPairs(rules: readonly Rule[], now: Tree, before: Tree): [edited: Document, twin: Document][] {
  const present = new Map(rules.map(({ document }) => [document.path, document]));
  const old = rules.flatMap((rule) => {
    const { path } = rule.document;
    const id = now.snapshot.contentId(path);
    const document = id !== undefined && id === before.snapshot.contentId(path) ? rule.document : before.open(path);
    return document?.path === path ? [{ ...rule, document }] : [];
  });
  const parted = sameTexts(old).flatMap(([one, other]): [Document, Document][] => {
    const [edited, twin] = [present.get(one.document.path), present.get(other.document.path)];
    return edited && twin && differ(edited, twin) && !differ(twin, other.document) ? [[edited, twin]] : [];
  });
  const pointers = new Set(parted.filter(([edited, twin]) => pointsTo(edited, twin)).map(([edited]) => edited));
  return parted.filter(([edited]) => !pointers.has(edited));
}

function copyDrafts(pairs: readonly [Document, Document][], parted: readonly [Document, Document][]): Draft[] {
  const drafts = [...groupBy(parted, ([edited]) => edited)].map(([edited, [[, twin], ...others]]) =>
    leftBehindDraft(edited, [twin, ...others.map(([, other]) => other)]),
  );
  // One finding for a set of copies is enough.
  const told = new Set(parted.flat());
  for (const [one, other] of pairs) {
    if (likeness(one, other) < NEAR_COPY) continue;
    if (!told.has(one) && !told.has(other)) drafts.push(nearCopyDraft(one, other));
    told.add(one).add(other);
  }
  return drafts;
}

const TEXT = '- Build with `cargo build`.\n- Document every public item.\n- Keep modules short.\n';
const EDITED = `${TEXT}- Add a line to the changelog.\n`;
const base = { 'AGENTS.md': TEXT, 'CLAUDE.md': TEXT };

export const staleCopy: Check = {
  id: 'drift/copy',
  summary: 'Copies of one text for several agents have come apart, or a merge has left its markers.',
  why: "Each agent then follows its own version. It is a warning when a change edits one of two files that were the same apart from headers and agents' names, and for a merge marker. Near-copies that differ already get one notice.",
  remedy: 'Make the edit in every copy, or keep one file and link or import it.',
  examples: () => ({
    wrong: { base, files: { 'AGENTS.md': EDITED, 'CLAUDE.md': TEXT } },
    right: { base, files: { 'AGENTS.md': EDITED, 'CLAUDE.md': EDITED } },
  }),
  async search(context) {
    const { model, focus } = context;
    const rules = focus ? withLookAlikes(rulesOf(model), focus) : rulesOf(model);
    const pairs = candidatePairs(rules).filter(([one, other]) => differ(one, other));
    const parted = await withSides(context, (now, before) => (before ? partedPairs(rules, now, before) : []));
    return [...copyDrafts(pairs, parted), ...rules.flatMap(({ document }) => [...mergeMarkerDrafts(document)])];
  },
};
