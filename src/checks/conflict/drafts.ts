import { agentName } from '../../agents/index.js';
import { byCodeUnit, groupBy, unique } from '../../core/collections.js';
import { rank, type Draft, type RelatedPlace } from '../../core/finding.js';
import { clip, collapseSpace, joinWords } from '../../core/words.js';
import { labelOf } from './claim.js';
import type { Conflict } from './compare.js';
import { whoWins } from './precedence.js';
import type { Entry } from './situation.js';
import type { Source } from './sources.js';

const QUOTE_LENGTH = 160;
const MOST_RELATED = 8;

/** The agents that get both files. */
export type Readers = (a: Source, b: Source) => string[];

const documentOf = ({ source }: Entry): Source['file']['document'] => source.file.document;
const textOf = ({ claim }: Entry): string => collapseSpace(claim.rule.written).normalize();
const quote = (entry: Entry): string => `"${clip(textOf(entry), QUOTE_LENGTH)}"`;
const placeKey = (entry: Entry): string => `${documentOf(entry).path}\0${entry.claim.rule.start}`;

function placeOf(entry: Entry): RelatedPlace {
  const { start, end } = entry.claim.rule;
  return { file: documentOf(entry), span: { start, end }, message: quote(entry) };
}

function evidenceOf({ own, other }: Conflict): string {
  return (
    [textOf(own), textOf(other)].sort(byCodeUnit).join('\n') + (documentOf(other).scope === 'home' ? '\nhome' : '')
  );
}

function pointOf({ own: { claim }, other }: Conflict): string {
  const { text, isCatalogued } = claim.question;
  return isCatalogued ? `${text} This rule says ${labelOf(claim)}, and the other says ${labelOf(other.claim)}.` : text;
}

/** The surest and plainest pair speaks for the others. Their words decide a tie, so that moved lines change nothing. */
function byWeight(a: Conflict, b: Conflict): number {
  const weigh = ({ own, other, severity }: Conflict): number =>
    100 * rank(severity) +
    10 * (own.claim.force + other.claim.force) -
    Math.min(9, own.claim.limits.length + other.claim.limits.length);
  return weigh(b) - weigh(a) || byCodeUnit(evidenceOf(a), evidenceOf(b));
}

function outcomesOf({ own, other }: Conflict, agents: readonly string[]): string[] {
  if (agents.length === 0) return ['Different agents read the two files, and so work differently.'];
  const outcomes = groupBy(agents, (agent) => whoWins(agent, own.source.file, other.source.file));
  return [...outcomes].map(([outcome, ids]) => `For ${joinWords(ids.map(agentName))}, ${outcome}.`);
}

/** `questions` holds the conflicts on each question, and all open with the same two sentences. */
function toDraft(check: Draft['check'], questions: readonly [Conflict[], ...Conflict[][]], readers: Readers): Draft[] {
  const all = questions.flat();
  const [surest] = all;
  if (!surest) return [];
  const { own, other, severity } = surest;
  const document = documentOf(other);
  const isGlobal = document.scope !== 'project';
  const agents = unique(all.flatMap((each) => readers(each.own.source, each.other.source)));
  const places = new Map(
    [...all.map((each) => each.other), ...all.map((each) => each.own)].map((entry) => [placeKey(entry), entry]),
  );
  places.delete(placeKey(own));
  const { file, span } = placeOf(own);
  return [
    {
      check,
      severity,
      file,
      span,
      // No line number: a message that moved with every edit above the other rule would be posted again.
      message: [
        `${quote(own)} ${severity === 'notice' ? 'may contradict' : 'contradicts'} ${isGlobal ? 'the global rule ' : ''}${quote(other)} in ${document.path}.`,
        ...questions.flatMap(([first]) => (first ? pointOf(first) : [])),
        ...outcomesOf(surest, agents),
      ].join(' '),
      help: isGlobal
        ? 'Change one of the two, or say in the global rule that a project may override it.'
        : 'Remove one of the two, or give each its own paths or condition.',
      evidence: evidenceOf(surest),
      otherEvidence: unique(all.map(evidenceOf)).slice(1),
      agents: agents.length > 0 ? agents : undefined,
      causes: isGlobal ? undefined : [document.path],
      related: [...places.values()].slice(0, MOST_RELATED).map(placeOf),
    },
  ];
}

/** One draft for each question and pair of files, however many sentences answer it and however many agents load them. */
export function draftsOf(check: Draft['check'], conflicts: readonly Conflict[], readers: Readers): Draft[] {
  const pairOf = ({ own, other }: Conflict): string => `${placeKey(own)}\0${placeKey(other)}`;
  const filesOf = ({ own, other }: Conflict): string => `${documentOf(own).path}\0${documentOf(other).path}`;
  const known = new Set(conflicts.filter(({ own }) => own.claim.question.isCatalogued).map(pairOf));
  const news = conflicts.filter((conflict) => conflict.own.claim.question.isCatalogued || !known.has(pairOf(conflict)));
  const questions = [
    ...groupBy(news, (conflict) => `${conflict.own.claim.question.id}\0${filesOf(conflict)}`).values(),
  ];
  const alike = groupBy(
    questions.map((each) => each.sort(byWeight)),
    ([surest]) => pairOf(surest),
  );
  return [...alike.values()].flatMap((group) => toDraft(check, group, readers));
}
