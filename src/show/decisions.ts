import type { Decided, GivenAnswer } from '../checks/conflict/summary.js';
import { groupBy } from '../core/collections.js';
import { disarmCommands, visible } from '../core/escape.js';
import { count } from '../core/words.js';
import type { TextStyle } from '../report/text-finding.js';

const PLACES_SHOWN = 2;
const WIDEST_COLUMN = 60;

function column(given: readonly GivenAnswer[], verbose = false): string[] {
  const lines = [...groupBy(given, ({ answer }) => answer)].map(([answer, all]) => {
    const places = all.slice(0, verbose ? undefined : PLACES_SHOWN).map(({ path, line }) => `${path}:${line}`);
    const more = all.length > places.length ? ` and ${count(all.length - places.length)} more` : '';
    return visible(`${answer} (${places.join(', ')}${more})`);
  });
  return lines.length > 0 ? lines : ['-'];
}

export function decisionsText(decided: readonly Decided[], { colors, verbose }: TextStyle): string {
  if (decided.length === 0)
    return 'No rule answers a question that rulevet knows. `rulevet explain decisions` lists them.\n';
  const rows = decided.map((each) => ({
    ...each,
    left: column(each.project, verbose),
    right: column(each.global, verbose),
  }));
  const width = Math.min(
    WIDEST_COLUMN,
    Math.max('This project'.length, ...rows.flatMap(({ left }) => left.map(({ length }) => length))),
  );
  const sideBySide = (left = '', right = ''): string => `    ${left.padEnd(width)}  ${right}`.trimEnd();
  const areas = [...groupBy(rows, ({ area }) => area)].flatMap(([area, questions]) => [
    '',
    colors.bold(area),
    ...questions.flatMap(({ question, differs, left, right }) => [
      `  ${question}${differs ? colors.yellow('  (conflict)') : ''}`,
      ...(left.length > right.length ? left : right).map((_, at) => sideBySide(left[at], right[at])),
    ]),
  ]);
  return disarmCommands(`${[colors.dim(sideBySide('This project', 'Your global rules')), ...areas].join('\n')}\n`);
}
