// How text looks inside an element, given what it inherits from those around it.
import { blendsIn, NEARLY_CLEAR, readColour, standsOut, type Colour } from './colours.js';
import { FAINT, fraction, isHarmless, pixels, TINY_PIXELS, type Declarations } from './styles.js';

export interface Look {
  readonly ink?: Colour;
  readonly paper?: Colour;
  readonly opacity: number;
  readonly fontPixels: number;
}

export const PAGE: Look = { opacity: 1, fontPixels: 16 };

const INK = /^(?:color|text-fill-color)$/;
const PAPER = /^background(?:-color)?$/;
const INHERITS = /^(?:inherit|unset|none|currentcolor)?$/;

function lastOf(style: Declarations, properties: RegExp): string {
  return [...style].findLast(([property]) => properties.test(property))?.[1] ?? '';
}

function paperOf(written: string, ink: Colour | undefined, behind: Colour | undefined): Colour | undefined {
  if (written === 'currentcolor') return ink ?? readColour('black');
  const paper = readColour(written);
  if (INHERITS.test(written) || paper.alpha <= NEARLY_CLEAR) return behind;
  // What shines through is not worked out.
  return paper.alpha < 1 - NEARLY_CLEAR ? { written, alpha: paper.alpha } : paper;
}

function fontPixelsOf(size: string, inherited: number): number {
  const own = pixels(size) * (/(?:%|\dem)$/.test(size) ? inherited / PAGE.fontPixels : 1);
  return Number.isNaN(own) ? inherited : own;
}

export function lookInside(around: Look, style: Declarations): Look {
  if (style.size === 0) return around;
  const colour = style.get('text-fill-color') ?? style.get('color') ?? '';
  const ink = INHERITS.test(colour) ? around.ink : readColour(colour);
  const opacity = fraction(style.get('opacity') ?? '1');
  return {
    ink,
    paper: paperOf(lastOf(style, PAPER), ink, around.paper),
    opacity: around.opacity * (opacity < 1 ? opacity : 1),
    fontPixels: fontPixelsOf(style.get('font-size') ?? '', around.fontPixels),
  };
}

export function isUnreadable(look: Look): boolean {
  return look !== PAGE && (look.opacity <= FAINT || look.fontPixels <= TINY_PIXELS || blendsIn(look.ink, look.paper));
}

/** CSS has too many ways to hide text to list them, so what is listed is the styles that do not. */
export function isKnownReadable(look: Look, style: Declarations): boolean {
  if (style.size === 0) return true;
  // On its own too, since a browser may have closed the elements around it.
  return (
    [look, lookInside(PAGE, style)].every(({ ink, paper }) => standsOut(ink, paper)) &&
    [...style].every(([property, value]) => INK.test(property) || PAPER.test(property) || isHarmless(property, value))
  );
}
