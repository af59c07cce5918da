import type { Check, CheckContext } from '../checks/check.js';
import { isInFocus } from '../checks/focus.js';
import { settingFor } from '../config/config.js';
import { groupBy } from '../core/collections.js';
import { rank, type Draft } from '../core/finding.js';
import { LIMITS } from '../core/limits.js';
import { count } from '../core/words.js';
import { failedDraft, incompleteDraft } from '../source/incomplete.js';
import { inspectFile } from './inspect.js';

function* runCheck(check: Check, context: CheckContext): Generator<Draft> {
  if (check.run) yield* check.run(context);
  if (!check.inspect) return;
  for (const file of context.model.files) {
    if (!isInFocus(context.focus, file.document)) continue;
    try {
      yield* inspectFile(check, file, context);
    } catch (error) {
      yield failedDraft(file.document, check.id, error);
    }
  }
}

/** Keeps the most severe of a flood, and says that there is more unless all of it is notices that reveal nothing. */
function capped(drafts: [Draft, ...Draft[]]): Draft[] {
  const [{ file, check }] = drafts;
  // Honest lists of grants run long, and one that is left out could be the one that matters.
  const isInventory = check.startsWith('run/');
  const limit = isInventory ? LIMITS.runsPerFileAndCheck : LIMITS.findingsPerFileAndCheck;
  if (drafts.length <= limit) return drafts;
  const ordered = drafts.toSorted((a, b) => rank(b.severity) - rank(a.severity));
  const losesNothing =
    !isInventory && ordered.slice(limit).every(({ severity, revealed }) => severity === 'notice' && !revealed);
  const kept = ordered.slice(0, limit);
  return losesNothing ? kept : [...kept, incompleteDraft(file, `it has more than ${count(limit)} ${check} findings`)];
}

export function isSwitchedOn(check: Check, { config }: CheckContext): boolean {
  return settingFor(config, check.id) !== 'off';
}

export async function collectDrafts(checks: readonly Check[], context: CheckContext): Promise<Draft[]> {
  const switchedOn = checks.filter((check) => isSwitchedOn(check, context));
  let drafts = switchedOn.flatMap((check) => [...runCheck(check, context)]);
  // In turn: a fetch for one check would tell another that nothing was missing.
  for (const check of switchedOn) if (check.search) drafts = drafts.concat(await check.search(context));
  return [...groupBy(drafts, ({ check, file }) => `${check} ${file.scope} ${file.path}`).values()].flatMap(capped);
}
