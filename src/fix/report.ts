import type { Analysis } from '../analyze/analyze.js';
import { groupBy, unique } from '../core/collections.js';
import { disarmCommands, safeJson, visible, visibleLines } from '../core/escape.js';
import type { Finding } from '../core/finding.js';
import { parentOf } from '../core/paths.js';
import { count, joinWords, plural } from '../core/words.js';
import { toJsonReport } from '../report/json.js';
import { commandLine, location, paint, type TextStyle } from '../report/text-finding.js';
import { diffLines, shownPath } from './diff.js';
import type { Plan, RepairedFile } from './plan.js';
import type { Declined, Step } from './steps.js';

export interface FixRun {
  readonly dryRun: boolean;
  readonly unsafe: boolean;
  /** The repaired files, by their new path, that git would add. */
  readonly toStage: ReadonlySet<string>;
}

const LINES_NAMED = 5;
const DECLINED_SHOWN = 10;
const PATHS_IN_COMMAND = 4;

/** Nothing is cut here: once the text is removed, this may be the only place where it can be read. */
function revealedLines({ revealed }: Finding, { colors }: TextStyle): string[] {
  if (!revealed?.trim()) return [];
  const lines = visibleLines(revealed.trim()).map(colors.magenta);
  const label = colors.bold('it read:');
  return lines.length === 1 ? [`${label} ${lines.join('')}`] : [label, ...lines.map((line) => `  > ${line}`)];
}

function stepLines(steps: readonly [Step, ...Step[]], style: TextStyle): string[] {
  const [{ finding, repair }] = steps;
  const lines = unique(steps.map((step) => step.finding.line)).sort((a, b) => a - b);
  const named = lines.slice(0, LINES_NAMED).map(String);
  if (lines.length > named.length) named.push(`${count(lines.length - named.length)} more`);
  const where = repair.kind === 'edit' ? `${lines.length > 1 ? 'lines' : 'line'} ${joinWords(named)}: ` : '';
  return [
    `${where}${visible(repair.summary)} ${style.colors.dim(`(${finding.check})`)}`,
    ...(repair.kind === 'edit' ? revealedLines(finding, style).map((line) => `  ${line}`) : []),
  ];
}

function fileBlock({ before, after, steps }: RepairedFile, { dryRun }: FixRun, style: TextStyle): string[] {
  const paths = unique([before, after].map((file) => shownPath(file, style)));
  const alike = groupBy(
    steps.toSorted((a, b) => a.finding.line - b.finding.line),
    ({ repair, finding }) => `${repair.summary}\0${finding.revealed ?? ''}`,
  );
  return [
    style.colors.bold(paths.join(' -> ')),
    ...[...alike.values()].flatMap((group) => stepLines(group, style)).map((line) => `  ${line}`),
    ...(dryRun ? diffLines(before, after, style) : []),
  ];
}

function declinedBlock(declined: readonly Declined[], style: TextStyle): string[] {
  const shown = style.verbose ? declined : declined.slice(0, DECLINED_SHOWN);
  const more = declined.length - shown.length;
  return [
    ...shown.flatMap(({ finding, reason }) => [
      `${style.colors.bold(location(finding, style))} ${style.colors.yellow('not repaired')} ${finding.check}`,
      `  The repair was left out, because ${visible(reason)}.`,
    ]),
    ...(more > 0 ? [`and ${count(more)} more; --verbose lists them`] : []),
  ];
}

const arePlain = (paths: readonly string[]): boolean =>
  paths.length <= PATHS_IN_COMMAND && paths.every((path) => /^[\w.][\w./-]*$/.test(path));

/** Where letter case does not count, as on macOS and Windows, `git add` keeps a file under the name that it knows. */
function caseAdvice(written: readonly string[], removed: readonly string[]): string {
  const names = new Set(written.map((path) => path.toLowerCase()));
  const old = removed.filter((path) => names.has(path.toLowerCase()));
  if (old.length === 0) return '';
  const command = `git rm --cached -f --ignore-unmatch ${arePlain(old) ? old.join(' ') : 'OLD-NAME'}`;
  return `git can miss a rename that changes only letter case, so first run \`${command}\`. `;
}

