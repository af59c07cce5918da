import { visible } from '../../core/escape.js';
import { paint, type TextStyle } from '../text-finding.js';
import type { Briefing } from './briefing.js';
import { plainText, ROW_WIDTH, type Row, type Section } from './row.js';
import { remainingSections } from './remaining.js';
import { sectionsOf } from './sections.js';

function rowLine({ parts, severity, place }: Row, style: TextStyle): string {
  const { cyan, dim } = style.colors;
  const text = parts.map((part) => (typeof part === 'string' ? visible(part) : cyan(visible(part.code)))).join('');
  const fits = place !== undefined && plainText(parts).length + place.length + 4 <= ROW_WIDTH;
  return `${severity ? paint(severity, style)('!') : ' '} ${text}${fits ? dim(`  (${visible(place)})`) : ''}`;
}

function sectionLines({ title, rows, none = '' }: Section, style: TextStyle): string[] {
  const heading = style.colors.bold(`${visible(title)}:`);
  return rows.length > 0 ? [heading, ...rows.map((row) => rowLine(row, style))] : [`${heading} ${none}`];
}

export function briefingLines(briefing: Briefing, style: TextStyle): string[] {
  return sectionsOf(briefing).flatMap((section) => sectionLines(section, style));
}

export function remainingLines(briefing: Briefing, style: TextStyle): string[] {
  const lines = remainingSections(briefing).flatMap((section) => sectionLines(section, style));
  return lines.length > 0 ? [style.colors.underline('Also run or pre-approved'), ...lines] : [];
}
