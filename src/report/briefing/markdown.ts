import { codeSpan, prose } from '../markdown-escape.js';
import type { Briefing } from './briefing.js';
import type { Part, Row } from './row.js';
import { remainingSections } from './remaining.js';
import { sectionsOf } from './sections.js';

function partMarkdown(part: Part): string {
  if (typeof part !== 'string') return codeSpan(part.code);
  // Labels hold the project's names, so all but the punctuation around them is escaped.
  const before = /^[ ,:]*/.exec(part)?.[0] ?? '';
  const words = part.slice(before.length).replace(/[ ,:?]{1,3}$/, '');
  const after = part.slice(before.length + words.length);
  return before + words.split('? ').map(prose).join('? ') + after;
}

function rowMarkdown({ parts, severity, place }: Row): string {
  return `- ${severity ? `**${severity}:** ` : ''}${parts.map(partMarkdown).join('')}${place ? ` (${codeSpan(place)})` : ''}`;
}

export function briefingMarkdown(briefing: Briefing): string[] {
  return sectionsOf(briefing).flatMap(({ title, rows, none = '' }) =>
    rows.length > 0 ? [`**${title}**`, rows.map(rowMarkdown).join('\n')] : [`**${title}:** ${none}`],
  );
}

export function remainingMarkdown(briefing: Briefing): string[] {
  const blocks = remainingSections(briefing).flatMap(({ title, rows }) => [
    codeSpan(title),
    rows.map(rowMarkdown).join('\n'),
  ]);
  return blocks.length > 0 ? ['### Also run or pre-approved', ...blocks] : [];
}
