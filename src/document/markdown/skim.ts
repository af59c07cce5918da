// Reads inline text without a parser, as long as all its syntax has a plain form that can be read in one way only.
import type { Span } from '../../core/place.js';
import { isForOneTheme, proseInAddress } from './address.js';
import type { Concealed } from './concealed.js';
import { MAX_BACKTICKS } from './disputes.js';
import type { Reference } from './inline.js';
import { holdsLabel, linkAt, referenceAt } from './plain-links.js';

export interface Skimmed {
  readonly code: Span[];
  readonly html: Span[];
  readonly concealed: Concealed[];
  readonly references: Reference[];
}

const MARK = /\\[\x21-\x2F\x3A-\x40\x5B-\x60\x7B-\x7E]|`+|<|!?\[|\]\(|:\/\/|www\./gi;
const BACKTICKS = /`+/g;
const PLAIN_TAG = /<(?:\/[a-z][a-z\d-]*|[a-z][a-z\d-]*(?: [a-z][a-z\d-]*(?:="[^"\r\n]*")?){0,20}(?: ?\/)?)>/iy;
const PLAIN_IMAGE = /!\[([^[\]\\`<&^]+)\]\(([^\s`<()[\]\\]*)\)/y;
const AUTOLINK = /<[a-z][a-z\d+.-]{1,31}:[^\s<>`]*>/iy;
const MAY_OPEN_HTML = /<(?:[!?]|\/?[a-z][a-z\d-]*(?:[/>]|\s+[a-z_:/>])|[a-z][a-z\d+.-]*:|[^\s<>@]*@)/iy;
const PLAIN_ADDRESS = /[^\s`<()[\]\\]*\)/y;
const BARE_ADDRESS = /[^\s<`\\[\]]*/y;

/** The end of a sticky pattern's match at an offset, or 0. */
function endOf(pattern: RegExp, text: string, at: number): number {
  pattern.lastIndex = at;
  return pattern.test(text) ? pattern.lastIndex : 0;
}

function codeSpanEnd(text: string, from: number, length: number): number {
  BACKTICKS.lastIndex = from;
  for (let run = BACKTICKS.exec(text); run; run = BACKTICKS.exec(text)) {
    if (run[0].length === length) return BACKTICKS.lastIndex;
  }
  return 0;
}

function plainLinkEnd(text: string, at: number, opener: number): number {
  const end = endOf(PLAIN_ADDRESS, text, at + 2);
  const shown = text.slice(Math.max(opener + 1, at - 500), at);
  if (end > 0 && isForOneTheme(text.slice(at + 2, end - 1))) return 0;
  return end > 0 && shown.trim() !== '' && proseInAddress(text.slice(at + 2, end - 1), shown).length === 0 ? end : 0;
}

/** A comment that every version of CommonMark takes for one. */
function plainCommentEnd(text: string, at: number): number {
  if (!text.startsWith('<!--', at) || /^-?>/.test(text.slice(at + 4, at + 6))) return 0;
  const dashes = text.indexOf('--', at + 4);
  return dashes >= 0 && text[dashes + 2] === '>' ? dashes + 3 : 0;
}

function plainImageEnd(text: string, start: number, { concealed }: Skimmed): number {
  PLAIN_IMAGE.lastIndex = start;
  const [image, alt = '', address = ''] = PLAIN_IMAGE.exec(text) ?? [];
  if (!image || proseInAddress(address).length > 0) return 0;
  concealed.push({ start, end: start + image.length, construct: 'alt', text: alt });
  return start + image.length;
}

function concealingLinkEnd(text: string, at: number, opener: number, { concealed }: Skimmed): number {
  const { end = 0, found = [] } = linkAt(text, opener, at) ?? {};
  concealed.push(...found);
  return end;
}

function bracketEnd(text: string, start: number, labels: ReadonlySet<string>, { references }: Skimmed): number {
  const reference = referenceAt(text, start, labels);
  if (reference) references.push(reference);
  // A label that an address follows is the text of an inline link.
  const isInline = (): boolean =>
    text[start - 1] !== ']' && linkAt(text, start, text.indexOf(']', start)) !== undefined;
  return reference?.end ?? (holdsLabel(text, start, labels) && !isInline() ? 0 : start + 1);
}

/** Undefined when only the parser can tell. `labels` are those of the file's link definitions. */
export function skim(text: string, labels: ReadonlySet<string>): Skimmed | undefined {
  const found: Skimmed = { code: [], html: [], concealed: [], references: [] };
  let opener = -1;
  MARK.lastIndex = 0;
  for (let mark = MARK.exec(text); mark; mark = MARK.exec(text)) {
    const { index: start, 0: token } = mark;
    let end = start + token.length;
    if (token === '[') end = bracketEnd(text, (opener = start), labels, found);
    else if (token === '![') end = plainImageEnd(text, start, found);
    else if (token === '](') end = plainLinkEnd(text, start, opener) || concealingLinkEnd(text, start, opener, found);
    else if (token.startsWith('`')) {
      end = token.length > MAX_BACKTICKS ? 0 : codeSpanEnd(text, end, token.length);
      found.code.push({ start, end });
    } else if (token === '<') {
      const tagEnd = endOf(PLAIN_TAG, text, start) || plainCommentEnd(text, start);
      if (tagEnd > 0) found.html.push({ start, end: tagEnd });
      end = tagEnd || endOf(AUTOLINK, text, start) || (endOf(MAY_OPEN_HTML, text, start) > 0 ? 0 : end);
    } else if (!token.startsWith('\\')) {
      // A bare address swallows a backtick or a backslash that touches it.
      end = endOf(BARE_ADDRESS, text, end);
      if (/[`\\[]/.test(text.charAt(end)) || (text[end] === ']' && !/^\]\(/.test(text.slice(end, end + 2))))
        return undefined;
    }
    if (end === 0) return undefined;
    MARK.lastIndex = end;
  }
  return found;
}
