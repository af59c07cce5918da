import type { AgentFile, Budget } from '../agents/agent.js';
import type { AgentModel } from '../model/model.js';
import { parentOf } from '../paths.js';
import { visible } from '../report/escape.js';
import type { TextStyle } from '../report/text-finding.js';
import { groupBy } from '../util.js';
import { clip, count, plural } from '../words.js';
import { applies, estimateTokens, fullness, passedOver } from './view.js';

const BAR_WIDTH = 20;
const MODE_WIDTH = 'on-demand'.length;
const SIZE_WIDTH = 'characters'.length;
const GLOBS_WIDTH = 70;
const FOLD_SKILLS_FROM = 9;
const PASSED_OVER_SHOWN = 8;

/** When and why a file is sent, beyond what its mode says. */
export function fileNotes(file: AgentFile, { faults }: AgentModel, verbose: boolean): string[] {
  const { document, globs = [], folder, importedBy, reason, mode } = file;
  const isCut = faults.some(({ check, file: { path } }) => check === 'load/truncated' && path === document.path);
  return [
    mode === 'paths' && clip(globs.join(', '), verbose ? Infinity : GLOBS_WIDTH),
    folder && `below ${folder}/`,
    importedBy && `imported by ${importedBy.path}`,
    document.scope === 'shared' && 'global rules',
    isCut && 'over a size limit',
    reason,
  ].flatMap((note) => (note ? [visible(note)] : []));
}

function row(mode: string, size: string, rest: string): string {
  return `${mode.padEnd(MODE_WIDTH)}  ${size.padStart(SIZE_WIDTH)}  ${rest}`;
}

/** Skills come by the hundred, and several agents list the same ones, so a folder of them takes one row. */
function fileRows(files: readonly AgentFile[], agent: AgentModel, { colors, verbose }: TextStyle): string[] {
  const isPlainSkill = ({ role, mode }: AgentFile): boolean => role === 'skill' && mode === 'on-demand';
  const groups = groupBy(files, (file) => (!verbose && isPlainSkill(file) ? parentOf(parentOf(file.path)) : file));
  return [...groups.values()].flatMap((group) => {
    if (group.length >= FOLD_SKILLS_FROM) {
      const size = group.reduce((sum, { text }) => sum + text.length, 0);
      const note = colors.dim(`(${plural(group.length, 'skill')}; --verbose lists them)`);
      return [row('on-demand', count(size), `${visible(parentOf(parentOf(group[0].path)))}/  ${note}`)];
    }
    return group.map((file) => {
      const notes = fileNotes(file, agent, verbose).join('; ');
      return row(file.mode, count(file.text.length), visible(file.path) + (notes && `  ${colors.dim(`(${notes})`)}`));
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

/** What else could reach the model while a path is worked on. */
function notApplying(loaded: readonly AgentFile[], touched: string): string[] {
  const others = groupBy(
    loaded.filter((file) => !applies(file, touched)),
    ({ mode }) => (mode === 'on-demand' ? 'on demand' : mode === 'manual' ? 'on request' : 'for other paths'),
  );
  const parts = [...others].map(([when, files]) => `${plural(files.length, 'file')} ${when}`);
  return parts.length > 0 ? [`Not sent by this path: ${parts.join(', ')}.`] : [];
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
    return [...table, `${tokens} with this path.`, ...notApplying(loaded, touched).map(colors.dim)];
  return [
    ...table,
    ...agent.budgets.map((budget) => budgetRow(budget, style)),
    `${tokens} on every request.`,
    ...passedOverRows(agent, style),
  ];
}
