import { agentName } from '../agents/index.js';
import { visible, visibleLines } from '../core/escape.js';
import { SEVERITIES, type Finding, type Severity } from '../core/finding.js';
import { clip, count, joinWords } from '../core/words.js';
import { codeBlock, codeSpan, prose } from './markdown-escape.js';
import { sourceOf } from './source.js';
import { RELATED_SHOWN, SHORT_FINGERPRINT } from './text-finding.js';

// Even with every word in a code span, a finding stays within one comment.
const SENTENCE_LENGTH = 1500;
const PLACE_LENGTH = 500;
const CONTEXT_WIDTH = 60;
const EXCERPT_LENGTH = 240;
const REVEALED_LENGTH = 8000;

const sentence = (text: string, length = SENTENCE_LENGTH): string => prose(clip(visible(text), length));

export function placeMarkdown({ path, line }: { path: string; line: number }): string {
  return codeSpan(`${clip(visible(path), PLACE_LENGTH)}:${line}`);
}

function excerpt(finding: Finding): string[] {
  const [file, { span, line }] = [sourceOf(finding), finding];
  if (!file || !span) return [];
  const { start, end } = file.lineSpan(line);
  const from = Math.max(start, span.start - CONTEXT_WIDTH);
  const text = visible(file.text.slice(from, Math.min(end, from + REVEALED_LENGTH)).toWellFormed());
  return text.trim() === '' ? [] : [codeBlock([(from > start ? '…' : '') + clip(text, EXCERPT_LENGTH)])];
}

function revealedText({ revealed }: Finding, limit: number): string[] {
  if (!revealed?.trim()) return [];
  const text = visibleLines(revealed.trim()).join('\n');
  const cut = text.length > limit ? [`Cut here, of ${count(text.length)} characters.`] : [];
  return ['It reads:', codeBlock(clip(text, limit).split('\n')), ...cut];
}

function relatedPlaces({ related }: Finding): string[] {
  const items = related
    .slice(0, RELATED_SHOWN)
    .map((place) => `- ${placeMarkdown(place)} ${sentence(place.message, PLACE_LENGTH)}`);
  if (related.length > RELATED_SHOWN) items.push(`- and ${count(related.length - RELATED_SHOWN)} more`);
  return items.length > 0 ? [items.join('\n')] : [];
}

/** The severity with which `findingMarkdown` opened a new finding. */
export function severityIn(markdown: string): Severity | undefined {
  return SEVERITIES.find((severity) => markdown.startsWith(`**${severity}**`));
}

/** The path with which `findingMarkdown` opened a finding, as it is shown there. */
export function pathIn(markdown: string): string | undefined {
  return /^\*\*\w+\*\* `[^`]+` in (`+)(?!`) ?(.+):\d+ ?\1(?: \(.*\))?$/.exec(markdown.split('\n', 1)[0] ?? '')?.[2];
}

/** One finding: where, what, the source, what is concealed, and what to do. By default it fits into a comment. */
export function findingMarkdown(finding: Finding, revealedLimit = REVEALED_LENGTH): string {
  const { severity, status, check, agents, fingerprint } = finding;
  const label = status === 'new' ? severity : `${status} ${severity}`;
  const readers = agents.length > 0 ? ` (${joinWords(agents.map(agentName))})` : '';
  return [
    `**${label}** \`${check}\` in ${placeMarkdown(finding)}${readers}`,
    sentence(finding.message),
    ...excerpt(finding),
    ...revealedText(finding, revealedLimit),
    ...relatedPlaces(finding),
    `**Help:** ${sentence(finding.help)} Fingerprint: \`${fingerprint.slice(0, SHORT_FINGERPRINT)}\``,
  ].join('\n\n');
}
