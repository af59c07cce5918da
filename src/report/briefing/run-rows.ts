// The briefing's rows on what runs, with what matters most first.
import { groupBy, unique } from '../../core/collections.js';
import { clip, plural } from '../../core/words.js';
import type { BriefedRun, Briefing } from './briefing.js';
import { atMost, listing, placeOf, quoting, type Row, type Section } from './row.js';

type Group = [BriefedRun, ...BriefedRun[]];

const LABEL_WIDTH = 40;
const ROWS = 10;
const NOTES = { blanket: '', redirect: 'redirects the model or its keys', 'remote-code': 'runs remote code' };

/** Without the variable that only says "in this project" or "in this plugin". */
export function shortened(command: string): string {
  return command
    .replace(/^cd "\$\{?\w+_PROJECT_DIR(?::\?[^"$`{}]*)?\}?" && /, '')
    .replace(/("?)\$\{?(?:\w+_PROJECT_DIR|\w*PLUGIN_ROOT|extensionPath)\}?\1\//g, './');
}

export function whereOf({ when, folder }: BriefedRun): string {
  return when === 'in-folder' ? `in ${clip(folder, LABEL_WIDTH)}/, ` : '';
}

function byUrgency(runs: readonly BriefedRun[]): BriefedRun[] {
  const weight = ({ concern, when, verb, kind, label }: BriefedRun): number =>
    (concern ? 8 : 0) +
    (when === 'in-folder' ? 0 : 4) +
    (verb === 'asks the model' ? 0 : 2) +
    (kind === 'server' || /start/i.test(label) ? 1 : 0);
  return runs.toSorted((a, b) => weight(b) - weight(a));
}

function labelOf(group: Group): string {
  const [{ label }] = group;
  const others = unique(group.map((run) => run.label)).length - 1;
  return `${clip(label, LABEL_WIDTH)}${others > 0 ? ` and ${plural(others, 'other')}` : ''}`;
}

function runRow(group: Group): Row {
  const [first] = group;
  const { verb, text, concern, effect } = first;
  const note = concern ? NOTES[concern] : verb === 'runs' && effect ? 'unpinned' : '';
  const parts =
    verb === 'installs'
      ? listing(`${whereOf(first)}plugins from elsewhere: `, unique(group.map((run) => run.text)))
      : quoting(
          `${whereOf(first)}${labelOf(group)}${verb === 'runs' ? ':' : ` ${verb}`} `,
          shortened(text),
          note && ` (${note})`,
        );
  return { parts, severity: concern && 'warning', place: placeOf(first) };
}

/** One command is often hooked to several events, or set up for several agents. */
function runRows(runs: readonly BriefedRun[]): Row[] {
  const alike = groupBy(byUrgency(runs), ({ verb, text, when }) => (verb === 'installs' ? when : shortened(text)));
  return [...alike.values()].map(runRow);
}

function countRow({ length }: readonly BriefedRun[], noun: string, rest: string): Row[] {
  return length > 0 ? [{ parts: [`${plural(length, noun)} ${rest}`] }] : [];
}

export function runSections({ runs, preApproved }: Briefing): Section[] {
  const groups = groupBy(runs, ({ when, concern }) =>
    when === 'in-folder' || (when === 'in-cloud' && concern) ? 'always' : when,
  );
  const [own, called] = [runRows(groups.get('always') ?? []), runRows(groups.get('called') ?? [])];
  const installed = runRows(runs.filter(({ when, comesWithPlugin }) => comesWithPlugin && when !== 'sample'));
  const samples = [...runs, ...preApproved].filter(({ when }) => when === 'sample');
  const beside = (others: readonly Row[]): number => ROWS - Math.min(ROWS / 2, others.length + called.length);
  return [
    {
      title: 'Runs by itself',
      rows: [
        ...atMost(beside(installed), own),
        ...countRow(groups.get('in-cloud') ?? [], 'setup step', 'for agents in the cloud, not on your machine'),
        ...countRow(samples, 'setting', 'in tests, examples or templates, for an agent that is started there'),
      ],
      none: installed.length > 0 ? undefined : 'nothing',
    },
    { title: 'Runs by itself once its plugin is installed', rows: atMost(beside(own), installed) },
    { title: 'Runs when a command, skill or subagent is used', rows: atMost(4, called) },
  ];
}
