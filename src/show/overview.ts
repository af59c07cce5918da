import { isExtra, type AgentFile, type Budget, type Mode } from '../agents/agent.js';
import type { AgentModel } from '../agents/model/model.js';
import { groupBy } from '../core/collections.js';
import { visible } from '../core/escape.js';
import { nameOf, parentOf } from '../core/paths.js';
import { clip, count, plural } from '../core/words.js';
import type { TextStyle } from '../report/text-finding.js';
import { applies, estimateTokens, fullness, linkedCopies, passedOver, type LinkedCopy } from '../report/view.js';

const BAR_WIDTH = 20;
const MODE_WIDTH = 'on-demand'.length;
const SIZE_WIDTH = 'characters'.length;
const GLOBS_WIDTH = 70;
const FOLD_FROM = 9;
const PASSED_OVER_SHOWN = 8;

/** When and why a file is sent, beyond what its mode says. */
export function fileNotes(file: AgentFile, { faults }: AgentModel, verbose: boolean): string[] {
  const { document, globs = [], folder, importedBy, reason, mode } = file;
  const isCut = faults.some(({ check, file: { path } }) => check === 'load/truncated' && path === document.path);
  return [
    mode === 'paths' && !(folder && globs.join() === '**') && clip(globs.join(', '), verbose ? Infinity : GLOBS_WIDTH),
    folder && `below ${folder}/`,
    importedBy && `imported by ${importedBy.path}`,
    document.scope === 'shared' && 'global rules',
    reason ?? (isCut && 'over a size limit'),
  ].flatMap((note) => (note ? [visible(note)] : []));
}

function row(mode: string, size: string, rest: string): string {
  return `${mode.padEnd(MODE_WIDTH)}  ${size.padStart(SIZE_WIDTH)}  ${rest}`;
}

/** Skills, and files that another file or a mode calls for, run to hundreds and cost little until they are used. */
function foldsInto(file: AgentFile): string {
  const { path, mode, reason } = file;
  if (mode !== 'on-demand' && mode !== 'manual') return '';
  if (isExtra(file)) return `${parentOf(path)}/`;
  const at = `/${path}`.indexOf('/skills/');
  if (at >= 0) return `${path.slice(0, at)}skills/`;
  return mode === 'manual' && reason ? path.slice(0, path.indexOf('/', 2) + 1) : '';
}

function foldedRow(files: readonly [AgentFile, ...AgentFile[]], { colors }: TextStyle): string {
  const [first] = files;
  const size = files.reduce((sum, { text }) => sum + text.length, 0);
  if (first.role === 'document') {
    const note = colors.dim('(--verbose lists them)');
    return row(first.mode, count(size), `${plural(files.length, 'linked document')}  ${note}`);
  }
  const what = plural(files.length, nameOf(first.path) === 'SKILL.md' ? 'skill' : 'file');
  const note = `(${what}${first.reason ? `; each: ${first.reason}` : ''}; --verbose lists them)`;
  return row(first.mode, count(size), `${visible(foldsInto(first))}  ${colors.dim(visible(note))}`);
}

function fileRows(files: readonly AgentFile[], agent: AgentModel, style: TextStyle): string[] {
  const foldKey = (file: AgentFile): unknown => {
    if (!style.verbose && file.role === 'document') return file.role;
    const folder = !style.verbose && foldsInto(file);
    return folder ? [folder, file.mode, file.reason].join('\0') : file;
  };
  return [...groupBy(files, foldKey).values()].flatMap((group) => {
    if (group.length >= FOLD_FROM) return [foldedRow(group, style)];
    return group.map((file) => {
      const notes = fileNotes(file, agent, style.verbose).join('; ');
      const note = notes && `  ${style.colors.dim(`(${notes})`)}`;
      return row(file.mode, count(file.text.length), visible(file.path) + note);
    });
  });
}

function budgetRow(budget: Budget, { colors }: TextStyle): string {
  const { label, used, limit, unit } = budget;
  const filled = Math.min(BAR_WIDTH, Math.ceil((used / limit) * BAR_WIDTH));
  const paint = { fits: colors.green, near: colors.yellow, over: colors.red }[fullness(budget)];
  const bar = paint('█'.repeat(filled)) + colors.dim('░'.repeat(BAR_WIDTH - filled));
  const excess = used > limit ? colors.red(`, ${count(used - limit)} over`) : '';
  return `${bar}  ${visible(label)}: ${count(used)} of ${count(limit)} ${unit}${excess}`;
}

function passedOverRows(agent: AgentModel, { colors, verbose }: TextStyle): string[] {
  return [...groupBy(passedOver(agent), ({ reason }) => reason)].flatMap(([reason, entries]) => {
    const shown = verbose ? entries : entries.slice(0, PASSED_OVER_SHOWN);
    const more = entries.length - shown.length;
    return [
      `${colors.yellow('Not loaded:')} ${visible(reason)}`,
      ...shown.map(({ path }) => `  ${visible(path)}`),
      ...(more > 0 ? [colors.dim(`  and ${count(more)} more; --verbose lists them`)] : []),
    ];
  });
}

function linkRow({ path, target, files }: LinkedCopy): string {
  return `Linked: ${files > 1 ? `${plural(files, 'file')} in ${path} are those in` : `${path} is the same file as`} ${target}`;
}

const WHEN_ELSE: Readonly<Record<Mode, string>> = {
  always: 'for other paths',
  paths: 'for other paths',
  'on-demand': 'on demand',
  manual: 'on request',
  'not-loaded': 'that it cannot load',
};

/** The files that touching a path does not send, so that a missing rule can be traced. */
function notApplying(files: readonly AgentFile[], touched: string): string[] {
  const others = groupBy(
    files.filter((file) => !file.sameAs && !applies(file, touched)),
    ({ mode }) => WHEN_ELSE[mode],
  );
  const parts = [...others].map(([when, group]) => `${plural(group.length, 'file')} ${when}`);
  return parts.length > 0 ? [`Not sent: ${parts.join(', ')}.`] : [];
}

/** One agent's files in the order of loading, its budgets, and what it passes over. */
export function overviewLines(agent: AgentModel, touched: string | undefined, style: TextStyle): string[] {
  const { colors } = style;
  const loaded = agent.files.filter(({ mode }) => mode !== 'not-loaded');
  const listed = touched === undefined ? loaded : loaded.filter((file) => applies(file, touched));
  const table =
    listed.length > 0
      ? [colors.dim(row('mode', 'characters', 'file')), ...fileRows(listed, agent, style)]
      : [touched === undefined ? 'No file is loaded.' : 'No rule applies.'];
  const tokens = `About ${plural(estimateTokens(agent.files, touched), 'token')}`;
  if (touched !== undefined)
    return [...table, `${tokens} on a request that touches it.`, ...notApplying(agent.files, touched).map(colors.dim)];
  return [
    ...table,
    ...agent.budgets.map((budget) => budgetRow(budget, style)),
    `${tokens} on every request.`,
    ...linkedCopies(agent).map((copy) => colors.dim(visible(linkRow(copy)))),
    ...passedOverRows(agent, style),
  ];
}
