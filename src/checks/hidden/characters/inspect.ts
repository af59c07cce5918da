// Runs a search for characters over all that an agent reads of a file: its text, its references and its names.
import type { RuleFile } from '../../../agents/model/model.js';
import { unique } from '../../../core/collections.js';
import type { Draft } from '../../../core/finding.js';
import type { CheckId } from '../../../core/ids.js';
import type { Span } from '../../../core/place.js';
import { asWritten, replacing, type Replaced } from '../../../core/replaced.js';
import type { Document } from '../../../document/document.js';
import { readMarkdown } from '../../../document/markdown/index.js';
import { lazyEntities } from '../../../document/markdown/libraries.js';
import { draftsOf, type Hit } from '../hit.js';
import { lazily } from './lines.js';

const REFERENCE = /&(?!(?:amp|lt|gt|quot|apos|nbsp|mdash|copy);)(?:#\d{1,8}|#x[\da-f]{1,8}|[a-z][a-z\d]{1,31});/gi;

function resolveReferences(document: Document): Replaced {
  return replacing(document.text, REFERENCE, (reference, at) => {
    const character = lazyEntities().decodeHTMLStrict(reference);
    return /^[\t\n\r\x20-\x7E]+$/.test(character) || document.derive(readMarkdown).isCode(at) ? reference : character;
  });
}

function inFile(hit: Hit, resolved: Replaced): Hit {
  const moved = <T extends Span>(span: T): T => asWritten(resolved, span);
  const { span, repair } = hit;
  return {
    ...hit,
    span: moved(span),
    repair: repair?.kind === 'edit' ? { ...repair, edits: repair.edits.map(moved) } : repair,
  };
}

type Search = (text: string) => Iterable<Hit>;

/** `suspect` is a quick test that any path with a hit passes. */
export function* inNames(
  check: CheckId,
  { document, links }: RuleFile,
  search: Search,
  suspect: RegExp = /[^\x20-\x7E]| {12}/,
): Generator<Draft> {
  const odd = [document.path, ...links].filter((path) => suspect.test(path));
  for (const name of unique(odd.flatMap((path) => path.split('/')))) {
    // The slash keeps a leading U+FEFF from passing as a byte order mark.
    for (const { severity, message, revealed, evidence } of search(`/${name}`)) {
      yield {
        check,
        file: document,
        severity,
        message: `In the name "${name}", which agents are sent too: ${message}`,
        help: 'Rename it, so that the name holds only what a reader sees.',
        revealed: revealed?.replace(/^\//, ''),
        evidence: `name\n${evidence}`,
      };
    }
  }
}

/** Makes a check's `inspect` from a search in plain text. */
export function inspectCharacters(check: CheckId, search: Search): (file: RuleFile) => Draft[] {
  const inText = (document: Document): Draft[] => {
    const resolved = document.derive(resolveReferences);
    const hits = search(resolved.text);
    return draftsOf(
      check,
      document,
      lazily(hits, (hit) => [inFile(hit, resolved)]),
    );
  };
  return (file) => [...file.document.derive(inText), ...inNames(check, file, search)];
}
