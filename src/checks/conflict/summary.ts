// What a project decides and what its user's own rules decide, side by side.
import type { Model } from '../../agents/model/model.js';
import { groupBy } from '../../core/collections.js';
import { collapseSpace } from '../../core/words.js';
import { answersOf } from './answers.js';
import { HINT, labelOf, type Claim } from './claim.js';
import { catalogue } from './decisions/index.js';
import { againstGlobal } from './global.js';
import { sourcesOf, type Source } from './sources.js';

export interface GivenAnswer {
  readonly answer: string;
  readonly path: string;
  readonly line: number;
  readonly text: string;
  /** It rests on a command that is shown, or on a remark, and not on a rule. */
  readonly isHint: boolean;
}

export interface Decided {
  readonly id: string;
  readonly area: string;
  readonly question: string;
  readonly project: readonly GivenAnswer[];
  /** From the home folder and from shared rules. */
  readonly global: readonly GivenAnswer[];
  /** Whether `conflict/global` finds that the two sides contradict each other. */
  readonly differs: boolean;
}

/** It only suggests the answer, or gives it for a special case. */
function isHint({ force, isBuried = false, isBan, limits }: Claim): boolean {
  return force === HINT || isBuried || (isBan && limits.length > 0);
}

/** For each question, the plainest rule of each file for each answer. A shown command counts where no rule speaks. */
function answersIn(sources: readonly Source[]): (id: string) => GivenAnswer[] {
  const all = sources.flatMap(({ file: { document }, subject }) =>
    answersOf(document, subject).map((claim) => ({ claim, document })),
  );
  const byQuestion = groupBy(all, ({ claim }) => claim.question.id);
  return (id) => {
    const given = byQuestion.get(id) ?? [];
    const stated = given.filter(({ claim }) => !isHint(claim));
    const alike = groupBy(
      stated.length > 0 ? stated : given,
      ({ claim, document }) => `${labelOf(claim)}\0${document.path}`,
    );
    return [...alike.values()].map((group) => {
      const { claim, document } = group.reduce((a, b) => (b.claim.force > a.claim.force ? b : a));
      const { line } = document.position(claim.rule.start);
      const text = collapseSpace(claim.rule.written);
      return { answer: labelOf(claim), path: document.path, line, text, isHint: isHint(claim) };
    });
  };
}

/** The questions that either side answers, in the catalogue's order. Skills and subagents decide only their own jobs. */
export function summarizeDecisions(model: Model): Decided[] {
  const sources = sourcesOf(model).filter(({ isOccasional }) => !isOccasional);
  const isOwn = ({ file }: Source): boolean => file.document.scope === 'project';
  const [own, others] = [sources.filter(isOwn), sources.filter((source) => !isOwn(source))];
  const differing = new Set(againstGlobal(own, others).map((conflict) => conflict.own.claim.question.id));
  const [ofProject, ofGlobal] = [answersIn(own), answersIn(others)];
  return catalogue()
    .flatMap(({ title, decisions }) =>
      decisions.map(({ id, question }) => ({
        id,
        area: title,
        question,
        project: ofProject(id),
        global: ofGlobal(id),
        differs: differing.has(id),
      })),
    )
    .filter(({ project, global }) => project.length + global.length > 0);
}
