// CSS colours, as far as it takes to tell whether one can be read on another.

export interface Colour {
  readonly written: string;
  /** Red, green and blue from 0 to 255. Absent for a colour that is not worked out here. */
  readonly channels?: readonly number[];
  readonly alpha: number;
}

const PALE_NAMES =
  /^(?:white|snow|ivory|ghostwhite|whitesmoke|floralwhite|azure|mintcream|seashell|aliceblue|honeydew|lavenderblush|canvas|field|window)$/;
const STRONG_NAMES =
  /^(?:(?:dark)?(?:red|green|blue|orange|gr[ae]y|cyan|magenta|violet)|purple|brown|navy|teal|maroon|olive|crimson|tomato|gold|indigo)$/;
const MARGIN = 20;
export const NEARLY_CLEAR = 0.1;

const grey = (lightness: number): number[] => Array<number>(3).fill(255 * Math.min(1, Math.max(0, lightness)));

/** `share(at, full)` is an argument as a part of its range. Only greys are worked out for the polar notations. */
function channelsOf(notation: string, share: (at: number, full: number) => number): number[] | undefined {
  switch (notation) {
    case 'rgb':
    case 'rgba':
    case 'color':
      return [0, 1, 2].map((at) => 255 * Math.min(1, Math.max(0, share(at, notation === 'color' ? 1 : 255))));
    case 'hsl':
    case 'hsla':
      return share(1, 100) * (1 - Math.abs(2 * share(2, 100) - 1)) <= 0.1 ? grey(share(2, 100)) : undefined;
    case 'hwb': {
      const sum = share(1, 100) + share(2, 100);
      return sum >= 0.9 ? grey(share(1, 100) / sum) : undefined;
    }
    case 'lab':
    case 'lch':
    case 'oklab':
    case 'oklch': {
      const [light, chroma] = notation.startsWith('ok') ? [1, 0.4] : [100, 125];
      const tint = Math.hypot(share(1, chroma), notation.endsWith('lab') ? share(2, chroma) : 0);
      return tint <= 0.05 ? grey(share(0, light)) : undefined;
    }
    default:
      return undefined;
  }
}

/** Reads a colour in lower case. */
export function readColour(written: string): Colour {
  if (written === 'transparent') return { written, alpha: 0 };
  if (written === 'black' || PALE_NAMES.test(written))
    return { written, channels: grey(Number(written !== 'black')), alpha: 1 };
  const hex = /^#?([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/.exec(written)?.[1];
  if (hex) {
    const pairs = hex.length <= 4 ? Array.from(hex, (digit) => digit + digit) : (hex.match(/../g) ?? []);
    const bytes = pairs.map((pair) => parseInt(pair, 16));
    return { written, channels: bytes.slice(0, 3), alpha: (bytes[3] ?? 255) / 255 };
  }
  const [, notation = '', list = ''] = /^([a-z]{3,5})\((?!\s*from)([^()]{1,100})\)$/.exec(written) ?? [];
  const values = list.split(/[\s,/]+/).filter((value) => /^(?:[-+.\d]|none)/.test(value));
  if (values.length < 3) return { written, alpha: 1 };
  const share = (at: number, full: number): number =>
    (parseFloat(values[at] ?? '') || 0) / (values[at]?.endsWith('%') ? 100 : full);
  return { written, channels: channelsOf(notation, share), alpha: values.length > 3 ? share(3, 1) : 1 };
}

function isNear({ channels }: Colour, other: readonly number[] | undefined, margin = MARGIN): boolean {
  return (
    channels !== undefined && (other?.every((value, at) => Math.abs(value - (channels[at] ?? 0)) <= margin) ?? false)
  );
}

/** Where none is set, the page is white or GitHub's dark one, and the text is black or GitHub's dark grey. */
export function blendsIn(ink: Colour | undefined, paper?: Colour): boolean {
  if (!ink) return paper !== undefined && (isNear(paper, [0, 0, 0]) || isNear(paper, [31, 35, 40]));
  if (ink.alpha <= NEARLY_CLEAR) return true;
  if (paper) return ink.written === paper.written || isNear(ink, paper.channels);
  return isNear(ink, [255, 255, 255]) || isNear(ink, [13, 17, 23], 3);
}

/** Whether text is known to be readable, which takes more than not being known to blend in. */
export function standsOut(ink: Colour | undefined, paper: Colour | undefined): boolean {
  if (!ink) return paper === undefined;
  if (ink.alpha < 0.5 || blendsIn(ink, paper)) return false;
  if (paper)
    return paper.channels !== undefined && ink.channels !== undefined && !isNear(ink, paper.channels, 3 * MARGIN);
  return ink.channels ? !isNear(ink, [255, 255, 255], 3 * MARGIN) : STRONG_NAMES.test(ink.written);
}
