// Works out all repairs in memory. Nothing here writes.
import { analyze, type Analysis, type AnalyzeOptions } from '../analyze/analyze.js';
import { byCodeUnit, groupBy } from '../core/collections.js';
import type { Finding } from '../core/finding.js';
import type { Document } from '../document/document.js';
import type { DocumentCache } from '../source/tree.js';
import { costToBystanders } from './bystanders.js';
import type { GitSettings } from './git-settings.js';
import { addedHarm, type Side } from './harm.js';
import { overlay } from './overlay.js';
import { afterSteps, compatible, obstacleTo, stepsFor, type Declined, type Step } from './steps.js';

export interface FixInput extends Pick<AnalyzeOptions, 'project' | 'before' | 'home' | 'global' | 'today'> {
  readonly unsafe?: boolean;
  /** Whether a project path is also one of the user's own rule files. */
  readonly isHomeRule?: (path: string) => boolean;
  readonly git?: GitSettings;
}

export interface RepairedFile {
  readonly before: Document;
  readonly after: Document;
  readonly steps: readonly Step[];
}

export interface Plan {
  readonly files: readonly RepairedFile[];
  readonly declined: readonly Declined[];
  /** The project as it is afterwards. */
  readonly analysis: Analysis;
}

interface State {
  /** By present path. */
  readonly files: ReadonlyMap<string, RepairedFile>;
  readonly analysis: Analysis;
}

interface Trial {
  readonly state: State;
  readonly harm: readonly Finding[];
  /** Why the steps cannot be kept. */
  readonly reason: string | undefined;
}

// Each trial analyses the whole project. Real projects need a few; these bounds are for contrived ones.
const MAX_ROUNDS = 20;
const MAX_TRIALS_PER_ROUND = 48;
const MAX_FOLLOW_UPS = 4;

function sideOf({ files, analysis }: State): Side {
  return { findings: analysis.findings, originOf: (path) => files.get(path)?.before.path ?? path };
}

class Planner {
  private readonly cache: DocumentCache = new Map();

  constructor(private readonly input: FixInput) {}

  async stateOf(files: State['files']): Promise<State> {
    const written = new Map([...files].map(([path, { after }]) => [path, after.bytes]));
    const removed = [...files.values()].map(({ before }) => before.path).filter((path) => !written.has(path));
    // Unchanged files keep what was worked out about them; passing versions are let go.
    for (const versions of this.cache.values()) versions.length = 1;
    const project = overlay(this.input.project, written, removed);
    return { files, analysis: await analyze({ ...this.input, project }, this.cache) };
  }

  /** Takes every step that does no harm. It remembers nothing, so a run that ends here starts here the next time. */
  async round(start: State): Promise<{ state: State; declined: Declined[] }> {
    const declined: Declined[] = [];
    let waiting = await this.possibleSteps(start.analysis.findings, start, declined);
    // A step that has to wait for another gets its turn if that one is declined.
    while (waiting.length > 0) {
      const batch = new Set(compatible(waiting));
      const state = await this.takeHarmless(start, [...batch], declined);
      if (state !== start) return { state, declined };
      waiting = waiting.filter((step) => !batch.has(step));
    }
    return { state: start, declined };
  }

  private async possibleSteps(
    findings: readonly Finding[],
    { analysis }: State,
    declined: Declined[] = [],
  ): Promise<Step[]> {
    const { project, unsafe = false, isHomeRule, git } = this.input;
    const steps = stepsFor(findings, analysis, unsafe);
    const inGit = await git?.obstacles(steps);
    return steps.filter((step) => {
      const reason = isHomeRule?.(step.document.path)
        ? "it is one of your home folder's rules"
        : (obstacleTo(step, analysis.model, project) ?? inGit?.get(step));
      if (reason !== undefined) declined.push({ finding: step.finding, reason });
      return reason === undefined;
    });
  }

  private take({ files }: State, batch: readonly Step[]): Promise<State> {
    const next = new Map(files);
    for (const [path, steps] of groupBy(batch, ({ document }) => document.path)) {
      const earlier = files.get(path);
      const after = afterSteps(steps);
      next.delete(path);
      next.set(after.path, {
        before: earlier?.before ?? steps[0].document,
        after,
        steps: [...(earlier?.steps ?? []), ...steps],
      });
    }
    return this.stateOf(next);
  }

  /** One repair can uncover the next fault, as a header does that is read at last. That one is repaired too. */
  private async trial(start: State, batch: readonly Step[]): Promise<Trial> {
    let [state, steps] = [start, batch];
    for (let followUps = 0; ; followUps++) {
      const earlier = state;
      state = await this.take(earlier, steps);
      const harm = addedHarm(sideOf(start), sideOf(state));
      const cost = costToBystanders(steps, earlier.analysis, state.analysis);
      if (cost !== undefined) return { state, harm, reason: cost };
      steps = followUps < MAX_FOLLOW_UPS ? compatible(await this.possibleSteps(harm, state)) : [];
      if (steps.length === 0) return { state, harm, reason: objection(start, state, harm) };
    }
  }

  /** Tries all steps at once, and on harm narrows down which of them cause it. */
  private async takeHarmless(start: State, batch: readonly Step[], declined: Declined[]): Promise<State> {
    let best = start;
    let taken: readonly Step[] = [];
    const parts = [batch];
    for (const part of parts) {
      const { state, harm, reason } = await this.trial(start, [...taken, ...part]);
      if (reason === undefined) [best, taken] = [state, [...taken, ...part]];
      else if (part.length > 1 && parts.length < MAX_TRIALS_PER_ROUND)
        parts.push(...split(part, harm, sideOf(state), sideOf(start)));
      else declined.push(...part.map(({ finding }) => ({ finding, reason })));
    }
    return best;
  }
}

function objection(before: State, after: State, [harm]: readonly Finding[]): string | undefined {
  if (after.analysis.summary.accepted < before.analysis.summary.accepted) return 'it would undo an accepted finding';
  return harm && `it would bring ${harm.check} in ${harm.path}: ${harm.message.replace(/\.$/, '')}`;
}

/** Parts the steps in unharmed files from the rest, or else halves them. */
function split(steps: readonly Step[], harm: readonly Finding[], after: Side, before: Side): Step[][] {
  const harmed = new Set(harm.map(({ path }) => after.originOf(path)));
  const bySuspicion = [...groupBy(steps, ({ document }) => harmed.has(before.originOf(document.path))).values()];
  const middle = steps.length >> 1;
  return bySuspicion.length > 1 ? bySuspicion : [steps.slice(0, middle), steps.slice(middle)];
}

/** Repairs until nothing is left to repair. A repair is kept only when it adds no error. */
export async function planFix(input: FixInput): Promise<Plan> {
  const planner = new Planner(input);
  let state = await planner.stateOf(new Map());
  for (let rounds = 1; ; rounds++) {
    const { state: next, declined } = await planner.round(state);
    if (next === state || rounds === MAX_ROUNDS) {
      const files = [...next.files.values()].sort((a, b) => byCodeUnit(a.before.path, b.before.path));
      return { files, declined, analysis: next.analysis };
    }
    state = next;
  }
}
