import { resolve } from 'node:path';
import { checkStaged } from '../../hook/pre-commit.js';
import type { Analysis } from '../analyze/analyze.js';
import { EXIT, RulevetError } from '../core/errors.js';
import { withShareable, type Run } from '../report/shareable.js';
import { relativePath, assertFolder, isFile } from '../source/disk.js';
import { openRepository } from '../source/git/repository.js';
import { operatorInputs } from './global-rules.js';
import type { RuleOptions, SharedOptions } from './options.js';
import { printLines, printResults } from './output.js';
import { subfolderNote } from './root.js';

export interface CheckOptions extends SharedOptions {
  readonly staged?: boolean;
  readonly base?: string;
  readonly home?: boolean;
}

async function folderRun(folder: string): Promise<Run<Analysis>> {
  const { folderSnapshot } = await import('../agents/model/folder.js');
  const project = await folderSnapshot(folder);
  const { analyze } = await import('../analyze/analyze.js');
  return (inputs, cache) => analyze({ ...inputs, project }, cache);
}

export async function analyzeFolder(folder: string, options: RuleOptions): Promise<Analysis> {
  const inputs = operatorInputs(options);
  return (await folderRun(folder))(inputs, new Map());
}

const isForPosting = ({ format }: CheckOptions): boolean => format === 'markdown';

async function checkRepository(folder: string, options: CheckOptions): Promise<number> {
  assertFolder(folder);
  // A hook's variables belong to the repository that it runs in, not to one that is named.
  const git = await openRepository(folder, { inHook: relativePath(resolve(folder)) === '' });
  const pathPrefix = relativePath(git.folder);
  if (options.base !== undefined) {
    const { checkBranch } = await import('./check-branch.js');
    return printResults([await checkBranch(git, options.base, options, isForPosting(options))], options, {
      pathPrefix,
    });
  }

  const onlyNew = options.format === 'text' && !options.verbose;
  const result = await withShareable(operatorInputs(options), isForPosting(options), (inputs, cache) =>
    checkStaged(git, { ...inputs, onlyNew }, cache),
  );
  const { analysis } = result;
  const isSilent = !analysis || (analysis.findings.length === 0 && !options.verbose);
  if (isSilent && options.format === 'text') return EXIT.passed;
  return printResults([result], options, { quiet: true, pathPrefix });
}

async function checkFile(file: string, options: CheckOptions): Promise<number> {
  const { fileRun } = await import('./check-file.js');
  const result = await withShareable(operatorInputs(options), isForPosting(options), fileRun(file));
  return printResults([result], options, { pathPrefix: relativePath(result.analysis.root) });
}

async function checkHome(folder: string, options: CheckOptions): Promise<number> {
  if (folder !== '.') throw new RulevetError('--home checks your home folder, and takes no other.');
  if (!options.useHome) throw new RulevetError('--home and --no-global rule each other out.');
  if (isForPosting(options) || options.format === 'sarif')
    throw new RulevetError(
      `--format ${options.format} leaves out your home folder; use text, json or html with --home.`,
    );
  const { memorySnapshot } = await import('../source/memory.js');
  const { analyze } = await import('../analyze/analyze.js');
  const analysis = await analyze({ ...operatorInputs(options), project: memorySnapshot({}), subject: 'home' });
  return printResults([{ analysis }], options);
}

export async function runCheck(folder: string, options: CheckOptions): Promise<number> {
  if (options.home) return checkHome(folder, options);
  if (options.staged || options.base !== undefined) return checkRepository(folder, options);
  if (isFile(folder)) return checkFile(folder, options);
  const result = await withShareable(operatorInputs(options), isForPosting(options), await folderRun(folder));
  const exitCode = await printResults([result], options, { pathPrefix: relativePath(resolve(folder)) });
  if (options.format === 'text') printLines(subfolderNote('check', folder));
  return exitCode;
}
