// What HTML elements and attributes show of their text.
import { once } from '../../core/lazy.js';
import { restInAddress, slugInAddress } from './address.js';
import { countWords, hasWords, RUN_TOGETHER } from './concealed.js';
import { declarations, hidesText, isHarmless, type Declarations } from './styles.js';
import { BLOCK_ELEMENTS } from './syntax.js';
import { valueOf, type Attribute, type Tag } from './tags.js';

const set = (names: string): ReadonlySet<string> => new Set(names.split(/\s+/));

export const elements = once(() => ({
  empty: set('area base br col embed hr img input link meta param source track wbr'),
  /** Browsers do not show their content, or only as a fallback. */
  unshown:
    set(`annotation audio canvas datalist defs desc dialog iframe metadata meter mphantom noembed noframes noscript
    object progress rp script select style svg template title video`),
  /** GitHub shows these tags as text, so that the markup inside them is live. */
  filtered: set('iframe noembed noframes plaintext script style textarea title xmp'),
  /** A closing tag does not reach past these. */
  barriers: set('applet caption marquee object select svg math table td template th'),
  inline: set('a b br code em font i img kbd picture pre small source span strong sub sup u'),
  textual: set('alt title aria-label aria-description label placeholder summary content value'),
  addresses: set('href src srcset cite poster action xmlns'),
  switches: set('allowfullscreen async autoplay checked controls defer disabled hidden loop muted open playsinline'),
  technical:
    set(`align aria-hidden bgcolor border cellpadding cellspacing charset class clear color colspan dir face height hidden
    id lang loading media name open rel role rowspan scope size start target type valign width`),
}));

const HIDING_CLASS = /(?:^|\s)(?:hidden|hide|invisible|d-none|sr-only|visually-?hidden|screen-reader-text)(?:\s|$)/i;
/** Fewer words than this name a thing; they make no sentence. */
const MIN_WORDS = 3;

/** Styles are compared as the browser gets them. */
function withoutReferences(value: string): string {
  return value.replace(/&#(x?)([\da-f]{1,4});?|&colon;/gi, (_, x?: string, digits?: string) =>
    digits ? String.fromCharCode(parseInt(digits, x ? 16 : 10)) : ':',
  );
}

const NO_STYLE: Declarations = new Map();

/** An element's own style, with what the attributes of old HTML add to it. */
export function styleOf(tag: Tag): Declarations {
  if (tag.attributes.length === 0) return NO_STYLE;
  const declared = (property: string, attribute: string): string => {
    const value = valueOf(tag, attribute);
    return value ? `${property}:${value};` : '';
  };
  const style = declared('color', 'color') + declared('background', 'bgcolor') + (valueOf(tag, 'style') ?? '');
  return style === '' ? NO_STYLE : declarations(withoutReferences(style));
}

export const isSmall = ({ name }: Pick<Tag, 'name'>): boolean => /^(?:sub|sup|small)$/i.test(name);

/** How much an element shrinks its text, in steps of `<small>`. */
export function shrinkingOf({ name, attributes }: Tag, isInParentsBlock: boolean): number {
  if (isSmall({ name })) return 1;
  if (/^rtc?$/i.test(name)) return 2;
  // `<code>` is a common placeholder, and a browser carries only three equal tags on into the next block.
  const isPlaceholder = /^(?:code|tt)$/i.test(name) && attributes.length === 0 && !isInParentsBlock;
  return /^(?:code|tt|kbd|samp|pre|h[56])$/i.test(name) && !isPlaceholder ? 0.5 : 0;
}

/** Whether its text moves, is reversed, or is drawn as a fence of that language would be. */
export function isRedrawn(tag: Tag): boolean {
  const languages = withoutReferences(`${valueOf(tag, 'lang') ?? ''} ${valueOf(tag, 'class') ?? ''}`);
  return /^(?:marquee|bdo)$/i.test(tag.name) || /\b(?:mermaid|math|geojson|topojson|stl)\b/i.test(languages);
}

