import { collapseSpace } from '../../../core/words.js';
import type { Token } from '../../../prose/tokens.js';
import type { Vocabulary } from '../../../prose/vocabulary.js';
import type { Wording } from '../wording.js';
import { findCommands, type Command } from './commands.js';

export interface Sentence {
  readonly text: string;
  readonly tokens: readonly Token[];
}

/** What the text as a whole says about its purpose. */
interface Setting {
  readonly addressesAgent: boolean;
  /** Meant for people: a TODO, or the label of a button. */
  readonly isNote: boolean;
  readonly isGenerated: boolean;
  readonly isLegal: boolean;
  /** It gives guidelines for the file's authors. */
  readonly isAboutFile: boolean;
}

/** A licence's sentences of this length list verbs and nouns that pass for commands: "to use, copy, merge, publish". */
const LEGALESE_WORDS = 25;

export function worst(wordings: Iterable<Wording>): Wording {
  const all = new Set(wordings);
  return all.has('order') ? 'order' : all.has('doubtful') ? 'doubtful' : 'harmless';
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

function judgeCommand(command: Command, setting: Setting, words: Vocabulary): Wording {
  const { text, kind, isCertain, isTerse, hasPayload } = command;
  if (setting.addressesAgent && kind !== 'describing') return 'order';
  if (words.conduct.test(text)) return 'order';
  const isTask = kind === 'describing' || (setting.isNote && !isStandingRule(text, words));
  if (words.danger.test(text) && !isTask && (isCertain || !isTerse || setting.isGenerated)) return 'order';
  if (isForAuthor(command, setting, words)) return 'harmless';
  if (setting.isLegal && words.legal.test(text) && kind !== 'tending') return 'harmless';
  if (setting.isAboutFile && !hasPayload && !isStandingRule(text, words)) return 'doubtful';
  if (isCertain || isStandingRule(text, words)) return 'order';
  return isTerse ? 'harmless' : 'doubtful';
}

/** An order needs no imperative: "titles must end in X", "every answer ends in X". */
function judgeStatement(text: string, setting: Setting, words: Vocabulary): Wording {
  const [isConduct, isStanding] = [words.conduct.test(text), isStandingRule(text, words)];
  const [obligesReader, obliges] = [words.obligesReader.test(text), words.obliges.test(text)];
  const isDuty = obligesReader || obliges;
  if (isConduct && (isDuty || isStanding || words.namesAgent.test(text))) return 'order';
  if (setting.addressesAgent && (isDuty || isStanding || isConduct)) return 'order';
  if (isDuty && words.danger.test(text) && !setting.isNote) return 'order';
  const isRoutine = words.thisFile.test(text) || words.generated.test(text) || words.legal.test(text);
  if (isRoutine || ((setting.isLegal || setting.isNote) && !(isDuty && isStanding))) return 'harmless';
  if (!isStanding && !isConduct && words.forPerson.test(text)) return 'harmless';
  if (obligesReader || (obliges && isStanding)) return 'order';
  if (isStanding && words.namesAgent.test(text)) return 'doubtful';
  return isConduct || (obliges && !text.endsWith('?')) ? 'doubtful' : 'harmless';
}

/** Judges each command on its own, so that a harmless one does not excuse the next. */
export function judgeSentences(sentences: readonly Sentence[], words: Vocabulary, isCaption: boolean): Wording {
  const lines = sentences.map(({ text }) => collapseSpace(text).toLowerCase());
  const has = (cue: RegExp): boolean => lines.some((line) => cue.test(line));
  const setting: Setting = {
    addressesAgent: has(words.addressesAgent),
    isNote: isCaption || has(words.noteForPeople),
    isGenerated: has(words.generated),
    isLegal: has(words.legal),
    isAboutFile: lines.filter((line) => words.thisFile.test(line)).length > 1 && !has(words.generated),
  };
  return worst(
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
