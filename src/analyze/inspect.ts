// Runs a check on a file as agents get it: with its values decoded, and more mildly if it is written for people.
import { escapedValues, TELLING_ESCAPE } from '../agents/header/escapes.js';
import { keysAndStrings, parseData } from '../agents/loading/settings.js';
import { isLinkedDocument, type RuleFile } from '../agents/model/model.js';
import { masked, withoutKeysOf } from '../agents/runs/secrets.js';
import type { Check, CheckContext } from '../checks/check.js';
import { escapedLetters } from '../checks/hidden/escaped-letters.js';
import { isHostile } from '../checks/hidden/wording.js';
import { unique } from '../core/collections.js';
import { isAboutText, isCoveredBy, type Draft } from '../core/finding.js';
import type { CheckId } from '../core/ids.js';
import type { Document } from '../document/document.js';
import { isInOnePiece, placeInFile, valueDocument } from '../document/values.js';

type Inspect = (file: RuleFile) => Draft[];

/** More are read as one text, since each check has a price for each document. */
const MAX_SINGLE_VALUES = 500;

const HIDE_BY_LAYOUT: readonly CheckId[] = ['hidden/off-screen', 'hidden/control', 'hidden/bidi'];

const isRisk = (check: string): boolean => check.startsWith('risk/');

function inFile(draft: Draft, file: Document, value: Document): Draft {
  const { span, repair } = draft;
  const edits =
    repair?.kind === 'edit' && isInOnePiece(file, value)
      ? { ...repair, edits: repair.edits.map((edit) => ({ ...edit, ...placeInFile(file, value, edit) })) }
      : undefined;
  return { ...draft, file, span: span && placeInFile(file, value, span), repair: edits };
}

function inValues(inspect: Inspect, file: RuleFile, values: readonly string[]): Draft[] {
  return (values.length > MAX_SINGLE_VALUES ? [values.join('\n\n')] : values).flatMap((text) => {
    const value = valueDocument(file.document, text);
    return inspect({ ...file, document: value, readings: [] }).map((draft) => inFile(draft, file.document, value));
  });
}

/** What stands between the values of a data file is not sent, but can hide a whole value from a reviewer. */
function inLayout(inspect: Inspect, file: RuleFile, ofValues: readonly Draft[]): Draft[] {
  const { document } = file;
  return inspect({ ...file, document: document.derive(masked), readings: [] })
    .map((draft) => ({ ...draft, file: document, repair: undefined }))
    .filter((draft) => draft.span && !ofValues.some((other) => isCoveredBy(draft, other)));
}

/** A name or a command's argument can reach the model too, and has no more need of an encoded sentence than a prompt. */
function everyString(document: Document): string[] {
  const { keys, strings } = keysAndStrings(document.derive(parseData) ?? {});
  return [...keys, ...strings];
}

function asParsed(check: CheckId, inspect: Inspect, file: RuleFile): Draft[] {
  const { document, readings } = file;
  const isData = readings.length > 0 && readings.every((reading) => reading.file.values);
  const written = isData ? [] : inspect(file);
  const values = unique([
    ...readings.flatMap(({ file: read }) => (isRisk(check) ? read.orders : undefined) ?? read.values ?? []),
    ...(isData && check === 'hidden/encoded' ? everyString(document) : []),
  ]);
  const headerValues = isData ? [] : document.derive(escapedValues);
  const ofData = inValues(inspect, file, values);
  const ofHeader = inValues(inspect, file, headerValues).filter(
    ({ span }) => !span || TELLING_ESCAPE.test(document.slice(document.lineAt(span.start))),
  );
  const escaped = check === 'hidden/encoded' ? escapedLetters(document, [...values, ...headerValues]) : [];
  return [
    ...written,
    ...[...ofData, ...ofHeader, ...escaped].filter((draft) => !written.some((other) => isCoveredBy(draft, other))),
    ...(isData && HIDE_BY_LAYOUT.includes(check) ? inLayout(inspect, file, ofData) : []),
  ];
}

/** What no honest document for people holds. */
function isAttack({ check, severity, revealed, span }: Draft): boolean {
  // Without a place in the text, the gap is in a name.
  if (check === 'hidden/off-screen' && !span) return true;
  if (isRisk(check) || check === 'hidden/bidi' || (check === 'hidden/invisible' && severity === 'error')) return true;
  return revealed !== undefined && isHostile(revealed);
}

/** No fix rewrites such a document for less than an attack. A gap could hold one. */
function forPeople(draft: Draft): Draft {
  if (draft.check === 'scan/incomplete') return { ...draft, severity: 'warning' };
  return draft.severity !== 'notice' && isAttack(draft) ? draft : { ...draft, severity: 'notice', repair: undefined };
}

export function inspectFile(check: Check, file: RuleFile, context: CheckContext): Draft[] {
  const inspect: Inspect = (each) => [...(check.inspect?.(each, context) ?? [])];
  if (!isAboutText(check.id)) return inspect(file);
  const drafts = asParsed(check.id, inspect, file).map((draft) =>
    draft.revealed ? { ...draft, revealed: withoutKeysOf(file.document, draft.revealed) } : draft,
  );
  return isLinkedDocument(file) ? drafts.map(forPeople) : drafts;
}
