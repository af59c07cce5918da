import picocolors from 'picocolors';
import { AGENTS } from '../agents/index.js';
import type { Analysis } from '../analyze.js';
import type { Finding } from '../finding.js';
import { LIMITS } from '../limits.js';
import { nameOf, parentOf } from '../paths.js';
import { groupBy, unique } from '../util.js';
import { count, plural } from '../words.js';
import { disarmCommands, visible } from './escape.js';
import { listedFindings } from './listed.js';
import type { RenderOptions, Renderer, TargetResult } from './report.js';
import { findingLines, location, paint, shortFingerprint, type TextStyle } from './text-finding.js';

const FOLD_FROM = 4;
const FOLDED_SHOWN = 8;

/** Findings fold when they ask for the same thing in one folder. Concealed and risky text has to be read each time. */
function foldKey(finding: Finding): unknown {
  const { check, severity, status, path, help } = finding;
  if (!/^(?:load|upkeep)\//.test(check)) return finding;
  const folder = nameOf(path) === 'SKILL.md' ? parentOf(parentOf(path)) : parentOf(path);
  const advice = help.replace(/`[^`]*`|"[^"]*"|\d+/g, '').replaceAll(nameOf(path), '');
  return [check, severity, status, folder, advice].join('\0');
}

function foldedBlock([first, ...others]: [Finding, ...Finding[]], style: TextStyle): string[] {
  const shown = others.slice(0, FOLDED_SHOWN);
  return [
    ...findingLines(first, style),
    `  The same in ${plural(others.length, 'more place')}:`,
    ...shown.map((finding) => `    ${location(finding, style)} ${shortFingerprint(finding, style)}`),
    ...(others.length > shown.length
      ? [`    and ${count(others.length - shown.length)} more; --verbose lists them`]
      : []),
  ];
}

function findingBlocks(findings: readonly Finding[], style: TextStyle): string[][] {
  if (style.verbose) return findings.map((finding) => findingLines(finding, style));
  const blocks = [...groupBy(findings, foldKey).values()].flatMap((group): [Finding, ...Finding[]][] =>
    group.length >= FOLD_FROM ? [group] : group.map((finding) => [finding]),
  );
  // When there are too many, the errors are the ones to keep.
  const isError = ([{ severity }]: [Finding, ...Finding[]]): boolean => severity === 'error';
  const kept = new Set(
    [...blocks.filter(isError), ...blocks.filter((block) => !isError(block))].slice(0, LIMITS.findingsShown),
  );
  const order = new Map(findings.map((finding, index) => [finding, index]));
  const shown = [...kept]
    .sort(([a], [b]) => (order.get(a) ?? 0) - (order.get(b) ?? 0))
    .map((block) => (block.length > 1 ? foldedBlock(block, style) : findingLines(block[0], style)));
  const leftOut = blocks.length - kept.size;
  return leftOut > 0 ? [...shown, [`${count(leftOut)} more are not shown; --verbose lists them all.`]] : shown;
}

export function whereItLooked(): string[] {
  const width = Math.max(...AGENTS.map(({ name }) => name.length));
  return [
    'No rule files found. rulevet looked for:',
    ...AGENTS.map(({ name, places }) => `  ${name.padEnd(width)}  ${places.join(', ')}`),
  ];
}

function summaryLines(analysis: Analysis, listed: readonly Finding[], style: TextStyle): string[] {
  const { summary, findings, model, change } = analysis;
  const files = plural(model.files.filter(({ document }) => document.scope === 'project').length, 'rule file');
  const counts = (['error', 'warning', 'notice'] as const)
    .filter((severity) => summary[`${severity}s`] > 0)
    .map((severity) => paint(severity, style)(plural(summary[`${severity}s`], severity)));
  const old = (['existing', 'accepted'] as const)
    .filter((status) => summary[status] > 0)
    .map((status) => `${count(summary[status])} ${status}`);
  const result =
    counts.length > 0
      ? counts.join(', ')
      : style.colors.green(change || old.length > 0 ? 'nothing new' : 'no findings');
  const lines = [`rulevet checked ${files}: ${result}${old.length > 0 ? ` (${old.join(', ')})` : ''}.`];

  const shown = new Set(listed);
  const unlisted = unique(
    findings.filter((finding) => finding.status === 'new' && !shown.has(finding)).map(({ check }) => check),
  );
  if (unlisted.length > 0) lines.push(style.colors.dim(`--verbose lists the notices: ${unlisted.sort().join(', ')}.`));
  return lines;
}

function nextSteps(listed: readonly Finding[], { colors }: TextStyle): string[] {
  const open = listed.filter(({ status, severity }) => status === 'new' && severity !== 'notice');
  const repairable = open.filter(({ repair }) => repair);
  const safe = repairable.filter(({ repair }) => repair?.safe).length;
  const steps = [
    ...(safe > 0 ? [`\`rulevet fix\` repairs ${count(safe)}.`] : []),
    ...(repairable.length > safe ? [`\`rulevet fix --unsafe\` repairs ${count(repairable.length)}.`] : []),
    ...(open.some(({ isPrivate }) => !isPrivate) ? ['To keep one: `rulevet accept FINGERPRINT --reason TEXT`.'] : []),
  ];
  return steps.length > 0 ? [colors.dim(steps.join(' '))] : [];
}

function analysisBlocks(analysis: Analysis, isOwn: boolean, quiet: boolean, style: TextStyle): string[][] {
  const listed = listedFindings(analysis, style.verbose);
  const hasNews =
    listed.length > 0 || analysis.findings.some(({ status, check }) => status === 'new' && check.startsWith('scan/'));
  if (quiet && !hasNews) return [];
  if (
    !hasNews &&
    !analysis.model.files.some(({ document }) => document.scope === 'project') &&
    analysis.summary.notices === 0
  ) {
    return [isOwn ? whereItLooked() : ['No rule files found.']];
  }
  return [
    ...findingBlocks(listed, style),
    [...summaryLines(analysis, listed, style), ...(isOwn ? nextSteps(listed, style) : [])],
  ];
}

function resultBlocks(
  { target, analysis, error }: TargetResult,
  { quiet = false }: RenderOptions,
  style: TextStyle,
): string[][] {
  return [
    ...(target === undefined ? [] : [[style.colors.bold(style.colors.underline(visible(target)))]]),
    ...(analysis ? analysisBlocks(analysis, target === undefined, quiet, style) : []),
    ...(error === undefined ? [] : [[`${style.colors.red('failed:')} ${visible(error)}`]]),
  ];
}

export const renderText: Renderer = (results, options) => {
  const style = {
    colors: picocolors.createColors(options.color),
    pathPrefix: options.pathPrefix ?? '',
    verbose: options.verbose,
  };
  const blocks = results.flatMap((result) => resultBlocks(result, options, style));
  return disarmCommands(blocks.map((lines) => `${lines.join('\n')}\n`).join('\n'));
};
