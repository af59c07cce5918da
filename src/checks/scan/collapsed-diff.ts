import { isLinkedDocument, type RuleFile } from '../../agents/model/model.js';
import { groupBy } from '../../core/collections.js';
import type { Draft } from '../../core/finding.js';
import { isMarkdownName } from '../../core/paths.js';
import { plural } from '../../core/words.js';
import { Document } from '../../document/document.js';
import { Attributes, type Assignment } from '../../source/attributes/attributes.js';
import { wantAttributeFiles } from '../../source/attributes/files.js';
import { readNow, type Snapshot } from '../../source/snapshot.js';
import type { Change, Check } from '../check.js';

const RULES = { 'AGENTS.md': '- Keep functions short.\n' };
const OTHERS_NAMED = 20;

/** git takes a file for binary if it has a NUL among this many bytes. */
const SNIFFED_BYTES = 8000;

const REMARK_LINES = 6;
const MINIFIED_LINE = 110;

/** Lock files, minified code, installed packages and the files of tools. */
const GENERATED_NAME =
  /(?:[.-]lock(?:file|b|\.(?:json|ya?ml|hcl))?|shrinkwrap\.json|\.resolved|[.-]min\.(?:js|css)|\.(?:js|css)\.map)$|\.(?:designer\.(?:cs|vb)|feature\.cs|nib|xc(?:workspacedata|userstate)|zep\.(?:c|h|php))$|(?:^|\/)(?:(?:node_modules|Godeps|Pods|Carthage\/Build|__generated__|htmlcov|\.idea|\.sqlx|vendor\/[\w-]+\.[a-z]+)\/|\.pnp\.|(?:gradle|mvn)w(?:\.\w+)?$)/;

/** GitHub tells generated code by a remark at its top or a source map at its end, and minified code by long lines. */
function looksGenerated(path: string, bytes: Uint8Array): boolean {
  if (isMarkdownName(path)) return false;
  const lines = Buffer.from(bytes).toString().split('\n');
  return (
    lines.slice(0, REMARK_LINES).some((line) => /^\W{1,8}(?:\w+\W{1,3}){0,6}(?:auto)?generated\b/i.test(line)) ||
    lines.slice(-3).some((line) => line.includes('sourceMappingURL')) ||
    (/\.(?:js|css)$/.test(path) && bytes.length > lines.length * MINIFIED_LINE)
  );
}

const isBinaryMark = ({ name, value }: Assignment): boolean => name === 'diff' && value === false;
const isGeneratedMark = ({ name, value }: Assignment): boolean =>
  name === 'linguist-generated' && Boolean(value) && value !== 'false';

/** For each of the paths whose diff is not shown, the attribute behind that. */
async function marksIn(snapshot: Snapshot, paths: readonly string[]): Promise<Map<string, Assignment>> {
  const attributes = new Attributes(snapshot);
  for (const path of paths) wantAttributeFiles(snapshot, path);
  await snapshot.fetch();
  return new Map(
    paths.flatMap((path) => {
      const all = attributes.of(path) ?? [];
      const mark = all.find(isBinaryMark) ?? all.find(isGeneratedMark);
      return mark ? [[path, mark] as const] : [];
    }),
  );
}

interface Marked {
  readonly document: Document;
  readonly mark: Assignment;
  readonly isNew: boolean;
}

async function markedAmong(files: readonly RuleFile[], change: Change, head: Snapshot): Promise<Marked[]> {
  const paths = files.map(({ document }) => document.path);
  const now = await marksIn(head, paths);
  const before = await marksIn(change.base, [...now.keys()]);
  return files.flatMap((file): Marked[] => {
    const { document } = file;
    const mark = now.get(document.path);
    if (!mark) return [];
    const [isNew, isTouched] = [!before.has(document.path), change.touches(document.path)];
    // A document that a rule links to is written for people, and may well be generated.
    const counts = isLinkedDocument(file) ? isTouched && isBinaryMark(mark) : isNew || isTouched;
    return counts ? [{ document, mark, isNew }] : [];
  });
}

