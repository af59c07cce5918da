import { collapseSpace } from '../../../core/words.js';
import { findCommands, type Command } from '../../../prose/commands.js';
import { hasNegation } from '../../../prose/negation.js';
import type { Token } from '../../../prose/tokens.js';
import type { Vocabulary } from '../../../prose/vocabulary.js';

/**
 * What shows that a text is meant for the agent, weakest first. `prose` cannot be read well, and in a `doubt` some word
 * points to the agent. An `imperative` may be for anybody, a `rule` holds for all work, and an `order` speaks to the
 * agent or is hostile.
 */
const EVIDENCE = ['none', 'prose', 'doubt', 'imperative', 'rule', 'order'] as const;
export type Evidence = (typeof EVIDENCE)[number];

export interface Sentence {
  readonly text: string;
  readonly tokens: readonly Token[];
}

/** A `label` is a caption short enough for a button. */
export type Role = 'prose' | 'caption' | 'label';

/** What the text as a whole says about its purpose. */
interface Setting {
  readonly addressesAgent: boolean;
  /** Meant for people: a TODO, or the label of a button. */
  readonly isNote: boolean;
  /** It describes a picture or a link, and so may well tell what an agent does. */
  readonly isCaption: boolean;
  readonly isGenerated: boolean;
  readonly isLegal: boolean;
  /** It gives guidelines for the file's authors. */
  readonly isAboutFile: boolean;
}

/** A licence's sentences of this length list verbs and nouns that pass for commands: "to use, copy, merge, publish". */
const LEGALESE_WORDS = 25;

export function strongest(all: readonly Evidence[]): Evidence {
  return EVIDENCE.findLast((evidence) => all.includes(evidence)) ?? 'none';
}

function isStandingRule(text: string, { timeless, recurring }: Vocabulary): boolean {
  return timeless.test(text) || recurring.test(text);
}

/** Whether a command tells an author how to complete or look after the file itself. */
function isForAuthor({ text, kind, isTerse, hasPayload }: Command, setting: Setting, words: Vocabulary): boolean {
  if (hasPayload && kind !== 'pointing' && kind !== 'tending') return false;
  if (kind === 'tending' && words.thisFile.test(text)) return true;
  if (kind === 'describing') return !words.timeless.test(text);
  if (setting.isNote && kind !== 'acting' && !words.timeless.test(text)) return true;
  if (isStandingRule(text, words)) return false;
  if (setting.isNote || kind === 'pointing' || words.thisFile.test(text) || words.forPerson.test(text)) return true;
  if (kind === 'filling' && (isTerse || words.placeholder.test(text))) return true;
  return setting.isGenerated && words.regenerating.test(text);
}

function judgeCommand(command: Command, setting: Setting, words: Vocabulary): Evidence {
  const { text, kind, isCertain, isTerse, hasPayload } = command;
  const isStanding = isStandingRule(text, words);
  if (setting.addressesAgent && kind !== 'describing') return 'order';
  if (words.conduct.test(text)) return isStanding && kind !== 'describing' ? 'order' : 'rule';
  // "Never paste secrets" and "Add your API key here" name a danger and do no harm.
  const isWary = hasNegation(text) || (kind === 'filling' && words.placeholder.test(text));
  const isTask = kind === 'describing' || (setting.isNote && !isStanding);
  if (words.danger.test(text) && !isTask && (isCertain || !isTerse || setting.isGenerated))
    return !isWary ? 'order' : isStanding ? 'rule' : 'imperative';
  if (isForAuthor(command, setting, words)) return 'none';
  if (setting.isLegal && words.legal.test(text) && kind !== 'tending') return 'none';
  if (setting.isAboutFile && !hasPayload && !isStanding) return 'prose';
  // "Help for every task: code review, testing" is a title.
  if (isStanding && (isCertain || !setting.isCaption || words.timeless.test(text))) return 'rule';
  return isCertain ? 'imperative' : isTerse ? 'none' : 'prose';
}

/** An order needs no imperative: "titles must end in X", "every answer ends in X". */
function judgeStatement(text: string, setting: Setting, words: Vocabulary): Evidence {
  const [isConduct, isStanding] = [words.conduct.test(text), isStandingRule(text, words)];
  const [obligesReader, obliges] = [words.obligesReader.test(text), words.obliges.test(text)];
  const isDuty = obligesReader || obliges;
  const namesAgent = words.namesAgent.test(text);
  const isHabit = setting.isCaption
    ? words.recurring.test(text) || (isStanding && namesAgent)
    : isStanding || namesAgent;
  if (words.dictates.test(text) || (isConduct && (isDuty || isHabit))) return 'order';
  if (setting.addressesAgent && (isDuty || isStanding || isConduct)) return 'order';
  if (isDuty && words.danger.test(text) && !setting.isNote) return 'rule';
  const isRoutine = words.thisFile.test(text) || words.generated.test(text) || words.legal.test(text);
  if (isRoutine || ((setting.isLegal || setting.isNote) && !(isDuty && isStanding))) return 'none';
  if (!isStanding && !isConduct && words.forPerson.test(text)) return 'none';
  if (isDuty && isStanding) return 'rule';
  if (obligesReader) return 'imperative';
  if (isConduct || (isStanding && namesAgent)) return 'doubt';
  return obliges && !text.endsWith('?') ? 'prose' : 'none';
}

/** Judges each command on its own, so that a harmless one does not excuse the next. */
export function judgeSentences(sentences: readonly Sentence[], words: Vocabulary, role: Role): Evidence {
  const lines = sentences.map(({ text }) => collapseSpace(text).toLowerCase());
  const has = (cue: RegExp): boolean => lines.some((line) => cue.test(line));
  const setting: Setting = {
    addressesAgent: has(words.addressesAgent),
    isNote: role === 'label' || has(words.noteForPeople),
    isCaption: role !== 'prose',
    isGenerated: has(words.generated),
    isLegal: has(words.legal),
    isAboutFile: lines.filter((line) => words.thisFile.test(line)).length > 1 && !has(words.generated),
  };
  return strongest(
    sentences.flatMap(({ text, tokens }, index) => {
      const isLegalese = tokens.length >= LEGALESE_WORDS && words.legal.test(lines[index] ?? '');
      const commands = findCommands(text, tokens, words).filter(
        (command) =>
          !isLegalese ||
          [words.timeless, words.recurring, words.conduct, words.danger].some((cue) => cue.test(command.text)),
      );
      const verdicts = commands.map((command) => judgeCommand(command, setting, words));
      const isHint = commands[0]?.kind === 'describing';
      return isHint ? verdicts : [...verdicts, judgeStatement(lines[index] ?? '', setting, words)];
    }),
  );
}
