import { FAIL_ON, rank, type Severity } from '../core/finding.js';
import { CHECK_IDS } from '../core/ids.js';
import { settingFor, type Config, type TeamLimits } from './config.js';
import { exceptionKey, isWider } from './exceptions.js';

type Setting = Severity | 'off' | undefined;

/** The lowest and the highest severity that the findings of a check or a family have when it is left alone. */
const NATURAL_RANGES: Readonly<Record<string, readonly [Severity, Severity]>> = {
  upkeep: ['notice', 'notice'],
  conflict: ['notice', 'warning'],
  run: ['notice', 'warning'],
  risk: ['warning', 'warning'],
  'scan/collapsed-diff': ['notice', 'warning'],
  'scan/unused-exception': ['notice', 'notice'],
};

/** Whether some finding of a check could come out lower than before. */
function lowers(check: string, before: Setting, after: Setting): boolean {
  if (before === after || before === 'off') return false;
  const [lowest, highest] = NATURAL_RANGES[check] ??
    NATURAL_RANGES[check.slice(0, check.indexOf('/'))] ?? ['notice', 'error'];
  return after === 'off' || rank(after ?? lowest) < rank(before ?? highest);
}

/** Naming one reader of `.agents/rules` settles whom it is for, which lifts the other's limits. */
function* displacedReaders(before: Config, after: Config, isForAntigravity: boolean): Generator<string> {
  const named = ({ agents }: Config): string[] => agents.filter((id) => id === 'snotra' || id === 'antigravity');
  const reader = named(before).length === 0 ? named(after).join() : '';
  if (reader === 'antigravity') yield "takes `.agents/rules` out of Snotra's limits";
  if (reader === 'snotra' && isForAntigravity) yield "takes `.agents/rules` out of Antigravity's limits";
}

function* looserChecks(before: Config, after: Config): Generator<string> {
  const lowered = CHECK_IDS.filter((id) => lowers(id, settingFor(before, id), settingFor(after, id)));
  for (const id of lowered) {
    const setting = settingFor(after, id);
    yield setting === 'off' ? `switches ${id} off` : `sets ${id} to ${setting ?? 'its default'}`;
  }
}

function* looserLimits({ limits: before }: Config, { limits: after }: Config): Generator<string> {
  if (before.namePattern !== undefined && after.namePattern !== before.namePattern) yield 'changes limits.namePattern';
  for (const key of ['maxFiles', 'maxFileSize', 'alwaysBudget'] as const) {
    if ((after[key] ?? Infinity) > (before[key] ?? Infinity))
      yield `${after[key] === undefined ? 'drops' : 'raises'} limits.${key}`;
  }
  const skillSize = ({ maxSkillSize, maxFileSize }: TeamLimits): number => maxSkillSize ?? maxFileSize ?? Infinity;
  if ((before.maxSkillSize ?? after.maxSkillSize) !== undefined && skillSize(after) > skillSize(before))
    yield 'allows larger skills';
}

function* widerExceptions(before: Config, after: Config): Generator<string> {
  const known = new Map(before.accepted.map((exception) => [exceptionKey(exception), exception]));
  for (const exception of after.accepted) {
    const allowed = known.get(exceptionKey(exception));
    if (allowed === undefined || isWider(exception, allowed)) yield `accepts a finding in ${exception.path}`;
  }
}

/** Each way in which `after` could let through what `before` would report, as phrases that follow "it". */
export function weakenings(before: Config, after: Config, isForAntigravity = false): string[] {
  const missingFrom = (list: readonly string[], other: readonly string[]): string[] =>
    other.filter((item) => !list.includes(item));
  // FAIL_ON runs from error to notice, and then to never.
  const strictness = ({ failOn }: Config): number => (failOn === 'never' ? -1 : FAIL_ON.indexOf(failOn));
  return [
    ...(strictness(after) < strictness(before) ? [`sets failOn to ${after.failOn}`] : []),
    ...looserChecks(before, after),
    ...missingFrom(before.ignore, after.ignore).map((glob) => `ignores ${glob}`),
    ...missingFrom(after.agents, before.agents).map((agent) => `drops the agent ${agent}`),
    ...displacedReaders(before, after, isForAntigravity),
    ...missingFrom(after.global, before.global).map((path) => `drops the global rules ${path}`),
    ...looserLimits(before, after),
    ...widerExceptions(before, after),
  ];
}
