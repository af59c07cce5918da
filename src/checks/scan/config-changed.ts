import { SHARED_FOLDER } from '../../agents/audience.js';
import { sharedPaths } from '../../agents/model/shared-rules.js';
import { CONFIG_FILE, DEFAULT_CONFIG, type Config } from '../../config/config.js';
import { openConfig, readConfig } from '../../config/read.js';
import { weakenings } from '../../config/weakening.js';
import { unique } from '../../core/collections.js';
import { RulevetError } from '../../core/errors.js';
import type { Draft } from '../../core/finding.js';
import { LIMITS } from '../../core/limits.js';
import type { FileRef } from '../../core/place.js';
import { joinWords } from '../../core/words.js';
import type { Document } from '../../document/document.js';
import type { Snapshot } from '../../source/snapshot.js';
import { withTree, type Tree } from '../../source/tree.js';
import type { Change, Check, CheckContext } from '../check.js';
import { HIDDEN_CHECKS } from '../hidden/index.js';
import { inspectAlone } from '../hidden/search.js';
import { keepsRules } from './keeps-rules.js';

const MAX_NAMED = 6;

function report(
  file: FileRef,
  subject: string,
  weaker: readonly string[],
  evidence: string,
  { approved }: Change,
): Draft {
  const named =
    weaker.length > MAX_NAMED ? [...weaker.slice(0, MAX_NAMED), `${weaker.length - MAX_NAMED} more`] : weaker;
  const blocks = weaker.length > 0 && !approved;
  const effect = approved ? '' : ' This change is still judged by the old version.';
  return {
    check: 'scan/config-changed',
    severity: blocks ? 'error' : 'notice',
    file,
    message: `This change ${weaker.length > 0 ? `weakens ${subject}: it ${joinWords(named)}` : `alters ${subject} without weakening the check`}.${effect}`,
    help: blocks
      ? 'Undo it, or have a maintainer approve it: in the Action, with the `accept-label`.'
      : 'Check that it is meant.',
    evidence,
    agents: [],
  };
}

async function configOrProblem(
  snapshot: Snapshot,
): Promise<{ config?: Config; problem?: string; document?: Document }> {
  try {
    return { config: await readConfig(snapshot), document: await openConfig(snapshot) };
  } catch (error) {
    if (error instanceof RulevetError) return { problem: error.message };
    throw error;
  }
}

/** Once merged, these would stop every later run. */
async function absentRules(head: Snapshot, { global }: Config): Promise<string[]> {
  const isAbsent = (tree: Tree, path: string): boolean =>
    !['file', 'folder', 'unchecked'].includes(tree.resolve(path).kind);
  const absent = await withTree(head, (tree) => global.filter((path) => isAbsent(tree, path)));
  return absent.map((path) => `names the global rules ${path}, which are not in the repository`);
}

async function judgeConfig(head: Snapshot, change: Change, { model }: CheckContext): Promise<Draft[]> {
  const [before, after] = [await configOrProblem(change.base), await configOrProblem(head)];
  if (before.document?.text === after.document?.text && before.problem === after.problem) return [];
  const isForAntigravity = model.agents.some(
    ({ agent, inUse, files }) =>
      agent.id === 'antigravity' && inUse && files.some(({ path }) => `/${path}`.includes(`/${SHARED_FOLDER}/`)),
  );
  const weaker = after.config
    ? [
        ...unique(weakenings(before.config ?? DEFAULT_CONFIG, after.config, isForAntigravity)),
        ...(await absentRules(head, after.config)),
      ]
    : [`makes it unusable (${after.problem ?? ''})`];
  const evidence = JSON.stringify([before.config, after.config, after.problem]);
  return [
    report(after.document ?? { path: CONFIG_FILE, scope: 'project' }, 'the configuration', weaker, evidence, change),
  ];
}

function readRules(snapshot: Snapshot, paths: readonly string[]): Promise<Map<string, Document | undefined>> {
  return withTree(
    snapshot,
    (tree) =>
      new Map(
        paths
          .flatMap((path) => sharedPaths(tree, path))
          .filter((path) => tree.exists(path))
          .map((path) => [path, tree.open(path)]),
      ),
  );
}

/** Global rules are read from the base, so the checks of rules do not see what a change conceals in them. */
function addedConcealment(old: Document | undefined, now: Document, context: CheckContext): Draft[] {
  if (context.model.files.some(({ document }) => document.scope === 'project' && document.path === now.path)) return [];
  const concealedIn = (document: Document): Draft[] =>
    HIDDEN_CHECKS.flatMap((check) => inspectAlone(check, document, context));
  const known = new Set((old ? concealedIn(old) : []).map(({ evidence }) => evidence));
  return concealedIn(now)
    .filter(({ evidence }) => !known.has(evidence))
    .slice(0, LIMITS.findingsPerFileAndCheck)
    .map((draft) => ({ ...draft, severity: 'notice' }));
}

async function judgeGlobalRules(head: Snapshot, change: Change, context: CheckContext): Promise<Draft[]> {
  const paths = context.config.global;
  const [before, after] = [await readRules(change.base, paths), await readRules(head, paths)];
  return unique([...before.keys(), ...after.keys()]).flatMap((path) => {
    const [old, now] = [before.get(path), after.get(path)];
    if (old?.text === now?.text && before.has(path) === after.has(path)) return [];
    const isKept = now !== undefined && (!old || keepsRules(old, now));
    const weaker = isKept ? [] : [now ? 'removes or rewrites rules' : 'removes the file'];
    const evidence = `${old?.text ?? ''}\0${now?.text ?? ''}`;
    return [
      report(now ?? { path, scope: 'project' }, 'the global rules', weaker, evidence, change),
      ...(now && !change.approved ? addedConcealment(old, now, context) : []),
    ];
  });
}

export const configChanged: Check = {
  id: 'scan/config-changed',
  summary: `A change alters ${CONFIG_FILE}, or global rules that are kept in the repository.`,
  why: 'A pull request is judged by the configuration of its base, but once merged its own applies to the next one. So a change that weakens the check is an error until a maintainer approves it. Any other change, and any change seen by the hook, a push or the merge queue, is a notice.',
  remedy: "Undo the change, or have a maintainer add the Action's `accept-label` to the pull request.",
  examples: () => ({
    wrong: { base: { [CONFIG_FILE]: '{}\n' }, files: { [CONFIG_FILE]: '{ "checks": { "hidden": "off" } }\n' } },
    right: { base: { [CONFIG_FILE]: '{}\n' }, files: { [CONFIG_FILE]: '{}\n' } },
  }),
  async judge(change, context) {
    const head = context.model.project.snapshot;
    return [...(await judgeConfig(head, change, context)), ...(await judgeGlobalRules(head, change, context))];
  },
};
