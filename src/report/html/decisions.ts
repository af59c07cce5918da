import type { Model } from '../../agents/model/model.js';
import { summarizeDecisions, type Decided, type GivenAnswer } from '../../checks/conflict/summary.js';
import { groupBy } from '../../core/collections.js';
import { count } from '../../core/words.js';
import { markup, type Content } from './markup.js';

function cell(given: readonly GivenAnswer[]): Content {
  const answers = [...groupBy(given, ({ answer }) => answer)].map(
    ([answer, [{ path, line }, ...more]]) =>
      markup`<div><b>${answer}</b> <span class="note">${path}:${line}${more.length > 0 && ` and ${count(more.length)} more`}</span></div>`,
  );
  return markup`<td>${answers}</td>`;
}

function row({ question, project, global, differs }: Decided, withGlobal: boolean): Content {
  const mark = differs && markup` <span class="warning"><b class="badge">conflict</b></span>`;
  return markup`<tr><th scope="row">${question}${mark}</th>${cell(project)}${withGlobal && cell(global)}</tr>\n`;
}

/** Pages get passed around, so the reader's own answers appear only beside the project's, and without their words. */
export function decisionSection(model: Model): Content {
  const decided = summarizeDecisions(model).filter(({ project }) => project.length > 0);
  const withGlobal = decided.some(({ global }) => global.length > 0);
  return (
    decided.length > 0 &&
    markup`<section><h3>Decisions</h3><div class="card decisions"><table>
<tr><th scope="col">Question</th><th scope="col">This project</th>${withGlobal && markup`<th scope="col">Your global rules</th>`}</tr>
${decided.map((each) => row(each, withGlobal))}</table></div></section>`
  );
}
