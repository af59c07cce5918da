import { posix } from 'node:path';
import type { Draft, Edit, Repair } from '../../../core/finding.js';
import { isWithin, nameOf } from '../../../core/paths.js';
import { count } from '../../../core/words.js';
import type { Document } from '../../../document/document.js';
import { asAddress } from '../../../document/named-paths.js';
import type { Dead } from './dead.js';
import type { Reference } from './references.js';

/** The new path in the manner of the old one. */
function respelled({ reference: { path, form, after }, start }: Dead, found: string): string {
  const isRelative = form === 'link' || after !== undefined || path.startsWith('../') || isWithin(found, start);
  const fromStart = isRelative ? posix.relative(`/${start}`, `/${found}`) : found;
  const lead = fromStart.startsWith('../') ? '' : (/^\.?\//.exec(path)?.[0] ?? '');
  const written = lead + fromStart + (path.endsWith('/') ? '/' : '');
  return form === 'link' || form === 'mdc' ? asAddress(written) : written;
}

function editsFor(dead: Dead, found: string): Edit[] {
  const { document, reference, target } = dead;
  const { start, end, label, form } = reference;
  if (form === 'diagram') {
    // A name can be swapped, but another place would have to be drawn.
    const name = document.slice(reference).replace(/\/$/, '');
    const folder = target.slice(0, -name.length);
    const isInPlace = target.endsWith(name) && found.startsWith(folder) && !found.slice(folder.length).includes('/');
    return isInPlace ? [{ start, end: start + name.length, text: nameOf(found) }] : [];
  }
  const text = respelled(dead, found);
  const labels = new Map([
    [nameOf(target), nameOf(found)],
    [target, found],
    [reference.path, text],
  ]);
  const newLabel = label && labels.get(document.slice(label));
  return [...(label && newLabel ? [{ start: label.start, end: label.end, text: newLabel }] : []), { start, end, text }];
}

function repairFor(dead: Dead): Repair | undefined {
  const { kind, found, reference, isGuess = false } = dead;
  // A file's name is anybody's text, and must not become markup or a second word of a command.
  if (found === undefined || kind === 'missing' || !/^[\p{L}\p{N}_./@+()[\] -]+$/u.test(found)) return undefined;
  if (/[ ()[\]]/.test(found) && !['link', 'mdc', 'name'].includes(reference.form)) return undefined;
  const edits = editsFor(dead, found);
  return edits.length > 0 ? { kind: 'edit', safe: !isGuess, summary: `name \`${found}\``, edits } : undefined;
}

function messageFor({ reference: { path }, kind, target, found, isGuess, commit = '', living }: Dead): string {
  const hint = found === undefined ? '' : ` It may be \`${found}\` now.`;
  switch (kind) {
    case 'removed':
      return found === undefined
        ? `This change removes \`${target}\`, which the rule still names.`
        : `This change renames \`${target}\` to \`${found}\`, and the rule still has the old name.`;
    case 'removed-earlier':
      return found === undefined || isGuess
        ? `\`${target}\` was removed in commit ${commit.slice(0, 8)}, and the rule still names it.${hint}`
        : `\`${target}\` was renamed in commit ${commit.slice(0, 8)}, and is \`${found}\` now.`;
    case 'letter-case':
      return `\`${path}\` is spelled \`${found ?? ''}\`, and is not found where letter case counts, as on Linux.`;
    case 'moved':
      return `\`${path.replace(/\/$/, '') === found ? target : path}\` does not exist, but \`${found ?? ''}\` does.`;
    case 'broken-link':
      return `The link leads to \`${target}\`, which does not exist.${hint}`;
    case 'missing':
      return living === undefined
        ? `\`${path}\` does not exist, so the agent will look for it in vain.${hint}`
        : `\`${path}\` does not exist, although ${count(living)} other paths in this file do.${hint}`;
  }
}

export function placed(
  file: Document,
  { start, end, contentsEnd = end, path }: Reference,
): Pick<Draft, 'check' | 'file' | 'span' | 'evidence'> {
  return { check: 'drift/path', file, span: { start, end: contentsEnd }, evidence: path };
}

export function deadPathDraft(dead: Dead): Draft {
  const { document, reference, kind, target, found } = dead;
  return {
    ...placed(document, reference),
    severity: kind === 'missing' && dead.living === undefined ? 'notice' : 'warning',
    message: messageFor(dead),
    help: found === undefined ? 'Name what took its place, or take it out of the rule.' : `Name \`${found}\` instead.`,
    causes: kind === 'removed' ? [target] : undefined,
    repair: repairFor(dead),
  };
}
