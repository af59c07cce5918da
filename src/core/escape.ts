// Repository text is data. All of it passes through here on its way to a terminal or a log.
import { once } from './lazy.js';
import { count } from './words.js';

/** Characters that draw nothing, or that act on the terminal or on the text around them. */
const UNSEEN = String.raw`[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}\u2800]`;
const hasUnseen = once(() => new RegExp(UNSEEN, 'u'));
const unseenRuns = once(() => new RegExp(`${UNSEEN}+`, 'gu'));

const SEQUENCE_START = String.raw`\p{Emoji}\P{ASCII}`;
/** An emoji of several characters. There are thousands, so they are tried only where one can start. */
export const EMOJI_SEQUENCE = String.raw`(?=${SEQUENCE_START})\p{RGI_Emoji}`;
const mayHoldSequence = once(() => new RegExp(SEQUENCE_START, 'u'));
const emojiOrUnseen = once(() => new RegExp(`(${EMOJI_SEQUENCE})|${UNSEEN}+`, 'gv'));

const LONGEST_LISTED_RUN = 4;
const TAG_OFFSET = 0xe0000;

export function codePointName(character: string): string {
  return `U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')}`;
}

function showRun(run: string): string {
  if (/^\t+$/.test(run)) return run;
  if (/^[\u{E0020}-\u{E007E}]{2,}$/u.test(run)) {
    return `<tags: ${Array.from(run, (tag) => String.fromCharCode((tag.codePointAt(0) ?? 0) - TAG_OFFSET)).join('')}>`;
  }
  const characters = Array.from(run);
  if (characters.length <= LONGEST_LISTED_RUN)
    return characters.map((character) => `<${codePointName(character)}>`).join('');
  return `<${codePointName(run)} and ${count(characters.length - 1)} more invisible characters>`;
}

/** One line with all that is unseen spelled out, line ends too. Tabs and whole emoji stay. */
export function visible(text: string): string {
  if (!/[^\t\x20-\x7E]/.test(text) || !hasUnseen().test(text)) return text;
  if (!mayHoldSequence().test(text)) return text.replace(unseenRuns(), showRun);
  return text.replace(emojiOrUnseen(), (match: string, emoji: string | undefined) => emoji ?? showRun(match));
}

/** Like `visible`, for text that keeps its lines. */
export function visibleLines(text: string): string[] {
  return text.split(/\r?\n/).map(visible);
}

/** Breaks what GitHub's runner would take for a command: `##[` anywhere, and `::` at the start of a line. */
export function disarmCommands(output: string): string {
  return output
    .replaceAll('##[', '##\\[')
    .split('\n')
    .map((line) => (line.trimStart().startsWith('::') ? line.replace('::', '\\::') : line))
    .join('\n');
}

/** JSON that parses to the same value, and is also safe to print on a terminal or in a runner's log. */
export function safeJson(value: unknown): string {
  const escapeUnits = (text: string): string =>
    text
      .split('')
      .map((unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)
      .join('');
  const json = `${JSON.stringify(value, null, 2)}\n`.replace(
    new RegExp(`(?![\\n\\x20-\\x7E])${UNSEEN}`, 'gu'),
    escapeUnits,
  );
  return json.replaceAll('##[', '#\\u0023[');
}
