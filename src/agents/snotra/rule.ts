import { clip, collapseSpace, count } from '../../core/words.js';
import { textStart, type Document } from '../../document/document.js';
import { meansTrue } from '../header/entries.js';
import { cutOffFaults, unseenHeader } from '../header/faults.js';
import { acceptedHeader, entryOf, findHeader, type Flaw, type Header } from '../header/header.js';
import { keySlips } from '../header/slips.js';
import { lineEndsNote, cutText, withFaults, type Treatment } from '../loading/treatment.js';
import { fieldOf, readFields } from './fields.js';
import { descriptionFaults, keyFaults, ON_DEMAND } from './header-faults.js';
import { SNOTRA } from './limits.js';

const FORGIVES: readonly Flaw[] = ['blank-before', 'fence-blank'];

/** CRLF becomes one character only in a file with a header. */
function bodyUpTo(document: Document, header: Header | undefined, end?: number): string {
  const raw = document.text.slice(header?.bodyStart ?? textStart(document), end);
  return (header ? raw.replaceAll('\r\n', '\n') : raw).replace(/^\n+/, '').trimEnd();
}

function deriveDescription(body: string): string {
  const lines = body.split('\n').map((line) => line.trim());
  const heading = lines.find((line) => /^#{1,6}\s/.test(line));
  return heading?.replace(/^#+/, '') ?? lines.find(Boolean)?.replace(/^[-*+]\s/, '') ?? '';
}

function withCuts(document: Document, header: Header | undefined, whole: Treatment): Treatment {
  const { length } = document.text;
  const read = bodyUpTo(document, header, SNOTRA.file);
  const cut = cutText(document, whole, { agent: 'Snotra', limit: SNOTRA.body, severity: 'error' });
  if (length <= SNOTRA.file || (cut !== whole && read.length >= SNOTRA.body)) return cut;
  return withFaults(
    { ...whole, text: read.slice(0, SNOTRA.body), reason: `only the first ${count(SNOTRA.file)} characters are read` },
    [
      {
        check: 'load/truncated',
        severity: 'error',
        span: { start: SNOTRA.file, end: length },
        message: `The file has ${count(length)} characters with its header, and Snotra reads only the first ${count(SNOTRA.file)}.${lineEndsNote(document)}`,
        help: 'Shorten the header or the text.',
        evidence: 'Snotra text',
        excess: Math.max(length - SNOTRA.file, whole.text.length - SNOTRA.body),
      },
    ],
  );
}

export function readSnotraRule(document: Document): Treatment {
  const accepted = acceptedHeader(document, FORGIVES);
  const header = (accepted?.closing?.end ?? Infinity) <= SNOTRA.file ? accepted : undefined;
  const fields = header ? readFields(document, header.inner) : [];
  const text = bodyUpTo(document, header);
  const field = fieldOf(fields, 'description');
  const given = collapseSpace(field?.value ?? '');
  const description = clip(given || collapseSpace(deriveDescription(text.slice(0, SNOTRA.file))), SNOTRA.description);
  if (description === '' && text === '') return { mode: 'not-loaded', text, reason: 'it is empty' };

  const isAlways = fieldOf(fields, 'always')?.value?.trim().toLowerCase() === 'true';
  const wantsAlways = meansTrue(entryOf(document.derive(findHeader), 'always'));
  const effect = `it sends the header as text${wantsAlways ? ', and only when the model asks for the rule' : ' and makes up a description'}`;
  const unseen = unseenHeader(document, 'Snotra', FORGIVES, effect, wantsAlways ? 'error' : 'warning');
  return withCuts(document, header, {
    mode: isAlways ? 'always' : 'on-demand',
    text,
    description,
    reason: unseen.length > 0 ? 'its header is not recognised' : undefined,
    faults: [
      ...unseen,
      ...cutOffFaults(document, 'Snotra', accepted?.inner),
      ...(header ? keyFaults(document, header, fields, isAlways) : []),
      ...keySlips(document, 'Snotra', { always: ON_DEMAND, description: 'it makes up a description' }),
      ...(unseen.length === 0 ? descriptionFaults(document, field, description) : []),
    ],
  });
}
