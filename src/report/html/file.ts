import type { RuleFile } from '../../agents/model/model.js';
import { masked } from '../../agents/runs/secrets.js';
import { rank, type Finding } from '../../core/finding.js';
import { count } from '../../core/words.js';
import { agentView, describeReaders, markedSpans, type MarkedSpan } from './agent-view.js';
import { shownWith } from './filters.js';
import { findingItem } from './findings.js';
import { markup, type Content } from './markup.js';
import { lineCount, passagesAround } from './passages.js';
import { reviewerView } from './reviewer-view.js';

const FINDINGS_SHOWN = 50;

const LEGEND = [
  ['concealed', markup`<mark>concealed</mark>`],
  ['flagged', markup`<span class="flagged">flagged</span>`],
  ['unsent', markup`<span class="unsent">not sent</span>`],
] as const;

/** What is new comes before what is old, and then the more severe. */
export function urgency({ status, severity }: Finding): number {
  return rank(severity) + (status === 'new' ? 3 : 0);
}

function gap(first: number, last: number): Content {
  const lines = first === last ? `line ${count(first)} is` : `lines ${count(first)} to ${count(last)} are`;
  return first <= last && markup`<p class="gap">${lines} left out</p>`;
}

function legend(spans: readonly MarkedSpan[]): Content {
  return LEGEND.map(([mark, sample]) => spans.some((span) => span.mark === mark) && [' ', sample]);
}

function comparison(file: RuleFile, findings: readonly Finding[]): Content {
  const { document } = file;
  const passages = passagesAround(findings, document);
  const spans = markedSpans(file, findings);
  const rows = passages.map((passage, index) => {
    const title = (text: Content): Content => markup`<h5${index > 0 && markup` class="repeated"`}>${text}</h5>`;
    return markup`${gap((passages[index - 1]?.last ?? 0) + 1, passage.first - 1)}<div class="panes">
<div>${title('As the reviewer sees it')}<div class="rendered">${reviewerView(document, passage)}</div></div>
<div>${title(markup`What the agent reads<small>${legend(spans)}</small>`)}<div class="source">${agentView(file, passage, spans)}</div></div></div>`;
  });
  const matters = findings.some(
    ({ check, severity, span }) => check.startsWith('hidden/') || (severity === 'error' && span),
  );
  return markup`<details${matters && markup` open`}><summary>Side by side</summary>${rows}${gap((passages.at(-1)?.last ?? 0) + 1, lineCount(document))}</details>`;
}

/** Without a `file`, as for a broken link or a file of the home folder, only the findings are shown. */
export function fileCard(
  findings: readonly [Finding, ...Finding[]],
  file: RuleFile | undefined,
  verbose: boolean,
): Content {
  const kept = new Set(
    findings.toSorted((a, b) => urgency(b) - urgency(a)).slice(0, verbose ? undefined : FINDINGS_SHOWN),
  );
  const shown = findings.filter((finding) => kept.has(finding));
  const more = findings.length - shown.length;
  const inText = shown.filter(({ check }) => !check.startsWith('run/'));
  return markup`<article class="card ${shownWith(findings)}"><header><h4>${findings[0].path}</h4><p class="note">${file && describeReaders(file)}</p></header>
${shown.map(findingItem)}${more > 0 && markup`<p class="gap">${count(more)} more findings; <code>--verbose</code> lists them</p>`}${file && inText.length > 0 && comparison({ ...file, document: file.document.derive(masked) }, inText)}</article>\n`;
}
