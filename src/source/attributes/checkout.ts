// What git does to a file as it checks it out. Line ends are left aside: they change no finding.
import { isAscii } from 'node:buffer';
import type { Document } from '../../document/document.js';
import type { Assignment, Attributes } from './attributes.js';
import { ATTRIBUTES_FILE } from './files.js';

const KEEPS_ASCII = /^(?:(?:us-)?ascii|iso-?8859-\d+|latin-?\d|(?:cp|windows-)125\d)$/i;

function effectOf({ name, value }: Assignment, { bytes }: Document): string | undefined {
  // `$Id$` only gains the file's id. In a stored `$Id: … $`, git drops whatever stands in between.
  if (name === 'ident' && value === true)
    return bytes.includes('$Id:') ? 'replaces what follows its `$Id:`' : undefined;
  if (typeof value !== 'string' || value === '') return undefined;
  if (name === 'working-tree-encoding')
    return /^utf-?8$/i.test(value) || (KEEPS_ASCII.test(value) && isAscii(bytes))
      ? undefined
      : `converts it to ${value}`;
  // Git LFS hands back all that is no pointer.
  if (name !== 'filter' || (value === 'lfs' && !bytes.includes('oid sha256:'))) return undefined;
  return `passes it through the filter "${value}"`;
}

/** Why a checkout may hold other text than the stored file. It completes "…was not fully checked: ". */
export function checkoutProblem(attributes: Attributes, path: string, document: Document): string | undefined {
  const assignments = attributes.of(path);
  if (!assignments) return `the ${ATTRIBUTES_FILE} files above it are too large or cannot be read`;
  for (const assignment of assignments) {
    const effect = effectOf(assignment, document);
    if (effect) return `by \`${assignment.name}\` in ${assignment.file}, a checkout ${effect}`;
  }
  return undefined;
}
