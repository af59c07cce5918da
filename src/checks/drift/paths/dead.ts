// The dead references of one rule.
import { groupBy } from '../../../core/collections.js';
import { memoized } from '../../../core/lazy.js';
import { isWithin, nameOf, withParents } from '../../../core/paths.js';
import type { Document } from '../../../document/document.js';
import { gitignoredAmong } from '../../../source/gitignored.js';
import { isAppendix, type Rule } from '../rules.js';
import { STANCE } from '../stance.js';
import { judgeAbsence } from './absence.js';
import { extensionOf, type Layout } from './layout.js';
import { questionsOf, type Question } from './questions.js';
import type { Reference } from './references.js';
import { formerPlace } from './removal.js';
import { coreOf, isAlive, isLink, type Verdict } from './verdict.js';

export interface Layouts {
  readonly now: Layout;
  /** Before the change. */
  readonly before?: Layout;
  /** All that earlier commits removed. */
  readonly past?: Layout;
}

export interface Dead extends Verdict {
  readonly document: Document;
  readonly reference: Reference;
}

/** Over the years a project has had many a common name, so a bare one needs more than in a change. */
function removedEarlier(
  question: Question,
  { document, isPortable }: Rule,
  now: Layout,
  past: Layout,
): Verdict | undefined {
  const { reference, starts, stance } = question;
  const core = coreOf(reference.path);
  const isExplicit = isLink(reference) || reference.form === 'diagram';
  const isBare = !core.includes('/') && !isExplicit;
  const isWord = reference.form === 'prose' && extensionOf(core) === '';
  if (reference.form === 'sample' || (isBare && (isPortable || isWord))) return undefined;
  const place = formerPlace(question, now, past);
  if (!place || (!isExplicit && now.endingIn(core).length > 0)) return undefined;
  // A text implies only a folder that it speaks of.
  if (!starts.includes(place.start) && !document.text.includes(nameOf(place.start))) return undefined;
  return stance() >= (isBare ? STANCE.present : isPortable ? STANCE.unread : STANCE.example)
    ? { ...place, kind: 'removed-earlier' }
    : undefined;
}

function judge(question: Question, rule: Rule, { now, before, past }: Layouts): Verdict | undefined {
  const place = before && formerPlace(question, now, before);
  if (place) return question.stance() > STANCE.absent ? { ...place, kind: 'removed' } : undefined;
  if (before && isAlive(question, before)) return undefined;
  return (past && removedEarlier(question, rule, now, past)) ?? judgeAbsence(question, now);
}

/** For each rule. Reading the words around a path is slow, and a text with more missing paths is a listing. */
const MAX_JUDGED = 5000;

/** A rule that once calls a path optional, temporary or another project's need not say so each time. */
function verdictsOn(questions: readonly Question[], rule: Rule, layouts: Layouts): (Verdict | undefined)[] {
  const byPath = groupBy(questions, ({ reference }) => coreOf(reference.path));
  const isCalledAbsent = memoized((path: string) => byPath.get(path)?.some(({ stance }) => stance() === STANCE.absent));
  return questions.map((question) => {
    const verdict = judge(question, rule, layouts);
    const isSure = !verdict || verdict.kind === 'removed' || verdict.kind === 'letter-case';
    return isSure || !withParents(coreOf(question.reference.path)).some(isCalledAbsent) ? verdict : undefined;
  });
}

/** A file that the rule once presents as there is also meant where the words around it are less plain. */
function judgeAll(questions: readonly Question[], rule: Rule, layouts: Layouts): Dead[] {
  const verdicts = verdictsOn(questions, rule, layouts);
  const known = new Map<string, Verdict>();
  for (const [at, { reference }] of questions.entries()) {
    const verdict = verdicts[at];
    if (verdict && reference.form !== 'diagram' && !isLink(reference) && extensionOf(reference.path) !== '')
      known.set(reference.path, verdict);
  }
  return questions.flatMap(({ reference, stance }, at) => {
    const isPlain = ['name', 'prose', 'command'].includes(reference.form);
    const same = isPlain && known.has(reference.path) && stance() > STANCE.absent;
    const verdict = verdicts[at] ?? (same ? known.get(reference.path) : undefined);
    return verdict ? [{ ...verdict, document: rule.document, reference }] : [];
  });
}

