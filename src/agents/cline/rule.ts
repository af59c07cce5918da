import type { Document } from '../../document/document.js';
import { globScope } from '../globs/scope.js';
import { headerReader } from '../header/dialect.js';
import { cutOffFaults, foreignScope, scopeEntry, SENT_ALWAYS, writtenGlobs } from '../header/faults.js';
import { bodyOf, entryOf, findHeader } from '../header/header.js';
import { listText, replacing } from '../header/repairs.js';
import { keySlips } from '../header/slips.js';
import { unseenScope } from '../header/yaml-rule.js';
import { invalidYaml, listField, parseStandard, readYamlHeader, textField, type Fields } from '../header/yaml.js';
import { notText, readListing, type ListingDialect, type Refusal } from '../loading/listing.js';
import { notLoaded, onlyIn, type Fault, type Treatment } from '../loading/treatment.js';

const AGENT = 'Cline';
const EXTENSION = "Cline's extension";

export const inExtension = onlyIn('its editor extension');

const clineHeader = headerReader({
  opening: /^\uFEFF?---\r?\n/,
  closing: /\r?\n---/,
  parse: (yaml) => parseStandard(yaml),
});

function switchedOff({ disabled, enabled }: Fields): Refusal | undefined {
  const isOff = (disabled ?? (enabled != null && enabled !== true)) !== false;
  return isOff ? { cause: 'switch', reason: 'its header switches it off' } : undefined;
}

/** Rules, skills and workflows are all read alike. */
export const CLINE_FILE: ListingDialect = {
  header: clineHeader,
  needs: ['yaml', 'body'],
  refuses: (fields) => notText(fields, 'name') ?? switchedOff(fields),
};

export const CLINE_SUBAGENT: ListingDialect = {
  header: headerReader({
    opening: /^\uFEFF?---[ \t]*\r?\n/,
    closing: /\r?\n---/,
    parse: (yaml) => parseStandard(yaml),
  }),
  needs: ['header', 'yaml', 'name', 'description', 'body'],
};

export function readClineFile(document: Document): Treatment {
  const { text, description, refusal } = readListing(document, CLINE_FILE);
  const file: Treatment = { mode: 'always', text, description };
  if (refusal?.cause === 'yaml') return inExtension({ mode: 'always', text: bodyOf(document) });
  return refusal ? notLoaded(file, refusal.reason) : file;
}

function pathsFaults(document: Document): Fault[] {
  const header = document.derive(findHeader);
  const entry = entryOf(header, 'paths');
  const faults = foreignScope(document, AGENT, { key: 'paths', style: 'list' }, SENT_ALWAYS);
  if (!entry || entry !== scopeEntry(header)) return faults;
  const list = listText(document, 'paths', writtenGlobs(entry));
  return [
    {
      check: 'load/frontmatter',
      severity: 'error',
      span: entry,
      message: `Cline reads \`paths\` only as a list, so ${SENT_ALWAYS}.`,
      help: 'Write each glob as a list item.',
      evidence: 'paths not a list',
      repair: replacing(entry, list, 'make `paths` a list', !entry.value.text.includes('#')),
    },
  ];
}

/** The command line sends every rule with every request. Only the extension heeds `paths`. */
export function readClineRule(document: Document): Treatment {
  const [seen, header] = [document.derive(clineHeader), document.derive(readYamlHeader)];
  const faults = [
    ...cutOffFaults(document, AGENT, seen?.inner, 'warning'),
    ...keySlips(document, AGENT, { paths: SENT_ALWAYS }),
  ];
  const rule = { ...document.derive(readClineFile), faults };
  if (!header) return { ...rule, faults: [...faults, ...unseenScope(document, AGENT)] };
  if (header.error !== undefined) {
    const effect = `${EXTENSION} sends the whole file with every request, and its command line drops it`;
    return { ...rule, faults: invalidYaml(document, header, effect, scopeEntry(header) ? 'error' : 'warning') };
  }
  if (!Array.isArray(header.fields.paths)) return { ...rule, faults: [...faults, ...pathsFaults(document)] };
  if (rule.mode === 'not-loaded') return rule;
  const globs = listField(header.fields.paths).map((glob) => glob.trim());
  if (globs.length === 0) return { ...rule, reason: '`paths: []` switches it off in the editor extension only' };
  return {
    ...rule,
    reason: `the editor extension sends it only for ${globs.join(', ')}`,
    globScope: { ...globScope(document, 'picomatch', entryOf(header, 'paths'), globs), heededBy: EXTENSION },
  };
}

/** Of two rules with one name, the command line keeps one. */
export function ruleName(document: Document, stem: string): string {
  const name = document.text.includes('name') ? textField(document.derive(clineHeader)?.fields?.name) : undefined;
  return (name ?? stem).toLowerCase();
}
