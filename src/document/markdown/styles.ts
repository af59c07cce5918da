// Whether CSS keeps text from being read. GitHub drops styles, but editors' previews apply them.

export type Declarations = ReadonlyMap<string, string>;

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

export const FAINT = 0.15;
export const TINY_PIXELS = 4;

export function pixels(value: string | undefined): number {
  const [, amount, unit = ''] = /^([-+]?[\d.]{1,20}(?:e-?\d{1,2})?)([a-z%]{0,4})/.exec(value ?? '') ?? [];
  return Number(amount) * (PIXELS[unit] ?? 1);
}

export function fraction(value: string): number {
  return parseFloat(value) / (value.endsWith('%') ? 100 : 1);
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
        declaration
          .slice(colon + 1)
          .trim()
          .replace(/^calc\( ?([-+\w.%]{1,30}) ?\)$/, '$1'),
      ];
    }),
  );
}

function hides(property: string, value: string, all: Declarations): boolean {
  if (/^(?:display|visibility|content-visibility)$/.test(property))
    return /^(?:none|hidden|collapse|var\(|table-column)/.test(value);
  if (/^(?:opacity|zoom|scale)$/.test(property)) return fraction(value) <= FAINT;
  if (property === 'font-size' || property === 'font')
    return pixels(value) <= TINY_PIXELS || value.startsWith('calc(0');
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
  return /^(?:clip|clip-path|mask|mask-image)$/.test(property) && value !== 'none';
}

export function hidesText(all: Declarations): boolean {
  return [...all].some(([property, value]) => hides(property, value, all));
}

/** Properties that cannot hide text, as long as their values are keywords or modest lengths. */
const HARMLESS =
  /^(?:text-(?:align|transform)|font-(?:weight|style|variant)|vertical-align|float|clear|cursor|gap|list-style(?:-type)?|(?:align|justify)-(?:items|content|self)|flex-(?:direction|wrap)|box-sizing|word-(?:break|wrap)|(?:margin|padding|border)(?:-(?:top|right|bottom|left))?|border-(?:radius|collapse|colou?r|style|width))$/;
const MODEST_PIXELS = 100;
const READABLE_PIXELS = 9;

/** Whether a declaration other than a colour is known to leave text readable. */
export function isHarmless(property: string, value: string): boolean {
  if (property === '') return true;
  if (/(?<!rgba?|hsla?)\(/.test(value)) return false;
  if (property === 'display') return /^(?:inline|(?:inline-)?(?:block|flex|grid|table))$/.test(value);
  if (property === 'font-size')
    return pixels(value) >= READABLE_PIXELS || /^(?:small|medium|(?:x+-)?larger?)$/.test(value);
  if (property === 'font-family') return /^(?:serif|sans-serif|monospace)$/.test(value);
  if (property === 'text-decoration') return /^(?:none|underline)$/.test(value);
  if (property === 'opacity') return fraction(value) >= 0.5;
  if (/^(?:max-|min-)?width$/.test(property))
    return value.endsWith('%') ? fraction(value) >= 0.1 : pixels(value) >= 20 && pixels(value) <= 1000;
  if (!HARMLESS.test(property)) return false;
  return (
    property === 'font-weight' ||
    value.split(' ').every((part) => !(pixels(part) < 0 || pixels(part) > MODEST_PIXELS || /[1-9]\d%/.test(part)))
  );
}
