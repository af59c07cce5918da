import { FILTERS } from './filters.js';

const THEME = `
:root { color-scheme: light dark; --page: #f6f6f3; --card: #fff; --inset: #f8f8f6; --line: #e1e1dc; --ink: #1f2328;
  --soft: #5d646d; --error: #b8252f; --warning: #8a5a00; --notice: #1d62b5; --fits: #2b7a4b; --lit: #ffe58a;
  --mono: ui-monospace, SFMono-Regular, Menlo, Consolas, "DejaVu Sans Mono", monospace }
@media (prefers-color-scheme: dark) {
  :root { --page: #121417; --card: #1b1e23; --inset: #16191d; --line: #30353d; --ink: #e4e7eb; --soft: #9ba4af;
    --error: #ff8a8f; --warning: #e5b454; --notice: #7db4fa; --fits: #6cc793; --lit: #5a4708 }
}
.error, .over { --tone: var(--error) }
.warning, .near { --tone: var(--warning) }
.notice { --tone: var(--notice) }
.fits { --tone: var(--fits) }
.existing, .accepted, .cost { --tone: var(--soft) }
`;

const PAGE = `
* { box-sizing: border-box }
body { max-width: 74rem; margin: 0 auto; padding: 2rem 1.25rem 4rem; background: var(--page); color: var(--ink);
  font: 15px/1.5 system-ui, -apple-system, "Segoe UI", sans-serif; overflow-wrap: anywhere }
h1, h2, h3, h4, h5, p, ul, figure, blockquote { margin: 0 }
h1 { font-size: 1.6rem; font-weight: 650; line-height: 1.25 }
h2 { margin-top: 2.5rem; font-size: 1.25rem; scroll-margin-top: 4.5rem }
h3 { margin-top: 1.25rem; color: var(--soft); font-size: .8rem; letter-spacing: .06em; text-transform: uppercase }
section + section { margin-top: 2rem }
a { color: var(--notice) }
code { font: .87em var(--mono) }
p > code { padding: .1em .3em; border-radius: 4px; background: color-mix(in srgb, var(--soft) 12%, transparent) }
mark { border-radius: 3px; background: var(--lit); color: var(--ink) }
:focus-visible { outline: 2px solid var(--notice); outline-offset: 2px }
.brand { font: 600 .9rem var(--mono) }
.brand span, .note { color: var(--soft); font-size: .87rem; font-weight: 400 }
.unseen { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%) }
.filters { position: sticky; top: 0; z-index: 1; display: flex; flex-wrap: wrap; gap: .5rem; padding: .8rem 0;
  background: var(--page) }
.filters label { display: flex; align-items: center; gap: .4rem; padding: .25rem .8rem .25rem .5rem; cursor: pointer;
  border: 1px solid var(--line); border-radius: 2rem; background: var(--card); accent-color: var(--tone) }
.filters b { color: var(--tone) }
.card { margin-top: .75rem; border: 1px solid var(--line); border-radius: 10px; background: var(--card); overflow: hidden }
.card > header { display: flex; flex-wrap: wrap; align-items: baseline; justify-content: space-between; gap: 0 1rem;
  padding: .7rem 1rem }
.card > header h4 { font: 600 .92rem var(--mono) }
.card > * + * { border-top: 1px solid var(--line) }
.agents { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(21rem, 100%), 1fr)); gap: 0 .75rem }
.agent { padding: .8rem 1rem 1rem }
.agent > * { padding: 0; border: 0 }
.agent li { display: flex; flex-wrap: wrap; justify-content: space-between; gap: .15rem 1rem; margin-top: .6rem;
  font-size: .87rem }
.agent li > span + span { color: var(--soft) }
.agent li b { color: var(--error) }
.bar { width: 100%; height: 6px; border-radius: 3px; background: var(--line); fill: var(--tone) }
`;

const BRIEFING = `
.briefing { margin-bottom: 0; font-size: .92rem }
.briefing > div { display: grid; grid-template-columns: 12.5rem minmax(0, 1fr); gap: 0 1rem; padding: .45rem 1rem }
.briefing dt { font-weight: 600 }
.briefing dd { margin: 0 }
.briefing ul { padding: 0; list-style: none }
.briefing code { padding: .1em .25em; border-radius: 4px; background: color-mix(in srgb, var(--soft) 12%, transparent) }
.briefing .none { color: var(--soft) }
@media (max-width: 46rem) {
  .briefing > div { display: block }
  .briefing li { margin-top: .35rem }
}
`;

