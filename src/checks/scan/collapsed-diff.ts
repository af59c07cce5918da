import { groupBy } from '../../core/collections.js';
import type { Draft } from '../../core/finding.js';
import { plural } from '../../core/words.js';
import { Document } from '../../document/document.js';
import { Attributes, type Assignment } from '../../source/attributes/attributes.js';
import { wantAttributeFiles } from '../../source/attributes/files.js';
import { readNow, type Snapshot } from '../../source/snapshot.js';
import type { Check } from '../check.js';

const RULES = { 'AGENTS.md': '- Keep functions short.\n' };
const OTHERS_NAMED = 20;

function collapses({ name, value }: Assignment): boolean {
  return name === 'diff' ? value === false : name === 'linguist-generated' && Boolean(value) && value !== 'false';
}

/** For each of the paths whose diff is not shown, the attribute behind that. */
async function collapsedIn(snapshot: Snapshot, paths: readonly string[]): Promise<Map<string, Assignment>> {
  const attributes = new Attributes(snapshot);
  for (const path of paths) wantAttributeFiles(snapshot, path);
  await snapshot.fetch();
  return new Map(
    paths.flatMap(
      (path) =>
        attributes
          .of(path)
          ?.filter(collapses)
          .slice(0, 1)
          .map((mark) => [path, mark] as const) ?? [],
    ),
  );
}

interface Collapsed {
  readonly path: string;
  readonly mark: Assignment;
  readonly isNew: boolean;
}

async function report([{ path, mark, isNew }, ...others]: [Collapsed, ...Collapsed[]], head: Snapshot): Promise<Draft> {
  const content = await readNow(head, mark.file);
  const source = new Document(mark.file, 'project', content && 'bytes' in content ? content.bytes : new Uint8Array());
  const span = source.lineSpan(mark.line);
  const files = others.length > 0 ? `this file and ${plural(others.length, 'other')}` : 'this file';
  const as = mark.name === 'diff' ? 'binary' : 'generated';
  return {
    check: 'scan/collapsed-diff',
    severity: isNew ? 'warning' : 'notice',
    file: { path, scope: 'project' },
    message: isNew
      ? `This change marks ${files} as ${as}, so reviewers are no longer shown what changes in text that agents read.`
      : `This change alters ${files}, marked as ${as}, so the diff is not shown.`,
    help: `Open the file and read it. Unless the mark is meant, take the file out of that line in ${mark.file}.`,
    evidence: source.slice(span).trim(),
    related: [
      { file: source, span, message: 'marked here' },
      ...others.slice(0, OTHERS_NAMED).map((other) => ({
        file: { path: other.path, scope: 'project' } as const,
        message: 'is marked too',
      })),
    ],
  };
}

export const collapsedDiff: Check = {
  id: 'scan/collapsed-diff',
  summary: 'A change marks a rule file so that its diff is not shown.',
  why: 'GitHub collapses the diff of a file that `.gitattributes` marks `linguist-generated`, and git shows none for `binary` or `-diff`. A change can do that to itself, and its text is then merged unread. Adding the mark is a warning; changing a file that has it is a notice.',
  remedy: 'Read the file, and take it out of the mark unless it really is generated.',
  examples: () => ({
    wrong: { base: RULES, files: { ...RULES, '.gitattributes': '*.md linguist-generated\n' } },
    right: { base: RULES, files: { ...RULES, '.gitattributes': 'dist/** linguist-generated\n' } },
  }),
  async judge(change, { model }) {
    const head = model.project.snapshot;
    // A document that a rule links to is written for people, and may well be generated.
    const paths = model.files
      .filter(({ readings }) => readings.length === 0 || readings.some(({ file }) => file.role !== 'document'))
      .flatMap(({ document: { scope, path }, readings }) =>
        scope === 'project' || (readings.length === 0 && head.kind(path)) ? [path] : [],
      );
    const now = await collapsedIn(head, paths);
    const before = await collapsedIn(change.base, [...now.keys()]);
    const collapsed = [...now]
      .map(([path, mark]): Collapsed => ({ path, mark, isNew: !before.has(path) }))
      .filter(({ path, isNew }) => isNew || change.touches(path));
    const groups = groupBy(collapsed, ({ mark, isNew }) => `${mark.file}:${mark.line} ${isNew}`);
    return Promise.all([...groups.values()].map((group) => report(group, head)));
  },
};
