import type { Severity } from '../../core/finding.js';
import { parentOf, resolveFrom } from '../../core/paths.js';
import { clip } from '../../core/words.js';
import { gitignoreTest } from '../../source/gitignored.js';
import type { AgentFile } from '../agent.js';
import type { Loaded } from '../loading/context-files.js';
import type { Loader } from '../loading/loader.js';
import type { Source } from '../loading/treatment.js';
import { isMarkdown, looksLikeFile, withoutPunctuation, type Reference } from './references.js';

export type Problem =
  'missing' | 'punctuation' | 'space' | 'outside' | 'home' | 'url' | 'folder' | 'depth' | 'count' | 'ending' | 'cycle';

interface Failure {
  readonly problem: Problem;
  /** The path that is not there. */
  readonly missing?: string;
  /** The same path from the root of the project is a file. */
  readonly isFromRoot?: boolean;
}

interface Verdict {
  readonly severity: Severity;
  readonly agent: string;
  /** Of levels or of files. */
  readonly limit: number;
}

/** Tells a file that is gone from a path that the sentence around it has spoiled. */
export function diagnoseMissing({ tree, path, document }: Source, reference: Reference, missing: string): Failure {
  const isFile = (written: string): boolean => tree.isFile(resolveFrom(parentOf(path), written) ?? '');
  const isFromRoot = tree.isFile(resolveFrom('', reference.bare ?? reference.written) ?? '');
  const bare = withoutPunctuation(reference.written);
  if (bare !== reference.written && looksLikeFile(bare) && (isMarkdown(bare) || isFile(bare)))
    return reference.bare ? { problem: 'punctuation', missing, isFromRoot } : { problem: 'punctuation' };
  const rest = /^ [^\n@]*?\.md\b/i.exec(document.text.slice(reference.end, reference.end + 100))?.[0];
  return rest && isFile(reference.written + rest) ? { problem: 'space' } : { problem: 'missing', missing, isFromRoot };
}

function wording(problem: Problem, agent: string, limit: number): [message: string, help: string] {
  const inside = 'Copy the file into the project and import it by a relative path.';
  const words: Record<Problem, [string, string]> = {
    missing: [
      `does not exist, so ${agent} goes on without it`,
      'Correct the path, or put it in backticks if it is no import.',
    ],
    punctuation: [
      `does not exist: ${agent} takes the punctuation for part of the path, and goes on without the file`,
      'Put a space after the path, or end the line with it.',
    ],
    space: [
      `is where the path ends for ${agent}, because a space follows, so it goes on without the file`,
      'Rename the file so that its path has no space.',
    ],
    outside: [`lies outside the project, so ${agent} does not simply load it, and it cannot be checked`, inside],
    home: [`is not imported: ${agent} does not expand \`~\``, inside],
    url: [`is a URL, which ${agent} does not fetch`, inside],
    folder: [
      `is a folder, and ${agent} imports only files`,
      'Import each file, or put it in backticks if it is no import.',
    ],
    depth: [
      `is not imported: ${agent} stops after ${limit} levels of imports`,
      'Import it from a file nearer the top.',
    ],
    count: [`is not imported: ${agent} stops after ${limit} imported files`, 'Join some of the files.'],
    ending: [
      `is not imported: ${agent} passes over files with this ending`,
      'Give the file the ending `.md` or `.txt`.',
    ],
    cycle: [`leads back to a file that imports this one, so ${agent} leaves it out`, 'Remove the import.'],
  };
  return words[problem];
}

/** For an agent that sends what a rule imports even while the rule's globs hold the rule itself back. */
export function reportEagerImport(
  loader: Loader,
  rule: Loaded,
  { start, end, written }: Reference,
  file: AgentFile,
): void {
  const draft = {
    check: 'load/import',
    severity: 'notice',
    file: rule.document,
    span: { start, end },
    message: `${loader.name} sends \`${clip(written, 120)}\` from the start, whatever the \`paths\` of this rule.`,
    help: 'Give the imported file the same `paths`, or move its text into the rule.',
    evidence: `eager ${written}`,
  } as const;
  loader.report(() => (rule.file.globScope && file.mode === 'always' ? [draft] : []));
}

export function reportImport(
  loader: Loader,
  { tree, path, document }: Source,
  { start, end, written, bare }: Reference,
  { problem, missing, isFromRoot, severity, agent, limit }: Failure & Verdict,
): void {
  // A file that git ignores is each developer's own, and may well be there for them.
  const isIgnored = missing !== undefined && severity !== 'notice' ? gitignoreTest(tree, missing) : undefined;
  loader.report(() => {
    if (isIgnored?.()) return [];
    const [message, help] = wording(bare && problem === 'punctuation' ? 'missing' : problem, agent, limit);
    return [
      {
        check: 'load/import',
        severity,
        file: document,
        span: { start, end },
        message: `\`${clip(bare ?? written, 120)}\`${isFromRoot ? ", taken from this file's folder," : ''} ${message}.`,
        help: isFromRoot
          ? `The path starts from this file, not from the root: write \`@${'../'.repeat(path.split('/').length - 1)}${clip(bare ?? written, 120)}\`.`
          : help,
        evidence: `${problem} ${written}`,
        causes: missing === undefined ? undefined : [missing],
      },
    ];
  });
}
