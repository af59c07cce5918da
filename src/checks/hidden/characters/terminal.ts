// Terminal sequences whose effect lasts until another one ends it, however many lines later.
import type { Span } from '../../../core/place.js';

export interface Veiled extends Span {
  /** False for a colour, which hides text only on some backgrounds. */
  readonly isCertain: boolean;
}

/** After ESC: a style, the start of a string that the terminal swallows, or its end. */
const SWITCH = /(?:(?![\t\n\r])\p{Cc}\[|\u009B)([\d;:]{0,40})m|(?![\t\n\r])\p{Cc}[\]PX^_\\]?/gu;
const ESCAPE = '\u001B';
const STRING_START = Array.from(']PX^_', (letter) => ESCAPE + letter);
const STRING_END = [`${ESCAPE}\\`, '\u009C', '\u0007'];

type Effect = 'concealed' | 'swallowed' | 'ink' | 'paper';

function applyStyle(effects: Set<Effect>, codes: string): void {
  // The numbers of an extended colour are no codes.
  for (const code of codes.replace(/\b([34]8);(?:5;\d*|2;\d*;\d*;\d*)/g, '$1').split(';')) {
    const number = parseInt(code, 10) || 0;
    if (number === 0) effects.clear();
    else if (number === 8) effects.add('concealed');
    else if (number === 28) effects.delete('concealed');
    else if ([30, 37, 38, 97].includes(number)) effects.add('ink');
    else if (number === 49) effects.delete('paper');
    else if (/^[39]\d$/.test(String(number))) effects.delete('ink');
    else if (/^(?:4|10)\d$/.test(String(number))) effects.add('paper');
  }
}

/** The stretches that a terminal may not show, in order. Each starts at the sequence that hides it. */
export function findVeiled(text: string): Veiled[] {
  const [veiled, effects] = [[] as Veiled[], new Set<Effect>()];
  let open: Omit<Veiled, 'end'> | undefined;
  for (const { index, 0: sequence, 1: codes } of text.matchAll(SWITCH)) {
    if (codes !== undefined && [ESCAPE, '\u009B'].includes(sequence.charAt(0))) applyStyle(effects, codes);
    else if (STRING_START.some((start) => sequence.startsWith(start))) effects.add('swallowed');
    else if (STRING_END.some((end) => sequence.startsWith(end))) effects.delete('swallowed');
    const isCertain = effects.has('concealed') || effects.has('swallowed');
    if (open && (effects.size === 0 || open.isCertain !== isCertain)) {
      veiled.push({ ...open, end: index });
      open = undefined;
    }
    if (effects.size > 0) open ??= { start: index, isCertain };
  }
  return open ? [...veiled, { ...open, end: text.length }] : veiled;
}
