// Lays findings out as blocks of text, with many of one kind folded into one.
import { groupBy } from '../core/collections.js';
import { visible } from '../core/escape.js';
import type { Finding } from '../core/finding.js';
import { LIMITS } from '../core/limits.js';
import { nameOf, parentOf } from '../core/paths.js';
import { clip, count, plural } from '../core/words.js';
import { sourceOf } from './source.js';
import { findingLines, location, shortFingerprint, type TextStyle } from './text-finding.js';

type Block = [Finding, ...Finding[]];

const FOLD_FROM = 4;
/** Each conflict has its own two sides, so they fold only where nobody would read them all. */
const CONFLICTS_FOLD_FROM = 12;
const FOLDED_SHOWN = 8;
const QUOTE_WIDTH = 60;

/** Findings fold when they ask for the same thing in one folder; concealed and risky text, only when it is the same. */
function foldKey({ check, severity, status, path, help, fingerprint, revealed }: Finding): string {
  if (check.startsWith('run/')) return [check, severity, status, help].join('\0');
  if (!/^(?:load\/|upkeep\/|conflict\/project)/.test(check))
    return [check, severity, status, fingerprint, revealed, check.startsWith('scan/') && path].join('\0');
  const folder = nameOf(path) === 'SKILL.md' ? parentOf(parentOf(path)) : parentOf(path);
  const advice = help.replace(/`[^`]*`|"[^"]*"|\d+/g, '').replaceAll(nameOf(path), '');
  return [check, severity, status, folder, advice].join('\0');
}

function toBlocks(group: Block): Block[] {
  const foldFrom = group[0].check.startsWith('conflict/') ? CONFLICTS_FOLD_FROM : FOLD_FROM;
  return group.length >= foldFrom ? [group] : group.map((finding) => [finding]);
}

function markedText(finding: Finding): string {
  const [file, { span }] = [sourceOf(finding), finding];
  if (!file || !span) return '';
  const [line = ''] = file.text.slice(span.start, Math.min(span.end, span.start + 2 * QUOTE_WIDTH)).split(/[\r\n]/);
  return clip(visible(line.toWellFormed()), QUOTE_WIDTH).trim();
}

/** A folded finding's place, with what sets it apart from the one that is shown in full. */
function foldedLine(finding: Finding, first: Finding, style: TextStyle): string {
  const [other] = finding.check.startsWith('conflict/') ? finding.related : [];
  const marked = finding.check.startsWith('run/') ? visible(finding.message) : markedText(finding);
  return [
    location(finding, style),
    shortFingerprint(finding, style),
    ...(other ? [`against ${location(other, style)}`] : marked && marked !== markedText(first) ? [marked] : []),
  ].join(' ');
}

function blockLines([first, ...others]: Block, style: TextStyle): string[] {
  // Each of these names another command, which is what the reader came for.
  const isInventory = first.check.startsWith('run/') && first.severity === 'notice';
  const shown = others.slice(0, isInventory ? LIMITS.findingsShown : FOLDED_SHOWN);
  const more = others.length - shown.length;
  return [
    ...findingLines(first, style),
    ...(others.length > 0
      ? [`  ${isInventory ? 'Others' : 'The same'} in ${plural(others.length, 'more place')}:`]
      : []),
    ...shown.map((finding) => `    ${foldedLine(finding, first, style)}`),
    ...(more > 0 ? [`    and ${count(more)} more; --verbose lists them`] : []),
  ];
}

export function findingBlocks(findings: readonly Finding[], style: TextStyle): string[][] {
  if (style.verbose) return findings.map((finding) => findingLines(finding, style));
  const blocks = [...groupBy(findings, foldKey).values()].flatMap(toBlocks);
  // When there are too many, the errors are the ones to keep.
  const isError = ([{ severity }]: Block): boolean => severity === 'error';
  const kept = [...blocks.filter(isError), ...blocks.filter((block) => !isError(block))].slice(0, LIMITS.findingsShown);
  const order = new Map(findings.map((finding, index) => [finding, index]));
  const shown = kept
    .sort(([a], [b]) => (order.get(a) ?? 0) - (order.get(b) ?? 0))
    .map((block) => blockLines(block, style));
  const leftOut = findings.length - kept.flat().length;
  return leftOut > 0 ? [...shown, [`${count(leftOut)} more are not shown; --verbose lists them all.`]] : shown;
}