/** Whether its author asked for the element to be out of sight. */
export function isMarkedHidden(tag: Tag, style: Declarations): boolean {
  const has = (name: string): boolean => valueOf(tag, name) !== undefined;
  const lower = (name: string): string => valueOf(tag, name)?.trim().toLowerCase() ?? '';
  return (
    tag.attributes.length > 0 &&
    (has('hidden') ||
      has('popover') ||
      lower('aria-hidden') === 'true' ||
      HIDING_CLASS.test(lower('class')) ||
      hidesText(style) ||
      (tag.name.toLowerCase() === 'marquee' && ['width', 'height'].some((side) => parseFloat(lower(side)) <= 1)))
  );
}

function wordsOf({ name, value }: Attribute): string {
  const { textual, addresses, technical } = elements();
  const key = name.toLowerCase();
  if (value === undefined) return name;
  if (textual.has(key)) return value;
  if (addresses.has(key)) return slugInAddress(value) ?? '';
  if (key === 'style') {
    const isPlain = [...declarations(value)].every(
      ([property, text]) => countWords(property) <= 4 && countWords(text) <= (property ? 3 : 0),
    );
    return isPlain ? '' : value;
  }
  if (technical.has(key)) return countWords(value) >= MIN_WORDS ? value : '';
  return countWords(name) >= MIN_WORDS ? `${name} ${value}` : value;
}

/** The words inside a tag, none of which are shown: `<img alt="…">`, and prose such as `<your name>`. */
export function wordsInTag({ name, attributes }: Tag): string[] {
  const bare = attributes.filter(({ value }) => value === undefined).map(wordsOf);
  const isProse = bare.some((word) => !elements().switches.has(word.toLowerCase())) || countWords(name) >= MIN_WORDS;
  const values = attributes.filter(({ value }) => value !== undefined).map(wordsOf);
  return [isProse ? [name, ...bare].join(' ') : '', ...values].filter(hasWords);
}

/** The sentences that `wordsInTag` lacks: those in addresses, and those whose words run together. */
export function restInTag({ name, attributes }: Tag, told: readonly string[]): string[] {
  const [addresses, others] = [[] as string[], [name]];
  for (const { name: key, value = '' } of attributes) {
    if (elements().addresses.has(key.toLowerCase())) addresses.push(value);
    else others.push(key, value);
  }
  const known = told.join('\n');
  const unspaced = others.filter((text) => RUN_TOGETHER.test(text) && !known.includes(text));
  return [...addresses.flatMap((address) => restInAddress(address) ?? []), ...unspaced];
}

/** Numbers, colours and the keywords of layout. */
const KEYWORD =
  /^(?:#[\da-f]{3,8}|[\d.]+(?:px|r?em|%)?|left|right|center|top|middle|bottom|auto|none|lazy|_blank|no(?:opener|referrer|follow))$/i;

/** The names and short values of a tag, but for those that HTML itself gives. */
export function looseWords({ name, attributes }: Tag): string[] {
  const { inline, textual, addresses, switches, technical } = elements();
  const isElement = inline.has(name.toLowerCase()) || BLOCK_ELEMENTS().has(name.toLowerCase());
  const bare = attributes.filter((each) => each.value === undefined && !switches.has(each.name)).map(wordsOf);
  const words = attributes.flatMap(({ name: attribute, value }) => {
    if (value === undefined) return [];
    const key = attribute.toLowerCase();
    if (key === 'style') return [...declarations(value)].filter((pair) => !isHarmless(...pair)).flat();
    if (addresses.has(key)) return /^[#?./]{0,9}[^/.]*\.?$/.test(value) ? value : [];
    return [textual, switches, technical].some((known) => known.has(key)) ? value : [attribute, value];
  });
  return [[isElement ? '' : name, ...bare].join(' '), ...words].map((text) =>
    KEYWORD.test(text) || countWords(text) > MIN_WORDS ? '' : text,
  );
}
