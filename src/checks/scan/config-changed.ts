import { CONFIG_FILE, DEFAULT_CONFIG, type Config } from '../../config/config.js';
import { openConfig, readConfig } from '../../config/read.js';
import { weakenings } from '../../config/weakening.js';
import type { Document, FileRef } from '../../document/document.js';
import { RulevetError } from '../../errors.js';
import type { Draft } from '../../finding.js';
import { sharedPaths } from '../../model/shared-rules.js';
import { withTree } from '../../model/tree.js';
import type { Snapshot } from '../../snapshot/snapshot.js';
import { unique } from '../../util.js';
import { joinWords } from '../../words.js';
import type { Change, Check } from '../check.js';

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

async function judgeConfig(head: Snapshot, change: Change): Promise<Draft[]> {
  const [before, after] = [await configOrProblem(change.base), await configOrProblem(head)];
  if (before.document?.text === after.document?.text && before.problem === after.problem) return [];
  const weaker = after.config
    ? unique(weakenings(before.config ?? DEFAULT_CONFIG, after.config))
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

/**
 * Only text added at the end is sure to leave the old rules whole: a line put before or between them, such as a
 * heading or an opening fence, can change what they mean.
 */
function keepsRules(before: Document | undefined, after: Document | undefined): boolean {
  const lines = (document: Document | undefined): string =>
    `${(document?.text ?? '').replaceAll('\r\n', '\n').trimEnd()}\n`;
  return after !== undefined && (lines(before) === '\n' || lines(after).startsWith(lines(before)));
}

async function judgeGlobalRules(head: Snapshot, paths: readonly string[], change: Change): Promise<Draft[]> {
  const [before, after] = [await readRules(change.base, paths), await readRules(head, paths)];
  return unique([...before.keys(), ...after.keys()]).flatMap((path) => {
    const [old, now] = [before.get(path), after.get(path)];
    if (old?.text === now?.text && before.has(path) === after.has(path)) return [];
    const weaker = keepsRules(old, now) ? [] : [now ? 'removes or rewrites rules' : 'removes the file'];
    return [
      report(
        now ?? { path, scope: 'project' },
        'the global rules',
        weaker,
        `${old?.text ?? ''}\0${now?.text ?? ''}`,
        change,
      ),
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
  async judge(change, { model, config }) {
    const head = model.project.snapshot;
    return [...(await judgeConfig(head, change)), ...(await judgeGlobalRules(head, config.global, change))];
  },
};