/** With this many paths that exist, a rule plainly describes the project's files. A folder is more often only planned. */
const MIN_LIVING = { file: 3, folder: 5 };

/** A path counts once, however often it is named. */
function countPaths(named: readonly { reference: Reference }[]): number {
  return new Set(named.map(({ reference }) => reference.path)).size;
}

/** Weighs dead paths against the living ones beside them, which show whether the text is about this project at all. */
function weighed(dead: readonly Dead[], alive: readonly Question[], rule: Rule, now: Layout): readonly Dead[] {
  const { document, skill, isPortable } = rule;
  const isInSkill = (path: string): boolean => skill !== undefined && now.startOf(path, [skill]) !== undefined;
  const living = countPaths(
    alive.filter(
      ({ reference }) =>
        (isLink(reference) || (reference.form === 'diagram' && !isPortable) || coreOf(reference.path).includes('/')) &&
        !isInSkill(reference.path),
    ),
  );
  const isOurs = living > countPaths(dead.filter(({ kind }) => !kind.startsWith('removed')));
  if (!isPortable) {
    const isListed = ({ target, reference }: Dead): boolean =>
      extensionOf(target) === ''
        ? reference.form === 'diagram' && living >= MIN_LIVING.folder
        : living >= MIN_LIVING.file;
    return dead.map((each) => (isOurs && isListed(each) ? { ...each, living } : each));
  }
  return dead.filter(({ kind, target, found, start, reference }) => {
    // A folder such as `.github` is always a project's.
    const isOwn = skill !== undefined && isWithin(target, skill) && !/^\.\w/.test(reference.path);
    // Such a page often shows a framework's usual folders, which any project may have had.
    const wasFile = kind.startsWith('removed') && extensionOf(target) !== '' && reference.form !== 'diagram';
    if (isAppendix(rule) && !isOwn && !wasFile) return false;
    if (reference.form !== 'diagram' && /^[^/]+\/$/.test(reference.path) && !isLink(reference)) return false;
    const isExact = isLink(reference) || (coreOf(reference.path).includes('/') && isWithin(document.path, start));
    if (kind.startsWith('removed') && isExact) return true;
    // Its own files are its own wherever it is used.
    if (isOwn) return isOurs || !isAppendix(rule);
    // A namesake among them is the template for what the project is to get.
    return isOurs && !(kind === 'moved' && found !== undefined && skill !== undefined && isWithin(found, skill));
  });
}

/** What is drawn below a dead folder goes with it. */
function withoutContents(dead: readonly Dead[]): Dead[] {
  let end = 0;
  return dead.filter(({ reference }) => {
    if (reference.form !== 'diagram') return true;
    if (reference.start < end) return false;
    end = reference.contentsEnd ?? reference.end;
    return true;
  });
}

export function findDead(rules: readonly Rule[], layouts: Layouts): Dead[] {
  const { now, before, past } = layouts;
  const judged = rules.map((rule) => {
    const questions = groupBy(questionsOf(rule, [now, before ?? [], past ?? []].flat()), (question) =>
      isAlive(question, now),
    );
    const missing = (questions.get(false) ?? []).slice(0, MAX_JUDGED);
    return { rule, dead: judgeAll(missing, rule, layouts), alive: questions.get(true) ?? [] };
  });
  // A folder is ignored by a pattern for itself, or for all that is in it.
  const probes = ({ target, reference }: Dead): string[] =>
    [target, coreOf(reference.path)].flatMap((path) => (extensionOf(path) === '' ? [path, `${path}/x`] : [path]));
  const ignored = gitignoredAmong(
    now.tree,
    judged.flatMap(({ dead }) => dead.flatMap(probes)),
  )();
  return judged.flatMap(({ rule, dead, alive }) => {
    const tracked = dead.filter((each) => !probes(each).some((path) => ignored.has(path)));
    return weighed(withoutContents(tracked), alive, rule, now);
  });
}