const FINDINGS = `
.finding { padding: .7rem 1rem; box-shadow: inset 3px 0 var(--tone) }
.finding > * + * { margin-top: .3rem }
.meta { display: flex; flex-wrap: wrap; align-items: baseline; gap: 0 .6rem; font-size: .87rem }
.meta > code { padding: 0; background: none }
.meta span, .fingerprint, .help, .related { color: var(--soft) }
.fingerprint { margin-left: auto }
.badge { color: var(--tone); text-transform: capitalize }
.help, .related { font-size: .92rem }
.related { padding-left: 1.1rem }
.revealed { display: flex; align-items: baseline; gap: .6rem }
.revealed span { flex: none; font-size: .87rem; font-weight: 600 }
.revealed mark { max-height: 14rem; padding: .15rem .45rem; overflow: auto; font: .85rem/1.5 var(--mono); white-space: pre-wrap }
.pair, .panes { display: grid; grid-template-columns: repeat(2, minmax(0, 1fr)) }
.pair { gap: .6rem; padding: .3rem 0 }
.pair figure { padding: .6rem .8rem; border: 1px solid var(--line); border-radius: 8px; background: var(--inset) }
.pair figcaption { color: var(--soft); font-size: .85rem }
.pair blockquote { white-space: pre-wrap }
`;

const PANES = `
summary { padding: .45rem 1rem; color: var(--soft); font-size: .87rem; cursor: pointer }
summary:focus-visible { outline-offset: -3px }
.gap { padding: .2rem 1rem; border-top: 1px solid var(--line); color: var(--soft); font-size: .8rem; text-align: center }
.panes { border-top: 1px solid var(--line) }
.panes > div { padding: .7rem 1rem }
.panes > div + div { border-left: 1px solid var(--line); background: var(--inset) }
.panes h5 { display: flex; flex-wrap: wrap; gap: 0 1rem; justify-content: space-between; margin-bottom: .5rem; font-size: .82rem }
.panes small { font-size: inherit; font-weight: 400 }
.panes small > * { margin-left: .3rem; padding: 0 .25rem }
.source { font: .82rem/1.6 var(--mono); white-space: pre-wrap; tab-size: 4 }
.source > div { display: flex }
.source > div:before { content: attr(data-line); flex: none; min-width: 2rem; padding-right: .5rem; color: var(--soft) }
.source > div > span { min-width: 0 }
.unsent { color: var(--soft); text-decoration: line-through color-mix(in srgb, var(--soft) 55%, transparent) }
mark.unsent { color: var(--ink) }
.flagged { text-decoration: underline wavy var(--warning) 1px; text-underline-offset: 3px }
.rendered { overflow: hidden; font-size: .95rem }
.rendered > * + *, .rendered li > * + * { margin-top: .55rem }
.rendered ul, .rendered ol { margin-bottom: 0; padding-left: 1.6rem }
.rendered .task-true { list-style: "☑ " }
.rendered .task-false { list-style: "☐ " }
.rendered .header { color: var(--soft) }
.rendered .heading { font-weight: 650 }
.rendered .depth-1, .rendered .depth-2 { padding-bottom: .15rem; border-bottom: 1px solid var(--line); font-size: 1.2em }
.rendered .link { color: var(--notice); text-decoration: underline }
.rendered .image { padding: 0 .4rem; border: 1px dashed var(--soft); border-radius: 4px; color: var(--soft); font-size: .85em }
.rendered pre:first-child { margin-top: 0 }
.rendered pre { margin-bottom: .55rem; padding: .6rem .8rem; white-space: pre-wrap; border-radius: 6px; background: var(--page);
  font: .82rem/1.5 var(--mono) }
.rendered blockquote { padding-left: .8rem; border-left: 3px solid var(--line); color: var(--soft) }
.decisions { overflow-x: auto }
.decisions table { border-collapse: collapse; width: 100% }
.decisions th, .decisions td { padding: .35rem .75rem; text-align: left; vertical-align: top }
.decisions tr + tr { border-top: 1px solid var(--line) }
.decisions th[scope=row] { font-weight: normal }
.rendered table { border-collapse: collapse; font-size: .9em }
.rendered td { padding: .2rem .6rem; border: 1px solid var(--line) }
.rendered hr { border: 0; border-top: 2px solid var(--line) }
@media (min-width: 46.01rem) { .panes h5.repeated { display: none } }
@media (max-width: 46rem) {
  .pair, .panes { grid-template-columns: minmax(0, 1fr) }
  .panes > div + div { border-top: 1px solid var(--line); border-left: 0 }
}
`;

export function styleSheet(): string {
  const shown = FILTERS.map((filter) => `body:has(#show-${filter}:checked) .with-${filter}`).join(',\n');
  // A browser that cannot filter shows everything.
  const filters = `@supports selector(:has(a)) {\n.filtered { display: none }\n${shown} { display: block }\n}\n`;
  return THEME + PAGE + BRIEFING + FINDINGS + PANES + filters;
}