/**
 * Names the command only when it is short and needs no quoting in any shell. A removed file is named by its folder,
 * since git rejects the path of one that it never tracked.
 */
export function stagingAdvice(written: readonly string[], removed: readonly string[]): string {
  const folders = unique(removed.map(parentOf));
  const paths = [...folders, ...written.filter((path) => !folders.includes(parentOf(path)))];
  const command = arePlain(paths) ? `: \`git add ${paths.join(' ')}\`` : ', with `git add`';
  return `${caseAdvice(written, removed)}Stage the result before you commit${command}.`;
}

function remainingLines({ summary }: Analysis, dryRun: boolean, style: TextStyle): string[] {
  const counts = (['error', 'warning'] as const)
    .filter((severity) => summary[`${severity}s`] > 0)
    .map((severity) => paint(severity, style)(plural(summary[`${severity}s`], severity)));
  const verb = dryRun ? 'would remain' : summary.errors + summary.warnings > 1 ? 'remain' : 'remains';
  if (counts.length === 0) return [style.colors.green(`No error or warning ${verb}.`)];
  return [`${joinWords(counts)} ${verb}: see ${commandLine('check', style)}.`];
}

function closingBlock({ files, analysis }: Plan, run: FixRun, style: TextStyle): string[] {
  if (!analysis.model.files.some(({ document }) => document.scope === 'project') && analysis.findings.length === 0)
    return ['No rule files found.'];
  const repairs = `${plural(files.flatMap(({ steps }) => steps).length, 'repair')} in ${plural(files.length, 'file')}`;
  const done = run.dryRun ? `rulevet would make ${repairs}; nothing was written.` : `rulevet made ${repairs}.`;
  const toStage = files.filter(({ after }) => run.toStage.has(after.path));
  const written = toStage.map(({ after }) => shownPath(after, style));
  const removed = toStage.flatMap(({ before, after }) => (before.path === after.path ? [] : shownPath(before, style)));
  const unsafe = analysis.findings.filter(
    ({ status, severity, repair }) => status === 'new' && severity !== 'notice' && repair?.safe === false,
  ).length;
  return [
    files.length > 0 ? done : 'rulevet changed nothing.',
    ...(toStage.length > 0 ? [stagingAdvice(written, removed)] : []),
    ...remainingLines(analysis, run.dryRun, style),
    ...(unsafe > 0 && !run.unsafe
      ? [`${commandLine('fix --unsafe', style)} can repair ${plural(unsafe, 'finding')}; add --dry-run to see how.`]
      : []),
  ];
}

export function fixText(plan: Plan, run: FixRun, style: TextStyle): string {
  const blocks = [
    ...plan.files.map((file) => fileBlock(file, run, style)),
    declinedBlock(plan.declined, style),
    closingBlock(plan, run, style),
  ];
  return disarmCommands(blocks.flatMap((lines) => (lines.length > 0 ? `${lines.join('\n')}\n` : [])).join('\n'));
}

/** The report of `check` for the repaired project, with what was done and what was left out. */
export function fixJson({ files, declined, analysis }: Plan, { dryRun }: FixRun): string {
  return safeJson({
    ...toJsonReport(analysis),
    dryRun,
    repairs: files.flatMap(({ before, steps }) =>
      steps.map(({ finding: { check, line, revealed }, repair }) => ({
        check,
        path: before.path,
        line,
        summary: repair.summary,
        safe: repair.safe,
        revealed,
        renamedTo: repair.kind === 'rename' ? repair.to : undefined,
      })),
    ),
    declined: declined.map(({ finding: { check, path, line }, reason }) => ({ check, path, line, reason })),
  });
}
