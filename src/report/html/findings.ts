import { agentName } from '../../agents/index.js';
import type { Finding, Place, Related } from '../../core/finding.js';
import { clip, joinWords } from '../../core/words.js';
import { Document } from '../../document/document.js';
import { RELATED_SHOWN, SHORT_FINGERPRINT } from '../text-finding.js';
import { filterOf, shownWith } from './filters.js';
import { markup, sentence, type Content } from './markup.js';

const QUOTED_LENGTH = 600;

const SCOPE_LABELS = { project: 'Project', home: 'Your home folder', shared: 'Global rules' } as const;

function heading(finding: Finding): Content {
  const { severity, status, check, agents, span, line, isPrivate, fingerprint } = finding;
  const notes = [
    span && `line ${line}`,
    joinWords(agents.map(agentName)),
    status !== 'new' && status,
    isPrivate && 'private: rests on your home folder',
  ].filter(Boolean);
  return markup`<p class="meta"><b class="badge">${severity}</b> <code>${check}</code> <span>${notes.join(' · ')}</span> <code class="fingerprint" title="The fingerprint, for rulevet accept">${fingerprint.slice(0, SHORT_FINGERPRINT)}</code></p>`;
}

function relatedList(related: readonly Related[]): Content {
  const items = related
    .slice(0, RELATED_SHOWN)
    .map(({ path, line, message }) => markup`<li><code>${path}:${line}</code> ${message}</li>`);
  const more = related.length - items.length;
  return items.length > 0 && markup`<ul class="related">${items}${more > 0 && markup`<li>and ${more} more</li>`}</ul>`;
}

function advice({ help, repair, file }: Finding): Content {
  const command = repair && file.scope === 'project' && `rulevet fix${repair.safe ? '' : ' --unsafe'}`;
  return markup`<p class="help">${sentence(help)}${command && !help.includes(command) && markup` Or run <code>${command}</code>.`}</p>`;
}

function item(finding: Finding, details: Content): Content {
  return markup`<div class="finding ${filterOf(finding)} ${shownWith([finding])}">${heading(finding)}<p>${sentence(finding.message)}</p>${details}${advice(finding)}</div>\n`;
}

export function findingItem(finding: Finding): Content {
  const { revealed, related } = finding;
  const text = revealed?.trim();
  const reads = text && markup`<div class="revealed"><span>Reads</span><mark tabindex="0">${text}</mark></div>`;
  return item(finding, [reads, relatedList(related)]);
}

function side({ file, span, line }: Place & { line: number }, fallback = ''): Content {
  const quoted = file instanceof Document && span ? file.slice(span).trim() : fallback;
  return markup`<figure><figcaption>${SCOPE_LABELS[file.scope]} <code>${file.path}:${line}</code></figcaption><blockquote dir="auto">${clip(quoted, QUOTED_LENGTH)}</blockquote></figure>`;
}

/** The two rules side by side. */
export function conflictItem(finding: Finding): Content {
  const [other, ...rest] = finding.related;
  const pair = markup`<div class="pair">${side(finding)}${other && side(other, other.message)}</div>`;
  return item(finding, [pair, relatedList(rest)]);
}
