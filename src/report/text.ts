import picocolors from 'picocolors';
import { placesOf } from '../agents/extras/places.js';
import { AGENTS } from '../agents/index.js';
import type { Analysis } from '../analyze/analyze.js';
import { unique } from '../core/collections.js';
import { disarmCommands, visible } from '../core/escape.js';
import type { Finding } from '../core/finding.js';
import { count, plural } from '../core/words.js';
import { briefingLines, remainingLines } from './briefing/text.js';
import { listedFindings } from './listed.js';
import type { RenderOptions, Renderer, TargetResult } from './report.js';
import { findingBlocks } from './text-blocks.js';
import { commandLine, paint, type TextStyle } from './text-finding.js';
import { subjectFiles } from './view.js';

export function whereItLooked(): string[] {
  const width = Math.max(...AGENTS.map(({ name }) => name.length));
  return [
    'No rule files found. rulevet looked for:',
    ...AGENTS.map((agent) => `  ${agent.name.padEnd(width)}  ${placesOf(agent).join(', ')}`),
  ];
}

function summaryLines(analysis: Analysis, listed: readonly Finding[], style: TextStyle): string[] {
  const { summary, findings, model, change } = analysis;
  const files = plural(subjectFiles(model).length, model.subject === 'home' ? 'global rule file' : 'rule file');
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

function nextSteps(listed: readonly Finding[], style: TextStyle): string[] {
  const open = listed.filter(({ status, severity }) => status === 'new' && severity !== 'notice');
  const repairable = open.filter(({ repair, file }) => repair && file.scope === 'project');
  const safe = repairable.filter(({ repair }) => repair?.safe).length;
  const steps = [
    ...(safe > 0 ? [`${commandLine('fix', style)} repairs ${count(safe)}.`] : []),
    ...(repairable.length > safe ? [`${commandLine('fix --unsafe', style)} repairs ${count(repairable.length)}.`] : []),
    ...(open.some(({ isPrivate }) => !isPrivate) ? ['To keep one: `rulevet accept FINGERPRINT --reason TEXT`.'] : []),
  ];
  return steps.length > 0 ? [style.colors.dim(steps.join(' '))] : [];
}

function analysisBlocks(
  analysis: Analysis,
  { target, briefing }: TargetResult,
  quiet: boolean,
  style: TextStyle,
): string[][] {
  const isOwn = target === undefined;
  const listed = listedFindings(analysis, style.verbose);
  const hasNews =
    listed.length > 0 || analysis.findings.some(({ status, check }) => status === 'new' && check.startsWith('scan/'));
  if (quiet && !hasNews) return [];
  if (!hasNews && subjectFiles(analysis.model).length === 0 && analysis.summary.notices === 0) {
    if (analysis.model.subject === 'home') return [['No global rule files found in your home folder.']];
    return [isOwn ? whereItLooked() : ['No rule files found. In a folder, node_modules is not searched.']];
  }
  const briefed = briefing ? analysis.findings.filter(({ check }) => check.startsWith('run/')) : [];
  return [
    ...findingBlocks(listed, style),
    briefing && !style.verbose ? remainingLines(briefing, style) : [],
    [...summaryLines(analysis, [...listed, ...briefed], style), ...(isOwn ? nextSteps(listed, style) : [])],
  ];
}

function resultBlocks(result: TargetResult, { quiet = false }: RenderOptions, style: TextStyle): string[][] {
  const { target, analysis, briefing, error } = result;
  return [
    ...(target === undefined ? [] : [[style.colors.bold(style.colors.underline(visible(target)))]]),
    briefing ? briefingLines(briefing, style) : [],
    ...(analysis ? analysisBlocks(analysis, result, quiet, style) : []),
    ...(error === undefined ? [] : [[`${style.colors.red('failed:')} ${visible(error)}`]]),
  ];
}

export const renderText: Renderer = (results, options) => {
  const style = {
    colors: picocolors.createColors(options.color),
    pathPrefix: options.pathPrefix ?? '',
    verbose: options.verbose,
  };
  const blocks = results.flatMap((result) => resultBlocks(result, options, style)).filter(({ length }) => length > 0);
  return disarmCommands(blocks.map((lines) => `${lines.join('\n')}\n`).join('\n'));
};
