import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { checkStaged } from '../../hook/pre-commit.js';
import { analyze } from '../analyze/analyze.js';
import { addExceptions } from '../config/add-exceptions.js';
import { CONFIG_FILE } from '../config/config.js';
import { openConfig } from '../config/read.js';
import { unique } from '../core/collections.js';
import { EXIT, RulevetError } from '../core/errors.js';
import type { Finding } from '../core/finding.js';
import { isWithin } from '../core/paths.js';
import { plural } from '../core/words.js';
import { Document } from '../document/document.js';
import { pathInside, projectPath } from '../fix/locations.js';
import { changeFiles } from '../fix/write/changes.js';
import { SHORT_FINGERPRINT } from '../report/text-finding.js';
import { relativePath } from '../source/disk.js';
import { Git } from '../source/git/git.js';
import { memorySnapshot } from '../source/memory.js';
import { indexSnapshot } from '../source/repository.js';
import { analyzeFolder } from './check.js';
import { operatorInputs } from './global-rules.js';
import type { SharedOptions } from './options.js';
import { printLines } from './output.js';
import { findRoot, findTop } from './root.js';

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

/** A folder whose configuration is read by some check, with the findings there that the user may mean. */
interface Project {
  readonly root: string;
  /** The configuration file, or the file that it links to. */
  readonly location: string;
  readonly findings: readonly Finding[];
}

const hasFingerprint = (findings: readonly Finding[], prefix: string): boolean =>
  findings.some(({ fingerprint }) => fingerprint.startsWith(prefix));

async function openProject(root: string, options: AcceptOptions): Promise<Project> {
  const { findings, model } = await analyzeFolder(root, options);
  const config = await openConfig(model.project.snapshot);
  return { root, location: join(root, config?.path ?? CONFIG_FILE), findings };
}

/**
 * The hook reports on the index, which may differ from the files on the disk. A file that is no rule is searched only
 * in a change, so for one that is committed already, all of the index is taken as new.
 */
async function withStaged(top: Project, unknown: readonly string[], options: AcceptOptions): Promise<Project> {
  if (unknown.length === 0 || !existsSync(join(top.root, '.git'))) return top;
  const inputs = operatorInputs(options);
  const among = (findings: readonly Finding[], prefixes: readonly string[]): Finding[] =>
    findings.filter((finding) => prefixes.some((prefix) => hasFingerprint([finding], prefix)));
  const staged = among((await checkStaged(new Git(top.root), inputs))?.findings ?? [], unknown);
  const left = unknown.filter((prefix) => !hasFingerprint(staged, prefix));
  const all =
    left.length > 0 && (await analyze({ ...inputs, project: await indexSnapshot(top.root), base: memorySnapshot({}) }));
  return { ...top, findings: [...top.findings, ...staged, ...(all ? among(all.findings, left) : [])] };
}

/**
 * The hook and the Action read the configuration at the top, wherever the commit was typed. In a package with one of its
 * own, `rulevet check` reads that one, so there a finding is recorded in both.
 */
async function openProjects(fingerprints: readonly string[], options: AcceptOptions): Promise<Project[]> {
  const nearest = findRoot(process.cwd()) ?? process.cwd();
  const top = await openProject(findTop(nearest) ?? nearest, options);
  const unknown = fingerprints.filter((prefix) => !hasFingerprint(top.findings, prefix));
  if (top.root === nearest) return [await withStaged(top, unknown, options)];

  const folder = pathInside(top.root, nearest) ?? '';
  const findings = top.findings.filter(({ path }) => !options.all || isWithin(path, folder));
  return [await withStaged({ ...top, findings }, unknown, options), await openProject(nearest, options)];
}

/** The typed path may start at the working folder, or at the root of either project. */
function narrowToPath(projects: readonly Project[], typed: string): Project[] {
  const locations = projects.map(({ root }) => join(root, projectPath(root, typed) ?? typed));
  const location = locations.findLast((one) => existsSync(one)) ?? locations[0] ?? typed;
  const narrowed = projects.map((project) => {
    const named = pathInside(project.root, location);
    return { ...project, findings: project.findings.filter(({ path }) => path === named) };
  });
  if (narrowed.every(({ findings }) => findings.length === 0))
    throw new RulevetError(`no finding is in the file ${typed}`);
  return narrowed;
}

function assertRecordable(prefix: string, projects: readonly Project[]): void {
  const matches = projects
    .flatMap(({ findings }) => findings)
    .filter(({ fingerprint }) => fingerprint.startsWith(prefix));
  if (matches.length === 0)
    throw new RulevetError(
      `no finding has the fingerprint ${prefix}; it changes with the content, so run \`rulevet check\` again`,
    );
  if (unique(matches.map(({ fingerprint }) => fingerprint)).length > 1)
    throw new RulevetError(`several fingerprints start with ${prefix}: give more of it`);
  if (matches.every(({ isPrivate }) => isPrivate))
    throw new RulevetError(
      `the finding ${prefix} rests on a file in your home folder, which must not be recorded in the project`,
    );
}

/** Reads each configuration again under the lock, since another `accept` may have added to it. */
function record(projects: readonly Project[], reason: string): void {
  changeFiles((changes) => {
    changes.lock(...projects.map(({ location }) => location));
    for (const { location, findings } of projects) {
      const text = existsSync(location) ? new Document(CONFIG_FILE, 'project', readFileSync(location)).text : '';
      changes.write(location, Buffer.from(addExceptions(text, findings, reason)));
    }
  });
}

export async function runAccept(typed: readonly string[], options: AcceptOptions): Promise<number> {
  const fingerprints = typed.map((fingerprint) => fingerprint.replace(/^\[|\]$/g, '').toLowerCase());
  checkUsage(fingerprints, options);
  const opened = await openProjects(fingerprints, options);
  const projects = options.path === undefined ? opened : narrowToPath(opened, options.path);
  for (const prefix of fingerprints) assertRecordable(prefix, projects);

  const isMeant = (finding: Finding): boolean =>
    options.all
      ? finding.check !== 'scan/unused-exception'
      : fingerprints.some((prefix) => finding.fingerprint.startsWith(prefix));
  const isOpen = (finding: Finding): boolean => isMeant(finding) && !finding.isPrivate && finding.status !== 'accepted';
  const toChange = projects
    .map((project) => ({ ...project, findings: project.findings.filter(isOpen) }))
    .filter(({ findings }) => findings.length > 0);
  record(toChange, options.reason.trim());

  const privateCount = options.all ? (opened.at(-1)?.findings.filter(({ isPrivate }) => isPrivate).length ?? 0) : 0;
  const files = toChange.map(({ location }) => relativePath(location));
  printLines([
    ...unique(
      toChange.flatMap(({ root, findings }) =>
        findings.map(({ check, path, line, fingerprint }) => {
          const fromTop = pathInside(opened[0]?.root ?? root, join(root, path)) ?? path;
          return `Accepted ${check} at ${fromTop}:${line} [${fingerprint.slice(0, SHORT_FINGERPRINT)}]`;
        }),
      ),
    ),
    ...(files.length === 0 ? ['Nothing new to accept.'] : []),
    ...(privateCount > 0 ? [`Left out ${plural(privateCount, 'finding')} that rest on your home folder.`] : []),
    ...(files.length > 0
      ? [
          `Recorded in ${files.join(' and ')}. Stage ${files.length > 1 ? 'them' : 'it'} too: the hook reads the staged configuration.`,
        ]
      : []),
  ]);
  return EXIT.passed;
}
