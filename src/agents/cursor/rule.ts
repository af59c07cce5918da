import { clip, collapseSpace } from '../../core/words.js';
import type { Document } from '../../document/document.js';
import { globScope } from '../globs/scope.js';
import { isFlowList, meansTrue, splitAtCommas, uncomment, unquote, type Entry } from '../header/entries.js';
import { cutOffFaults, foreignScope, scopeText, unseenHeader, writtenGlobs, type ScopeKey } from '../header/faults.js';
import { acceptedHeader, bodyOf, entryOf, type Flaw, type Header } from '../header/header.js';
import { replacing } from '../header/repairs.js';
import { keySlips, valueSlips } from '../header/slips.js';
import { translating } from '../header/translation.js';
import type { Fault, Treatment } from '../loading/treatment.js';

const FORGIVES: readonly Flaw[] = ['fence-blank'];
const GLOBS: ScopeKey = { key: 'globs', style: 'bare' };

const NOT_ALWAYS = 'the rule is not sent with every request';
const NOT_BY_PATH = 'touching those files does not send the rule';

const NO_HEADER: Fault = {
  check: 'load/frontmatter',
  severity: 'warning',
  message: "The rule has no header, and Cursor's loader drops such a file.",
  help: 'Add a header with `alwaysApply: true`, `globs` or a `description`.',
  evidence: 'no header',
  isAboutAbsence: true,
};

function alwaysFaults(document: Document, header: Header): Fault[] {
  const entry =
    entryOf(header, 'alwaysApply') ?? header.entries.find(({ key }) => /^always(?:[_-]?apply)?$/i.test(key));
  if (!entry || !meansTrue(entry)) return valueSlips('Cursor', entryOf(header, 'alwaysApply'), NOT_ALWAYS);
  const isOwn = entry.key === 'alwaysApply';
  const losesComment = uncomment(entry.value.text) !== entry.value.text;
  return [
    {
      check: 'load/frontmatter',
      severity: 'error',
      span: entry,
      message: `Cursor ${isOwn ? `reads \`${clip(entry.value.text, 40)}\` as text, not as true` : `ignores \`${entry.key}\``}, so ${NOT_ALWAYS}.`,
      help: 'Write exactly `alwaysApply: true`.',
      evidence: `${entry.key} ${entry.value.text}`,
      ...(isOwn
        ? { repair: replacing(entry, 'alwaysApply: true', 'write `alwaysApply: true`', !losesComment) }
        : translating(document, entry, 'alwaysApply', 'alwaysApply: true')),
    },
  ];
}

function globsFaults(document: Document, entry: Entry): Fault[] {
  const globs = writtenGlobs(entry);
  const written = entry.value.text;
  const common = {
    span: entry,
    help:
      globs.length > 0
        ? 'Write the globs on the line of `globs:`, with commas between them and no quotes or brackets.'
        : 'Leave `globs:` empty.',
    repair: replacing(
      entry,
      scopeText(document, GLOBS, globs).trimEnd(),
      "write the globs in Cursor's style",
      !document.slice(entry).includes('#'),
    ),
  };
  if (isFlowList(written)) {
    const message =
      "Cursor's header is not YAML: the brackets and quotes stay in the globs, which may then match nothing.";
    return [{ ...common, check: 'load/glob-invalid', severity: 'warning', message, evidence: 'globs in brackets' }];
  }
  if (entry.items.some(({ indent }) => indent.text === '')) {
    const message = 'Cursor loses list items that are not indented, so these globs never send the rule.';
    return [{ ...common, check: 'load/frontmatter', severity: 'warning', message, evidence: 'globs not indented' }];
  }
  if (globs.length === 0 || (entry.items.length === 0 && unquote(written) === written)) return [];
  const message = "Quoted globs and lists work in Cursor's SDK, but reportedly not in its editor.";
  return [{ ...common, check: 'load/frontmatter', severity: 'notice', message, evidence: 'globs as YAML' }];
}

function blockFault(document: Document, entry: Entry, isOnlyTrigger: boolean): Fault {
  const meant = collapseSpace(document.text.slice(entry.value.end, entry.end));
  return {
    check: 'load/description',
    severity: isOnlyTrigger ? 'warning' : 'notice',
    span: entry,
    message: `Cursor reads only the line of \`description:\`, so the model gets ${entry.value.text ? `"${entry.value.text}"` : 'nothing'} as the description.`,
    help: 'Write the description on one line.',
    evidence: 'description in a block',
    repair: meant ? replacing(entry, `description: ${meant}`, 'put the description on one line', true) : undefined,
  };
}

/** Brackets are a fault of their own, so the globs within them are taken as meant. */
function globsOf(entry: Entry | undefined): string[] {
  if (!entry || isFlowList(entry.value.text)) return writtenGlobs(entry);
  const items = entry.items.filter(({ indent }) => indent.text !== '');
  const values = items.length > 0 ? items.map(({ text }) => text) : [entry.value.text];
  // Quotes around each of several globs, as in `"a", "b"`, are no outer pair.
  return values.flatMap((value) => splitAtCommas(/["'],\s?["']/.test(value) ? value : unquote(value)).map(unquote));
}

/** The header is not YAML: each line splits at its first colon, and only bare `true` is true. */
export function readCursorRule(document: Document): Treatment {
  const header = acceptedHeader(document, FORGIVES);
  const text = bodyOf(document, header);
  if (!header) {
    const unseen = unseenHeader(document, 'Cursor', FORGIVES, 'it may drop the rule', 'warning');
    return { mode: 'not-loaded', text, reason: 'it has no header', faults: unseen.length > 0 ? unseen : [NO_HEADER] };
  }
  const [globsEntry, described] = [entryOf(header, 'globs'), entryOf(header, 'description')];
  const description = unquote(described?.value.text ?? '') || undefined;
  const faults = cutOffFaults(document, 'Cursor', header.inner);
  const common = { text, description, faults };
  if (entryOf(header, 'alwaysApply')?.value.text === 'true') return { ...common, mode: 'always' };

  const globs = globsOf(globsEntry);
  const isBlock =
    described !== undefined &&
    /^(?:[|>][-+\d]{0,2})?$/.test(described.value.text) &&
    described.end > document.lineAt(described.start).end;
  faults.push(...alwaysFaults(document, header), ...(globsEntry ? globsFaults(document, globsEntry) : []));
  faults.push(...keySlips(document, 'Cursor', { alwaysApply: NOT_ALWAYS, globs: NOT_BY_PATH }));
  if (isBlock) faults.push(blockFault(document, described, globs.length === 0));
  if (globs.length > 0) {
    const scope = { ...globScope(document, 'loose', globsEntry, globs), hasOtherTrigger: description !== undefined };
    return { ...common, mode: 'paths', globScope: scope };
  }
  faults.push(...foreignScope(document, 'Cursor', GLOBS, NOT_BY_PATH));
  return { ...common, mode: description ? 'on-demand' : 'manual' };
}
