// The page has no script. Checkboxes and the style sheet do the filtering.
import { groupBy, unique } from '../../core/collections.js';
import type { Finding } from '../../core/finding.js';
import { count } from '../../core/words.js';
import { markup, type Content } from './markup.js';

const LABELS = {
  error: 'Errors',
  warning: 'Warnings',
  notice: 'Notices',
  existing: 'Existing',
  accepted: 'Accepted',
} as const;

type Filter = keyof typeof LABELS;

export const FILTERS = Object.keys(LABELS) as Filter[];

export function filterOf({ status, severity }: Finding): Filter {
  return status === 'new' ? severity : status;
}

/** The classes of an element that shows for as long as one of these findings does. */
export function shownWith(findings: readonly Finding[]): string {
  return ['filtered', ...unique(findings.map((finding) => `with-${filterOf(finding)}`))].join(' ');
}

export function filterControls(findings: readonly Finding[], verbose: boolean): Content {
  if (findings.length === 0) return undefined;
  const groups = groupBy(findings, filterOf);
  const controls = FILTERS.map((filter) => {
    const size = groups.get(filter)?.length ?? 0;
    const isOld = filter === 'existing' || filter === 'accepted';
    const checked = (verbose || !isOld) && markup` checked`;
    return (
      (size > 0 || !isOld) &&
      markup`<label class="${filter}"><input type="checkbox" id="show-${filter}"${checked}> ${LABELS[filter]} <b>${count(size)}</b></label>`
    );
  });
  return markup`<div class="filters" role="group" aria-label="Findings to show">${controls}</div>`;
}
