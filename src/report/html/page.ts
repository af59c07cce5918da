import type { Analysis } from '../../analyze/analyze.js';
import { groupBy } from '../../core/collections.js';
import { summarize, type Finding } from '../../core/finding.js';
import { lazyCrypto } from '../../core/lazy.js';
import { LIMITS } from '../../core/limits.js';
import { VERSION } from '../../core/version.js';
import { joinWords, plural } from '../../core/words.js';
import type { Renderer, TargetResult } from '../report.js';
import { subjectFiles } from '../view.js';
import { briefingSection } from './briefing.js';
import { budgetSection } from './budgets.js';
import { decisionSection } from './decisions.js';
import { fileCard, urgency } from './file.js';
import { filterControls, shownWith } from './filters.js';
import { conflictItem } from './findings.js';
import { Markup, markup, type Content } from './markup.js';
import { styleSheet } from './style.js';

function fileSection(findings: readonly Finding[], { model }: Analysis, verbose: boolean): Content {
  // Pages get passed around, so only the project's own files are printed in them.
  const inProject = subjectFiles(model);
  const files = new Map(inProject.map((file) => [`project ${file.document.path}`, file]));
  const cards = [...groupBy(findings, ({ file }) => `${file.scope} ${file.path}`)]
    .map(([key, group]) => ({ key, group, worst: group.reduce((most, one) => Math.max(most, urgency(one)), 0) }))
    .sort((a, b) => b.worst - a.worst)
    .map(({ key, group }, index) =>
      fileCard(group, verbose || index < LIMITS.findingsShown ? files.get(key) : undefined, verbose),
    );
  return cards.length > 0 && markup`<section class="${shownWith(findings)}"><h3>Files</h3>\n${cards}</section>`;
}

function conflictSection(conflicts: readonly Finding[]): Content {
  const cards = conflicts.map(
    (one) => markup`<article class="card ${shownWith([one])}">${conflictItem(one)}</article>`,
  );
  return cards.length > 0 && markup`<section class="${shownWith(conflicts)}"><h3>Conflicts</h3>\n${cards}</section>`;
}

function outcome(analyses: readonly Analysis[]): string {
  const summary = summarize(analyses.flatMap(({ findings }) => findings));
  const files = analyses.flatMap(({ model }) => subjectFiles(model));
  const counts = (['error', 'warning', 'notice'] as const)
    .filter((severity) => summary[`${severity}s`] > 0)
    .map((severity) => plural(summary[`${severity}s`], severity));
  if (counts.length === 0 && files.length === 0) return 'No rule files found';
  const nothing = summary.existing + summary.accepted > 0 ? 'Nothing new' : 'No findings';
  return `${joinWords(counts) || nothing} in ${plural(files.length, 'rule file')}`;
}

/** A target that could not be checked must show in the headline, or the page would pass for clean. */
function headline(results: readonly TargetResult[]): string {
  const analyses = results.flatMap(({ analysis }) => analysis ?? []);
  const failed = results.filter(({ error }) => error !== undefined).length;
  if (failed === 0) return analyses.length > 0 ? outcome(analyses) : 'No rule file is affected';
  return [...(analyses.length > 0 ? [outcome(analyses)] : []), `${plural(failed, 'target')} failed`].join('; ');
}

function analysisSections(analysis: Analysis, verbose: boolean): Content {
  const byKind = groupBy(analysis.findings, ({ check }) => check.startsWith('conflict/'));
  return [
    fileSection(byKind.get(false) ?? [], analysis, verbose),
    conflictSection(byKind.get(true) ?? []),
    decisionSection(analysis.model),
    budgetSection(analysis.model),
  ];
}

function targetSection({ target, analysis, briefing, error }: TargetResult, index: number, verbose: boolean): Content {
  return [
    target === undefined
      ? markup`<h2 class="unseen">Results</h2>`
      : markup`<h2 id="target-${index}">${target}</h2>${analysis && markup`<p class="note">${outcome([analysis])}</p>`}`,
    error !== undefined && markup`<p class="card finding error"><b class="badge">failed</b> ${error}</p>`,
    briefing && briefingSection(briefing),
    analysis && analysisSections(analysis, verbose),
  ];
}

function targetLinks(results: readonly TargetResult[]): Content {
  const links = results.map(
    ({ target, analysis, error }, index) =>
      markup`<li><a href="#target-${index}">${target}</a> <span class="note">${analysis && error === undefined ? outcome([analysis]) : 'Failed'}</span></li>`,
  );
  return links.length > 1 && markup`<nav aria-label="Targets"><ul>${links}</ul></nav>`;
}

/** One self-contained page. Its policy allows its own style sheet and nothing else: no script, no request. */
export const renderHtml: Renderer = (results, { verbose }) => {
  const style = styleSheet();
  const hash = lazyCrypto().createHash('sha256').update(style).digest('base64');
  const policy = new Markup(`default-src 'none'; style-src 'sha256-${hash}'; base-uri 'none'; form-action 'none'`);
  const findings = results.flatMap(({ analysis }) => analysis?.findings ?? []);
  const title = headline(results);
  const page = markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>rulevet: ${title}</title>
<style>${new Markup(style)}</style>
</head>
<body>
<header><p class="brand">rulevet <span>${VERSION}</span></p><h1>${title}</h1></header>
<main>
${filterControls(findings, verbose)}${targetLinks(results)}
${results.map((result, index) => targetSection(result, index, verbose))}
</main>
</body>
</html>
`;
  return page.source;
};
