import { loadModel, type Model } from '../agents/model/model.js';
import { sharedRulesIn } from '../agents/model/shared-rules.js';
import type { Change, Check, CheckContext } from '../checks/check.js';
import { CHECKS } from '../checks/index.js';
import { CONFIG_FILE, DEFAULT_CONFIG, type Config } from '../config/config.js';
import { applyExceptions, exceptionKey } from '../config/exceptions.js';
import { readConfig } from '../config/read.js';
import { unique } from '../core/collections.js';
import { RulevetError } from '../core/errors.js';
import { summarize, type Finding, type Summary } from '../core/finding.js';
import { once } from '../core/lazy.js';
import type { SharedRules } from '../source/shared-rules.js';
import type { Snapshot } from '../source/snapshot.js';
import { withTree, type DocumentCache } from '../source/tree.js';
import { collectDrafts, isSwitchedOn } from './collect.js';
import { differingPaths, differs, subtract } from './compare.js';
import { byPlace, finishDrafts } from './finish.js';
import { loadFocus } from './focus.js';

export interface AnalyzeOptions {
  readonly project: Snapshot;
  /** The project before a change. With it, only what the change introduces is `new`. */
  readonly base?: Snapshot;
  /** Without a `base`: an earlier state that tells what was removed or renamed, and excuses no finding. */
  readonly before?: Snapshot;
  /** The user's home folder. Findings that rest on it are private. */
  readonly home?: Snapshot;
  /** With `home`, the global rules are checked at full severity, for the agents that have files at home. */
  readonly subject?: 'project' | 'home';
  /** Rules that apply to every agent. */
  readonly global?: readonly SharedRules[];
  /**
   * Whose `rulevet.json` and global rules apply; by default, the project's own. Under any other snapshot's, a change
   * that weakens them is an error.
   */
  readonly configFrom?: Snapshot;
  /** Paths in the repository that count as if the configuration's `global` named them. */
  readonly extraGlobal?: readonly string[];
  /** A configuration to use in place of any `rulevet.json`, which is then neither read nor judged. */
  readonly config?: Partial<Config>;
  /**
   * With a `base`: all paths in which the two differ. The checks then read only what those can affect, and the analysis
   * holds the new findings alone.
   */
  readonly changedPaths?: readonly string[];
  /** YYYY-MM-DD; by default, today in UTC. */
  readonly today?: string;
}

export interface Analysis {
  readonly config: Config;
  readonly model: Model;
  /** In order of path and position. */
  readonly findings: readonly Finding[];
  readonly summary: Summary;
  /** Present when there is a base. */
  readonly change?: Change;
}

async function assertGlobalRulesExist(snapshot: Snapshot, { global }: Config): Promise<void> {
  const missing = await withTree(snapshot, (tree) =>
    global.find((path) => !['file', 'folder', 'unchecked'].includes(tree.resolve(path).kind)),
  );
  if (missing !== undefined) throw new RulevetError(`the global rules "${missing}" are not in the repository.`);
}

async function findingsOf(checks: readonly Check[], context: CheckContext): Promise<Finding[]> {
  const findings = finishDrafts(await collectDrafts(checks, context), context);
  const audits = checks.flatMap((check) => [...(check.audit?.(findings, context) ?? [])]);
  return [...findings, ...finishDrafts(audits, context)];
}

async function findingsOfChange(
  checks: readonly Check[],
  head: readonly Finding[],
  change: Change,
  context: CheckContext,
): Promise<Finding[]> {
  const judged = await Promise.all(
    checks
      .filter((check) => isSwitchedOn(check, context))
      .map(async (check) => (await check.judge?.(change, context)) ?? []),
  );
  // Concealed text in global rules is found both ways.
  const seen = new Set(head.map(exceptionKey));
  const ofChange = applyExceptions(finishDrafts(judged.flat(), context), context.config.accepted).filter(
    (finding) => !finding.check.startsWith('hidden/') || !seen.has(exceptionKey(finding)),
  );
  if (head.length === 0) return ofChange;

  // The base only has to answer for the checks that found something. A scan finding can stem from any check.
  const found = new Set(head.map(({ check }) => check));
  const needed = checks.filter(
    ({ id }) => found.has(id) || found.has('scan/incomplete') || found.has('scan/unused-exception'),
  );
  const baseModel = await change.baseModel();
  // The change may have removed an exception along with its file.
  const { accepted } = await readConfig(change.base).catch(() => DEFAULT_CONFIG);
  const exceptions = [...accepted, ...context.config.accepted];
  const base = applyExceptions(
    await findingsOf(needed, { ...context, model: baseModel, before: undefined }),
    exceptions,
  );
  return [...subtract(head, base, change, [context.model, baseModel]), ...ofChange];
}

/**
 * The one analyzer behind the command, the hook, the Action and the bot. It reads only through the snapshots.
 * Calls that share a `cache` do the work on an unchanged file once.
 */
export async function analyze(options: AnalyzeOptions, cache: DocumentCache = new Map()): Promise<Analysis> {
  const {
    project,
    base,
    home,
    changedPaths,
    global = [],
    configFrom = project,
    today = new Date().toISOString().slice(0, 10),
  } = options;
  const stated = options.config ? { ...DEFAULT_CONFIG, ...options.config } : await readConfig(configFrom);
  const config = { ...stated, global: unique([...stated.global, ...(options.extraGlobal ?? [])]) };
  const checks = options.config ? CHECKS.filter(({ id }) => id !== 'scan/config-changed') : CHECKS;
  await assertGlobalRulesExist(configFrom, config);

  const approved = configFrom === project;
  const load = (side: Snapshot, skipsDocuments?: boolean): Promise<Model> =>
    loadModel({
      project: side,
      home,
      subject: options.subject,
      config,
      cache,
      skipsDocuments,
      shared: [...global, ...sharedRulesIn(approved ? side : configFrom, config)],
    });

  // An exception that is added or removed can concern any file.
  const isNarrow = base && changedPaths && !changedPaths.includes(CONFIG_FILE);
  const focus = isNarrow ? await loadFocus(load, project, base, changedPaths) : undefined;
  const model = focus?.models[0] ?? (await load(project));
  const change = base && {
    base,
    approved,
    baseModel: once(async () => focus?.models[1] ?? load(base)),
    touches: (path: string) => differs(base, project, path),
  };
  const changed = base && (changedPaths ?? differingPaths(project, base));
  const context: CheckContext = { model, config, today, before: base ?? options.before, changed, focus };
  const head = applyExceptions(await findingsOf(checks, context), config.accepted);
  const findings = (change ? await findingsOfChange(checks, head, change, context) : head)
    .filter(({ status }) => !changedPaths || status === 'new')
    .sort(byPlace);
  return { config, model, findings, summary: summarize(findings), change };
}
