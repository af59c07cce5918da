import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { checkStaged } from '../../hook/pre-commit.js';
import { addExceptions } from '../config/add-exceptions.js';
import { CONFIG_FILE } from '../config/config.js';
import { openConfig } from '../config/read.js';
import { unique } from '../core/collections.js';
import { EXIT, RulevetError } from '../core/errors.js';
import type { Finding } from '../core/finding.js';
import { plural } from '../core/words.js';
import { projectPath } from '../fix/locations.js';
import { writeAtomically } from '../fix/write.js';
import { SHORT_FINGERPRINT } from '../report/text-finding.js';
import { relativePath } from '../source/disk.js';
import { Git } from '../source/git/git.js';
import { analyzeFolder } from './check.js';
import { operatorInputs } from './global-rules.js';
import type { SharedOptions } from './options.js';
import { printLines } from './output.js';
import { findRoot } from './root.js';

export interface AcceptOptions extends SharedOptions {
  readonly reason: string;
  readonly all?: boolean;
  readonly path?: string;
}

function checkUsage(fingerprints: readonly string[], { all = false, reason }: AcceptOptions): void {
  if (all === fingerprints.length > 0)
    throw new RulevetError('name the fingerprints to accept, or pass --all, but not both');
  if (reason.trim() === '') throw new RulevetError('--reason must say why the finding can stay');
  const malformed = fingerprints.find((fingerprint) => !/^[0-9a-f]{4,}$/.test(fingerprint));
  if (malformed !== undefined)
    throw new RulevetError(
      `"${malformed}" is not a fingerprint: \`rulevet check\` shows one in brackets after each finding`,
    );
}

function pick(prefix: string, findings: readonly Finding[]): Finding[] {
  const matches = findings.filter(({ fingerprint }) => fingerprint.startsWith(prefix));
  if (matches.length === 0)
    throw new RulevetError(
      `no finding has the fingerprint ${prefix}; it changes with the content, so run \`rulevet check\` again`,
    );
  if (unique(matches.map(({ fingerprint }) => fingerprint)).length > 1)
    throw new RulevetError(`several fingerprints start with ${prefix}: give more of it`);
  const recordable = matches.filter(({ isPrivate }) => !isPrivate);
  if (recordable.length === 0)
    throw new RulevetError(
      `the finding ${prefix} rests on a file in your home folder, which must not be recorded in the project`,
    );
  return recordable;
}

async function select(
  root: string,
  fingerprints: readonly string[],
  onDisk: readonly Finding[],
  options: AcceptOptions,
): Promise<Finding[]> {
  const atPath = (findings: readonly Finding[]): readonly Finding[] => {
    if (options.path === undefined) return findings;
    const named = projectPath(root, options.path);
    const there = findings.filter(({ path }) => path === named);
    if (there.length === 0) throw new RulevetError(`no finding is in the file ${options.path}`);
    return there;
  };
  if (options.all)
    return atPath(onDisk).filter(({ isPrivate, check }) => !isPrivate && check !== 'scan/unused-exception');

  const isKnown = (prefix: string): boolean => onDisk.some(({ fingerprint }) => fingerprint.startsWith(prefix));
  // The hook reports on the index, which may differ from the files on the disk.
  const needsIndex = !fingerprints.every(isKnown) && existsSync(join(root, '.git'));
  const staged = needsIndex ? ((await checkStaged(new Git(root), operatorInputs(options)))?.findings ?? []) : [];
  return unique(fingerprints.flatMap((prefix) => pick(prefix, atPath(isKnown(prefix) ? onDisk : staged))));
}

export async function runAccept(typed: readonly string[], options: AcceptOptions): Promise<number> {
  const fingerprints = typed.map((fingerprint) => fingerprint.replace(/^\[|\]$/g, '').toLowerCase());
  checkUsage(fingerprints, options);
  // The hook reads the configuration at the top, wherever the commit was typed.
  const root = findRoot(process.cwd()) ?? process.cwd();
  const { findings, model } = await analyzeFolder(root, options);
  const open = (await select(root, fingerprints, findings, options)).filter(({ status }) => status !== 'accepted');
  const privateCount = options.all ? findings.filter(({ isPrivate }) => isPrivate).length : 0;
  const leftOut =
    privateCount > 0 ? [`Left out ${plural(privateCount, 'finding')} that rest on your home folder.`] : [];
  if (open.length === 0) {
    printLines(['Nothing new to accept.', ...leftOut]);
    return EXIT.passed;
  }

  const config = await openConfig(model.project.snapshot);
  const location = join(root, config?.path ?? CONFIG_FILE);
  writeAtomically(location, Buffer.from(addExceptions(config?.text ?? '', open, options.reason.trim())));
  printLines([
    ...open.map(
      ({ check, path, line, fingerprint }) =>
        `Accepted ${check} at ${path}:${line} [${fingerprint.slice(0, SHORT_FINGERPRINT)}]`,
    ),
    ...leftOut,
    `Recorded in ${relativePath(location)}. Stage it too: the hook reads the staged configuration.`,
  ]);
  return EXIT.passed;
}
