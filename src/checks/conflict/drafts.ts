import { agentName } from '../../agents/index.js';
import { byCodeUnit, groupBy, unique } from '../../core/collections.js';
import type { Draft } from '../../core/finding.js';
import { LIMITS } from '../../core/limits.js';
import { clip, collapseSpace, count, joinWords } from '../../core/words.js';
import { incompleteDraft } from '../../source/incomplete.js';
import type { Entry } from './comparing/entry.js';
import type { Conflict, Search } from './comparing/pairs.js';
import { cutAmong, type Source } from './comparing/sources.js';
import { whoWins } from './precedence.js';
import type { Word } from './reading/lexicon.js';

const QUOTE_LENGTH = 160;

const textOf = ({ source, statement }: Entry): string =>
  collapseSpace(source.file.document.slice(statement)).normalize();
const quote = (entry: Entry): string => `"${clip(textOf(entry), QUOTE_LENGTH)}"`;
const spell = (words: readonly Word[]): string =>
  `"${clip(unique(words.map(({ text }) => text)).join(' '), QUOTE_LENGTH)}"`;

function pointOf({ seeker, found }: Conflict, own: Entry, other: Entry): string {
  const { claim } = seeker;
  switch (claim.kind) {
    case 'pick':
      return `they differ on ${claim.name}, ${spell(own.claim.point)} against ${spell(other.claim.point)}`;
    case 'name':
      return `they name ${spell(own.claim.point)} and ${spell(other.claim.point)} for the same job`;
    case 'amount':
      return `${spell(own.claim.point)} and ${spell(other.claim.point)} cannot both hold`;
    case 'rank':
      return 'each prefers what the other rejects';
    case 'order':
      return 'they ask for opposite orders';
    case 'consent':
      return 'one wants the user asked first and the other does not';
    default:
      return `one rules out ${spell(claim.point)} and the other ${found.claim.kind === 'demand' && found.claim.isPermission ? 'allows' : 'asks for'} it`;
  }
}

/** The project's rule first; of two, the later one. */
function sidesOf({ seeker, found }: Conflict): [own: Entry, other: Entry] {
  const [a, b] = [seeker.source.file.document, found.source.file.document];
  const order =
    Number(a.scope === 'project') - Number(b.scope === 'project') ||
    byCodeUnit(a.path, b.path) ||
    seeker.statement.start - found.statement.start;
  return order > 0 ? [seeker, found] : [found, seeker];
}

function toDraft(check: Draft['check'], conflict: Conflict, agents: readonly string[]): Draft {
  const [own, other] = sidesOf(conflict);
  const { document } = other.source.file;
  const isGlobal = document.scope !== 'project';
  // No line number: a message that moved with every edit above the other rule would be posted again.
  const against = `${isGlobal ? 'the global rule ' : ''}${quote(other)} in ${document.path}`;
  const outcomes = [...groupBy(agents, (agent) => whoWins(agent, own.source.file, other.source.file))].map(
    ([outcome, ids]) => `For ${joinWords(ids.map(agentName))}, ${outcome}.`,
  );
  return {
    check,
    severity: conflict.isSure ? 'warning' : 'notice',
    file: own.source.file.document,
    span: { start: own.statement.start, end: own.statement.end },
    message: [
      `${quote(own)} ${conflict.isSure ? 'contradicts' : 'may contradict'} ${against}: ${pointOf(conflict, own, other)}.`,
      ...outcomes,
    ].join(' '),
    help: isGlobal
      ? 'Change one of the two, or say in the global rule that a project may override it.'
      : 'Remove one of the two, or give each its own paths or condition.',
    evidence: [textOf(own), textOf(other)].sort(byCodeUnit).join('\n') + (document.scope === 'home' ? '\nhome' : ''),
    agents,
    causes: isGlobal ? undefined : [document.path],
    related: [
      { file: document, span: { start: other.statement.start, end: other.statement.end }, message: quote(other) },
    ],
  };
}

/** One draft for each pair of statements, however many of their claims clash and however many agents load them. */
export function draftsOf(
  check: Draft['check'],
  search: Search,
  sources: readonly Source[],
  agentsOf: (a: Source, b: Source) => string[],
): Draft[] {
  const pairs = groupBy(search.conflicts, (conflict) =>
    sidesOf(conflict)
      .map(({ source, statement }) => `${source.file.document.path}\0${statement.start}`)
      .join('\0'),
  );
  const drafts = [...pairs.values()].map((conflicts) => {
    const sure = conflicts.filter(({ isSure }) => isSure);
    const kept = sure.length > 0 ? sure : conflicts;
    const telling = kept.find(({ seeker }) => seeker.claim.kind !== 'ban') ?? kept[0] ?? conflicts[0];
    return toDraft(check, telling, unique(kept.flatMap(({ seeker, found }) => agentsOf(seeker.source, found.source))));
  });
  const unfinished = [...search.unfinished].map((document) =>
    incompleteDraft(document, 'too many of its rules are alike to compare them all'),
  );
  const cut = cutAmong(sources).map((document) =>
    incompleteDraft(document, `only its first ${count(LIMITS.sentences)} sentences are compared with other rules`),
  );
  return [...drafts, ...unfinished, ...cut];
}
