import { analyze, type Analysis } from '../src/analyze/analyze.js';
import { messageOf } from '../src/core/errors.js';
import { findMergeSides, forkPointFrom, withMergedFindings } from '../src/review/merged.js';
import type { Branch } from '../src/source/git/history.js';
import type { Snapshot } from '../src/source/snapshot.js';
import type { DocumentCache } from '../src/source/tree.js';
import type { Commits } from './commits.js';
import type { CommitEvent, PullEvent } from './event.js';
import { findGlobalRules } from './global-rules.js';
import type { Inputs } from './inputs.js';

export interface Judgement {
  readonly analysis: Analysis;
  /** What was compared, and under which configuration. */
  readonly basis: string;
}

const short = (commit: string): string => commit.slice(0, 7);

/** The label counts in the run that its adding starts, and in no other: a later push was not seen by who added it. */
function isApproved({ addedLabel }: PullEvent, { acceptLabel }: Inputs): boolean {
  return acceptLabel !== '' && addedLabel?.toLowerCase() === acceptLabel.toLowerCase();
}

/** A checkout with all that it takes still does without the server. Its trial merge then shows the newest base. */
async function tipOfBase(pull: Branch, commits: Commits): Promise<{ tip?: string; caveat?: string }> {
  try {
    return { tip: await commits.tipOfBase(pull) };
  } catch (error) {
    if (!(await commits.holds(pull))) throw error;
    const { merge } = pull;
    const [base, head] = merge !== undefined && (await commits.isAtHand(merge)) ? await commits.parents(merge) : [];
    const caveat = ` The base may have newer commits, which cannot be had (${messageOf(error)}).`;
    return { tip: head === pull.head ? base : undefined, caveat };
  }
}

async function judgePullRequest(event: PullEvent, inputs: Inputs, commits: Commits): Promise<Judgement> {
  const { branch: pull } = event;
  const { tip, caveat = '' } = await tipOfBase(pull, commits);
  const forkPoint = await forkPointFrom(tip, pull, (branch) => commits.forkPoint(branch));
  const [project, base] = [await commits.snapshot(pull.head), await commits.snapshot(forkPoint)];
  const approved = isApproved(event, inputs);
  const target = await commits.snapshot(tip ?? pull.base);
  const configFrom = approved ? project : target;
  // A full checkout is never fetched for.
  const canMerge = pull.merge !== undefined && (commits.hasFetched || (await commits.isAtHand(pull.merge)));
  const sides = canMerge ? await findMergeSides(pull, forkPoint, commits) : undefined;
  const versions = { trusted: configFrom, head: project, base: target, merge: sides?.project };
  const rules = await findGlobalRules(inputs.globalRules, commits, versions);

  const cache: DocumentCache = new Map();
  const own = await analyze({ ...rules, project, base, configFrom }, cache);
  const merged =
    sides && (await analyze({ ...rules, ...sides, configFrom: approved ? sides.project : configFrom }, cache));
  const configuration = approved
    ? `its own configuration, which the label "${inputs.acceptLabel}" approved`
    : `the configuration of its base, ${short(tip ?? pull.base)}`;
  return {
    analysis: merged ? withMergedFindings(own, merged) : own,
    basis: `Checked ${short(pull.head)} against ${short(forkPoint)}, under ${configuration}.${caveat}`,
  };
}

/** After a force push the old commit may be gone. Checking everything is then the stricter way. */
async function baseOf({ head, base }: CommitEvent, commits: Commits): Promise<{ base?: Snapshot; basis: string }> {
  const whole = `Checked all rule files of ${short(head)}`;
  if (base === undefined) return { basis: `${whole}.` };
  try {
    return { base: await commits.snapshot(base), basis: `Checked ${short(head)} against ${short(base)}.` };
  } catch (error) {
    return { basis: `${whole}, since the commit before it cannot be had (${messageOf(error)}).` };
  }
}

async function judgeCommit(event: CommitEvent, inputs: Inputs, commits: Commits): Promise<Judgement> {
  const project = await commits.snapshot(event.head);
  const { base, basis } = await baseOf(event, commits);
  const rules = await findGlobalRules(inputs.globalRules, commits, { trusted: project, head: project });
  return { analysis: await analyze({ ...rules, project, base }), basis };
}

/** Analyses what the event is about. The runner's home folder has no part in it. */
export function judge(event: PullEvent | CommitEvent, inputs: Inputs, commits: Commits): Promise<Judgement> {
  return event.kind === 'pull' ? judgePullRequest(event, inputs, commits) : judgeCommit(event, inputs, commits);
}
