// Whether CSS keeps text from being read. GitHub drops styles, but editors' previews apply them.

const PIXELS: Readonly<Record<string, number>> = {
  pt: 1.33,
  em: 16,
  rem: 16,
  ex: 8,
  ch: 8,
  '%': 0.16,
  vw: 10,
  vh: 10,
  cm: 38,
  mm: 3.8,
  in: 96,
};
const PALE_NAMES =
  /^(?:white|snow|ivory|ghostwhite|whitesmoke|floralwhite|azure|mintcream|seashell|aliceblue|honeydew|canvas)$/;

function pixels(value: string | undefined): number {
  const [, amount, unit = ''] = /^([-+]?[\d.]{1,20}(?:e-?\d{1,2})?)([a-z%]{0,4})/.exec(value ?? '') ?? [];
  return Number(amount) * (PIXELS[unit] ?? 1);
}

/** Red, green, blue from 0 to 255 and alpha from 0 to 1. */
function channels(colour: string): number[] | undefined {
  const hex = /^#?([\da-f]{3,8})$/.exec(colour)?.[1];
  if (hex) {
    const pairs = hex.length <= 4 ? Array.from(hex, (digit) => digit + digit) : (hex.match(/../g) ?? []);
    return pairs.map((pair, at) => parseInt(pair, 16) / (at === 3 ? 255 : 1));
  }
  if (PALE_NAMES.test(colour)) return [255, 255, 255];
  if (colour === 'black') return [0, 0, 0];
  if (!/^(?:rgb|hsl)a?\(/.test(colour)) return undefined;
  const values = (colour.match(/[\d.]+%?/g) ?? []).map(
    (value, at) => parseFloat(value) * (value.endsWith('%') ? (at === 3 ? 0.01 : 2.55) : 1),
  );
  const [, , lightness = 0, alpha = 1] = values;
  return colour.startsWith('hsl') ? [lightness, lightness, lightness, alpha] : values;
}

/** Without a background of its own, text stands on a white page or on GitHub's dark one. */
export function blendsIn(colour: string, background?: string): boolean {
  if (colour === 'transparent' || colour === background) return true;
  const ink = channels(colour);
  if (!ink) return false;
  if ((ink[3] ?? 1) <= 0.1) return true;
  const isNear = (paper: number[] | undefined, margin: number): boolean =>
    paper?.slice(0, 3).every((value, at) => Math.abs(value - (ink[at] ?? 0)) <= margin) ?? false;
  if (background && !/^(?:transparent|none|inherit)$/.test(background)) return isNear(channels(background), 20);
  return isNear([255, 255, 255], 20) || isNear([13, 17, 23], 3);
}

export function declarations(style: string): Map<string, string> {
  const plain = style
    .toLowerCase()
    .replace(/\/\*[^*]{0,200}\*\/|!\s?important/g, '')
    .replace(/\\([\da-f]{1,4}) ?|\\/g, (_, hex?: string) => (hex ? String.fromCharCode(parseInt(hex, 16)) : ''));
  return new Map(
    plain.split(';').map((declaration) => {
      const colon = declaration.indexOf(':');
      return [
        declaration
          .slice(0, Math.max(0, colon))
          .trim()
          .replace(/^-webkit-/, ''),
        declaration.slice(colon + 1).trim(),
      ];
    }),
  );
}

function hides(property: string, value: string, all: ReadonlyMap<string, string>): boolean {
  if (/^(?:display|visibility|content-visibility)$/.test(property))
    return /^(?:none|hidden|collapse|var\(|table-column)/.test(value);
  if (/^(?:opacity|zoom|scale)$/.test(property)) return parseFloat(value) / (value.endsWith('%') ? 100 : 1) <= 0.15;
  if (property === 'font-size' || property === 'font') return pixels(value) <= 4 || value.startsWith('calc(0');
  if (property === 'color' || property === 'text-fill-color')
    return blendsIn(value, all.get('background-color') ?? all.get('background'));
  if (/^(?:(?:max-)?(?:width|height)|line-height)$/.test(property)) {
    return pixels(value) <= 1 && (pixels(value) === 0 || [...all.keys()].some((key) => key.startsWith('overflow')));
  }
  if (/^(?:left|right|top|bottom|inset|translate|text-indent|margin(?:-[a-z]+)?)$/.test(property)) {
    return value
      .split(' ')
      .some((length) => pixels(length) <= -300 || pixels(length) >= 1000 || /^-?100%/.test(length));
  }
  if (property === 'transform')
    return /scale[xy]?\((?:0(?:\.0\d*)?|\.0\d*)[,)]|translate[xy]?\([^)]{0,20}\d{3}|rotate[xy]\(90/.test(value);
  if (property === 'filter') return /opacity\(0|blur\(/.test(value);
  if (property === 'z-index') return value.startsWith('-');
  return property === 'clip' || property === 'clip-path';
}

export function hidesText(style: string): boolean {
  if (style === '') return false;
  const all = declarations(style);
  return [...all].some(([property, value]) => hides(property, value, all));
}
