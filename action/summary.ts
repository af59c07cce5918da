import { totalLength } from '../src/agents/loading/budgets.js';
import type { AgentModel, Model } from '../src/agents/model/model.js';
import type { Analysis } from '../src/analyze/analyze.js';
import type { Finding } from '../src/core/finding.js';
import { count } from '../src/core/words.js';
import { prose } from '../src/report/markdown-escape.js';
import { findingMarkdown } from '../src/report/markdown-finding.js';
import { countsInWords, fit, leftOutNote, worstFirst } from '../src/report/markdown.js';
import { isSentAlways } from '../src/report/view.js';

/** GitHub refuses a summary of over 1 MiB as a whole. The rest is for headings, notes and the table. */
const FINDINGS_BYTES = 950_000;
const REVEALED_LENGTH = 50_000;

function alwaysOnSize(loading: AgentModel | undefined): number {
  return loading?.inUse ? totalLength(loading.files.filter(isSentAlways)) : 0;
}

function signed(value: number): string {
  return value === 0 ? 'none' : `${value > 0 ? '+' : '-'}${count(Math.abs(value))}`;
}

/** How much each agent is sent with every request, and how a change moves that. */
export function alwaysOnTable(head: Model, base: Model | undefined): string[] {
  const rows = head.agents.flatMap((now) => {
    const before = base?.agents.find(({ agent }) => agent.id === now.agent.id);
    if (!now.inUse && !before?.inUse) return [];
    const [old, size] = [alwaysOnSize(before), alwaysOnSize(now)];
    return [[now.agent.name, ...(base ? [count(old), count(size), signed(size - old)] : [count(size)])]];
  });
  if (rows.length === 0) return [];
  const columns = base ? ['Before', 'After', 'Change'] : ['Size'];
  const table = [['Agent', ...columns], [':--', ...columns.map(() => '--:')], ...rows];
  return [
    '### Always-on context',
    'Characters that each agent is sent with every request.',
    table.map((cells) => `| ${cells.join(' | ')} |`).join('\n'),
  ];
}

/** The groups in the order in which they get room. Concealed text is listed whatever its severity. */
function groupsOf({ findings: all, change }: Analysis): [string, Finding[]][] {
  // What has run all along is no news.
  const findings = all.filter(
    ({ check, severity, status }) => !check.startsWith('run/') || severity !== 'notice' || (change && status === 'new'),
  );
  const fresh = worstFirst(findings.filter(({ status }) => status === 'new'));
  const isConcealed = ({ check, file }: Finding): boolean => check.startsWith('hidden/') && file.scope === 'project';
  return [
    [change ? 'Newly concealed text' : 'Concealed text', fresh.filter(isConcealed)],
    [change ? 'New findings' : 'Findings', fresh.filter((finding) => !isConcealed(finding))],
    ['Existing and accepted findings', findings.filter(({ status }) => status !== 'new')],
  ];
}

/** The job summary. `judged` gives the counts; the lists follow `analysis`, which tells new from old in every scope. */
export function summaryOf(analysis: Analysis, judged: Analysis, table: string[], notes: readonly string[]): string {
  let room = FINDINGS_BYTES;
  const sections = groupsOf(analysis).flatMap(([title, findings]) => {
    if (findings.length === 0) return [];
    const { blocks, leftOut } = fit(findings, room, (finding) => findingMarkdown(finding, REVEALED_LENGTH));
    room -= Buffer.byteLength(blocks.join('\n\n'));
    const content = [...blocks, ...(leftOut.length > 0 ? [leftOutNote(leftOut)] : [])];
    if (findings[0]?.status === 'new') return [`### ${title}`, ...content];
    return [`<details><summary>${title} (${count(findings.length)})</summary>`, ...content, '</details>'];
  });
  return `${[`## rulevet: ${countsInWords(judged)}`, ...notes.map(prose), ...table, ...sections].join('\n\n')}\n`;
}
