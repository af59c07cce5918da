// The only way into the page: a value is escaped unless it is markup that this module made.
import { visible } from '../../core/escape.js';

export class Markup {
  constructor(readonly source: string) {}
}

export type Content = Markup | string | number | false | undefined | readonly Content[];

/** Besides markup, what could start a command if the page is printed into a runner's log: `::` and `##[`. */
const NEEDS_REFERENCE = /[&<>"'[]|:(?=:|$)/g;

export function characterReference(character: string): string {
  return `&#${character.codePointAt(0) ?? 0};`;
}

function toSource(content: Content): string {
  if (content instanceof Markup) return content.source;
  if (typeof content === 'object') return content.map(toSource).join('');
  if (content === false || content === undefined) return '';
  return String(content).split(/\r?\n/).map(visible).join('\n').replace(NEEDS_REFERENCE, characterReference);
}

/** A template tag. Strings are escaped, with what is invisible in them spelled out. */
export function markup(parts: TemplateStringsArray, ...values: Content[]): Markup {
  return new Markup(parts.map((part, index) => part + toSource(values[index])).join(''));
}

/** A sentence of rulevet's own, in which backticks mark code. */
export function sentence(text: string): Content {
  const pieces = text.split('`');
  if (pieces.length % 2 === 0) return text;
  return pieces.map((piece, index) => (index % 2 === 1 ? markup`<code>${piece}</code>` : piece));
}