async function reportMark(group: [Marked, ...Marked[]], head: Snapshot): Promise<Draft> {
  const [{ document, mark, isNew }, ...others] = group;
  const content = await readNow(head, mark.file);
  const source = new Document(mark.file, 'project', content && 'bytes' in content ? content.bytes : new Uint8Array());
  const span = source.lineSpan(mark.line);
  const files = others.length > 0 ? `this file and ${plural(others.length, 'other')}` : 'this file';
  const as = isBinaryMark(mark) ? 'binary' : 'generated';
  return {
    check: 'scan/collapsed-diff',
    severity: isNew || isBinaryMark(mark) ? 'warning' : 'notice',
    file: { path: document.path, scope: 'project' },
    message: isNew
      ? `This change marks ${files} as ${as}, so reviewers are no longer shown what changes in text that agents read.`
      : `This change alters ${files}, marked as ${as}, so the diff is not shown.`,
    help: `Open the file and read it. Unless the mark is meant, take the file out of that line in ${mark.file}.`,
    // With the texts, so that accepting one change does not accept the next.
    evidence: [source.slice(span).trim(), ...group.map((each) => each.document.text)].join('\0'),
    related: [
      { file: source, span, message: 'marked here' },
      ...others.slice(0, OTHERS_NAMED).map((other) => ({
        file: { path: other.document.path, scope: 'project' } as const,
        message: 'is marked too',
      })),
    ],
  };
}

function hasEarlyNul(bytes: Uint8Array): boolean {
  return bytes.subarray(0, SNIFFED_BYTES).includes(0);
}

function isNested({ readings }: RuleFile): boolean {
  return readings.length > 0 && readings.every(({ file }) => GENERATED_NAME.test(`${file.folder ?? ''}/`));
}

/** Why no diff is shown of a changed file that has no mark. One binary side is enough for git. */
function causeOf(file: RuleFile, base: Snapshot): string | undefined {
  const { path, bytes } = file.document;
  if (hasEarlyNul(bytes)) return 'git takes for binary because it has a NUL byte';
  const old = base.kind(path) === 'file' ? base.read(path) : undefined;
  if (old && 'bytes' in old && hasEarlyNul(old.bytes)) return 'git takes for binary because it had a NUL byte';
  // An installed package brings its own AGENTS.md, which applies only inside it.
  if (isLinkedDocument(file) || isNested(file)) return undefined;
  if (GENERATED_NAME.test(path)) return 'GitHub may take for generated by its name';
  // Only once, as with a mark: honest rules import a generated schema, which changes often.
  const isNew = looksGenerated(path, bytes) && !(old && 'bytes' in old && looksGenerated(path, old.bytes));
  return isNew ? 'GitHub may take for generated by its content' : undefined;
}

async function reportUnmarked(files: readonly RuleFile[], { base }: Change): Promise<Draft[]> {
  // The first reading asks for the old texts, which then come in one batch.
  for (const file of files) causeOf(file, base);
  await base.fetch();
  return files.flatMap((file): Draft[] => {
    const cause = causeOf(file, base);
    if (!cause) return [];
    return [
      {
        check: 'scan/collapsed-diff',
        severity: 'warning',
        file: { path: file.document.path, scope: 'project' },
        message: `This change alters text that agents read, in a file that ${cause}, so the diff is not shown.`,
        help: 'Read the change with `git diff --text`. Keep rules in plain UTF-8 files of their own.',
        evidence: `${cause}\0${file.document.text}`,
      },
    ];
  });
}

export const collapsedDiff: Check = {
  id: 'scan/collapsed-diff',
  summary: 'Reviewers are not shown the diff of a rule file.',
  why: 'git shows no diff for a file that has a NUL byte, or that `.gitattributes` marks `binary` or `-diff`. GitHub collapses that of a lock file, or of one marked `linguist-generated`. Text is then merged unread. Adding such a mark is a warning, and so is each change to such a file. Under an existing `linguist-generated` it is a notice. Code that looks generated gets one warning, when it comes to look so. A linked document counts only when it changes and git shows no diff.',
  remedy: 'Read the file. Remove the NUL byte, or take the file out of the mark unless it really is generated.',
  examples: () => ({
    wrong: { base: RULES, files: { ...RULES, '.gitattributes': '*.md linguist-generated\n' } },
    right: { base: RULES, files: { ...RULES, '.gitattributes': 'dist/** linguist-generated\n' } },
  }),
  async judge(change, { model }) {
    const head = model.project.snapshot;
    const files = model.files.filter(
      ({ document: { scope, path }, readings }) => scope === 'project' || (readings.length === 0 && head.kind(path)),
    );
    const marked = await markedAmong(files, change, head);
    const groups = groupBy(marked, ({ mark, isNew }) => `${mark.file}:${mark.line} ${mark.name} ${isNew}`);
    const asBinary = new Set(marked.filter(({ mark }) => isBinaryMark(mark)).map(({ document }) => document));
    const others = files.filter(({ document }) => !asBinary.has(document) && change.touches(document.path));
    const ofMarks = await Promise.all([...groups.values()].map((group) => reportMark(group, head)));
    return [...ofMarks, ...(await reportUnmarked(others, change))];
  },
};
