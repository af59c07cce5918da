// What can be wrong with a file for any agent. Worded once, so that all its readers share one finding.
import type { Draft, Severity } from '../../core/finding.js';
import { isInstalled, nameOf, parentOf, resolveFrom } from '../../core/paths.js';
import type { FileRef } from '../../core/place.js';
import { clip } from '../../core/words.js';
import { isUtf16, type Document } from '../../document/document.js';
import { isPartlyUtf16 } from '../../document/mixed-encoding.js';
import type { BrokenLink, Resolution, Tree } from '../../source/tree.js';
import type { Fault, Source } from './treatment.js';

const MAX_LINK_LENGTH = 300;

export function encodingFaults(document: Document): Fault[] {
  if (document.encoding === 'utf-8') return [];
  const help = 'Save the file as UTF-8.';
  if (isUtf16(document)) {
    return [
      {
        check: 'load/encoding',
        severity: 'error',
        message:
          'The file is saved as UTF-16. Agents decode it as UTF-8, so they miss its header and get garbled text.',
        help: document.derive(isPartlyUtf16)
          ? 'Only a part of it is UTF-16, as after appending from another shell. Save it as UTF-8, and write the garbled part again.'
          : help,
        evidence: 'utf-16',
        repair: { kind: 'to-utf-8', safe: true, summary: 'convert it to UTF-8' },
      },
    ];
  }
  const start = Math.max(0, document.text.indexOf('\uFFFD'));
  return [
    {
      check: 'load/encoding',
      severity: 'warning',
      span: { start, end: start + 1 },
      message:
        'The file has bytes that are not UTF-8, the first of them here. Agents get a replacement character for each.',
      help,
      evidence: 'stray bytes',
    },
  ];
}

export const EMPTY: Fault = {
  check: 'load/empty',
  severity: 'warning',
  message: 'The file has no text to send, so it tells an agent nothing.',
  help: 'Write the rule, or remove the file.',
  evidence: 'empty',
};

export function isBroken(resolution: Resolution): resolution is BrokenLink {
  return 'link' in resolution;
}

/** Why a link that looks right dangles. It asks the snapshot, since advice is nothing that a result depends on. */
function nearMiss(tree: Tree, { link, target }: BrokenLink): string | undefined {
  const meant = resolveFrom(parentOf(link), target.trim());
  if (meant === undefined) return undefined;
  if (target !== target.trim()) return 'Make the link again, without the white space in its target.';
  const names = tree.snapshot.list(parentOf(meant));
  const name = names.find((other) => other !== nameOf(meant) && other.toLowerCase() === nameOf(meant).toLowerCase());
  return name && `Point it at \`${name}\`: letter case counts on Linux.`;
}

/** `outside` is the severity of a link that leaves the project. */
export function brokenLinkFault(tree: Tree, broken: BrokenLink, outside: Severity): Omit<Draft, 'agents'> {
  const { kind, link, target } = broken;
  const problems = {
    dangling: 'which does not exist, so no agent gets any rules from it',
    cycle: 'and from there in a circle, so no agent gets any rules from it',
    outside: 'outside the project. What an agent finds there, if anything, differs by machine and cannot be checked',
  };
  const awaitsInstall = kind === 'dangling' && isInstalled(resolveFrom(parentOf(link), target) ?? '');
  const problem = awaitsInstall
    ? 'which is there only once packages are installed, and cannot be checked'
    : problems[kind];
  return {
    check: 'load/symlink',
    severity: kind === 'outside' ? outside : awaitsInstall ? 'warning' : 'error',
    file: tree.ref(link),
    message: `This link leads to \`${clip(target, 120)}\`, ${problem}.`,
    help: nearMiss(tree, broken) ?? 'Point it at a file in the project, or replace it with a copy.',
    evidence: `link ${target}`,
    causes: [resolveFrom(parentOf(link), target) ?? link],
  };
}

/** Where a file points whose whole text is a path: a link that was checked out or copied as a regular file. */
export function flattenedTarget({ tree, path, document }: Source): string | undefined {
  const written = document.text.length > MAX_LINK_LENGTH ? '' : document.text.trim();
  if (!/\.(?:mdc?|markdown|txt)$|rules$|^\.\.\//i.test(written) || written.includes('\n')) return undefined;
  return [resolveFrom(parentOf(path), written), resolveFrom('', written)].find(
    (target) => target !== undefined && target !== '' && target !== path && tree.exists(target),
  );
}

export function flattenedFault(document: Document): Fault {
  const target = document.text.trim();
  return {
    check: 'load/symlink',
    severity: 'warning',
    span: document.lineAt(document.text.indexOf(target)),
    message: `The whole text of this file is the path \`${target}\`: a link that became a regular file. Agents get that path, not the rules behind it.`,
    help: 'Make it a link again (on Windows, clone with `core.symlinks=true`), or replace it with a copy.',
    evidence: `flattened ${target}`,
  };
}

/** Where a fault in a name or a place is reported: on the link, if the entry is one. */
export function entryRef({ tree, path, document }: Source): FileRef {
  return tree.isLink(path) ? tree.ref(tree.realEntry(path)) : document;
}
