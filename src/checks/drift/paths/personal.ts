// Paths into one person's home folder.
import type { Draft } from '../../../core/finding.js';
import type { Snapshot } from '../../../source/snapshot.js';
import { isAppendix, type Rule } from '../rules.js';
import { STANCE, stanceAt } from '../stance.js';
import { placed } from './drafts.js';
import { findReferences } from './references.js';
import { isPersonal } from './shapes.js';
import { isLink } from './verdict.js';

/** The folders of somebody who works there. */
const WORKPLACE =
  /^\/home\/[^/]+\/(?:\.\w|(?:projects?|code|src|dev|development|git(?:hub)?|repos?|work(?:spaces?)?|documents|desktop|downloads)\/)/i;

/** The longest end of a path that is in the project. The home folder and the checkout come before it. */
function endInProject(path: string, snapshot: Snapshot): string | undefined {
  const parts = path.split(/[/\\]/).filter(Boolean).slice(3);
  return parts.map((_, at) => parts.slice(at).join('/')).find((end) => snapshot.kind(end) !== undefined);
}

export function personalPathDrafts(rule: Rule, snapshot: Snapshot): Draft[] {
  const { document } = rule;
  // A file such as CLAUDE.local.md is one person's too.
  if (isAppendix(rule) || document.path.includes('.local.')) return [];
  return document
    .derive(findReferences)
    .filter(
      (reference) =>
        isPersonal(reference.path) && reference.form !== 'sample' && !/[/\\](?:foo|bar)\b/.test(reference.path),
    )
    .filter((reference) => stanceAt(document, reference) >= (isLink(reference) ? STANCE.loose : STANCE.unread))
    .map((reference) => {
      const { path } = reference;
      const end = path.includes('..') ? undefined : endInProject(path, snapshot);
      // Below /home there are also the accounts of services and devices, and the routes of web sites.
      const isSure = !path.startsWith('/home/') || WORKPLACE.test(path) || end !== undefined;
      return {
        ...placed(document, reference),
        severity: isSure ? 'warning' : 'notice',
        message: `\`${path}\` is in one person's home folder, which nobody else has.`,
        help:
          end === undefined
            ? 'Write the path from the root of the project, or move the line to your personal rules.'
            : `Write the path from the root of the project: \`${end}\`.`,
      };
    });
}
