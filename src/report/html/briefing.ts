import type { Briefing } from '../briefing/briefing.js';
import type { Row, Section } from '../briefing/row.js';
import { sectionsOf } from '../briefing/sections.js';
import { markup, type Content } from './markup.js';

function rowItem({ parts, severity, place }: Row): Content {
  const text = parts.map((part) => (typeof part === 'string' ? part : markup`<code>${part.code}</code>`));
  return markup`<li>${severity && markup`<b class="badge ${severity}">${severity}</b> `}${text}${place && markup` <span class="note">${place}</span>`}</li>`;
}

function entry({ title, rows, none }: Section): Content {
  return markup`<div><dt>${title}</dt><dd>${rows.length > 0 ? markup`<ul>${rows.map(rowItem)}</ul>` : markup`<span class="none">${none}</span>`}</dd></div>\n`;
}

export function briefingSection(briefing: Briefing): Content {
  const entries = sectionsOf(briefing).map(entry);
  return entries.length > 0 && markup`<section><h3>Briefing</h3><dl class="card briefing">${entries}</dl></section>`;
}
