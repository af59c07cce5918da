import { parentOf } from '../../core/paths.js';
import { count, plural } from '../../core/words.js';
import type { Document } from '../../document/document.js';
import { acceptedHeader, bodyOf } from '../header/header.js';
import { readTriggerRule, TRIGGERS, type TriggerDialect } from '../header/trigger.js';
import { invalidYaml, readYamlHeader } from '../header/yaml.js';
import type { ImportDialect } from '../imports/follow.js';
import { referencesIn, type Reference } from '../imports/references.js';
import { lineEndsNote, spanAfterBytes, withFaults, type Treatment } from '../loading/treatment.js';

const FILE_BYTES = 24_000;

const DIALECT: TriggerDialect = {
  agent: 'Antigravity',
  modes: new Map(TRIGGERS),
  globKeys: ['globs', 'glob'],
  fallback: { mode: 'not-loaded', effect: 'it silently discards the rule', severity: 'error' },
};

export function readAntigravityRule(document: Document): Treatment {
  const rule = readTriggerRule(document, DIALECT);
  const header = document.derive(readYamlHeader);
  // An unquoted colon in the description is accepted.
  const entry = rule.globScope?.entry;
  const startsWithStar = entry && [entry.value, ...entry.items].some(({ text }) => text.startsWith('*'));
  if (!header || !startsWithStar) return rule;
  return withFaults(
    rule,
    invalidYaml(document, header, 'Antigravity asks for quotes around a pattern that starts with `*`', 'warning'),
  );
}

/** A rule written for another agent seldom has a trigger, and then no YAML parser needs loading to say so. */
export function readForeignRule(document: Document): Treatment {
  if (document.text.includes('trigger')) return document.derive(readAntigravityRule);
  return { mode: 'not-loaded', text: '', reason: 'it has no `trigger`' };
}

function readInclude(document: Document): Treatment {
  return { mode: 'always', text: bodyOf(document, acceptedHeader(document, ['fence-blank'])) };
}

/** A plain `@path` is only a pointer. */
function findIncludes(document: Document): Reference[] {
  return referencesIn(document, /@\[[^[\]\n]*\]\(([^()\n]+)\)/g).map((reference) => ({
    ...reference,
    written: reference.written.replace(/^\//, ''),
  }));
}

export const INCLUDES: ImportDialect = {
  find: findIncludes,
  depth: 20,
  goesDeeper: true,
  knowsHome: true,
  isPerFile: true,
  read: readInclude,
  bases: ({ path }) => [parentOf(path), ''],
  severity: (problem) =>
    problem === 'missing' ? 'error' : problem === 'cycle' || problem === 'url' ? undefined : 'warning',
};

/** The limit counts what a file includes. */
export function cutAtLimit(document: Document, treatment: Treatment, included: readonly Document[]): Treatment {
  const added = included.reduce((sum, other) => sum + Buffer.byteLength(other.derive(readInclude).text), 0);
  const size = document.bytes.length + added;
  if (size <= FILE_BYTES || treatment.mode === 'not-loaded') return treatment;
  const span = added === 0 ? spanAfterBytes(document, FILE_BYTES) : undefined;
  const lost = span ? document.slice(span).replaceAll('\r\n', '\n').trimEnd().length : 0;
  const text = treatment.text.slice(0, Math.max(0, treatment.text.length - lost));
  return withFaults({ ...treatment, text, reason: `cut after ${count(FILE_BYTES)} bytes` }, [
    {
      check: 'load/truncated',
      severity: 'error',
      span,
      message: `The file has ${count(size)} bytes${added > 0 ? ' with its includes' : ''} and Antigravity cuts it after ${count(FILE_BYTES)}, so it loses ${plural(size - FILE_BYTES, 'byte')} at the end.${lineEndsNote(document)}`,
      help: 'Shorten it, or split it into several rules.',
      evidence: 'Antigravity bytes',
      excess: size - FILE_BYTES,
      unit: 'byte',
      causes: included.map(({ path }) => path),
    },
  ]);
}
