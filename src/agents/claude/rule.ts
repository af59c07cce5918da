import { textStart, type Document } from '../../document/document.js';
import { gitignorePatterns } from '../globs/dialects.js';
import { globScope, type GlobScope } from '../globs/scope.js';
import { splitOutside, writtenList } from '../header/entries.js';
import { cutOffFaults, emptyPaths, foreignScope, scopeEntry, SENT_ALWAYS } from '../header/faults.js';
import { entryOf, findHeader } from '../header/header.js';
import { keySlips } from '../header/slips.js';
import { unseenScope } from '../header/yaml-rule.js';
import { invalidYaml, listField, readYamlHeader, textField } from '../header/yaml.js';
import { cutText, withoutSpans, type Fault, type Treatment } from '../loading/treatment.js';
import { findBlockComments } from './comments.js';
import { claudeHeader } from './header.js';

const AGENT = 'Claude Code';
/** Files that load on demand are cut at the first size on a small model, and at the second on the default one. */
const SMALL_LIMIT = 40_000;
const DEFAULT_LIMIT = 150_000;
/** No model gets more. */
const LARGEST_LIMIT = 200_000;

/** CLAUDE.md and its imports: no header, no block comments. */
export function readClaudeFile(document: Document): Treatment {
  const start = document.derive(claudeHeader)?.bodyStart ?? textStart(document);
  const stripped = document.derive(findBlockComments);
  const text = withoutSpans(document.text, start, stripped).replaceAll('\r\n', '\n').trim();
  return { mode: 'always', text, stripped };
}

/** The finding is about the smallest limit, and the text is what the default model gets. */
export function cutOnDemand(document: Document, treatment: Treatment): Treatment {
  const severity = treatment.text.length > LARGEST_LIMIT ? 'error' : 'warning';
  const { faults } = cutText(document, treatment, {
    agent: AGENT,
    limit: SMALL_LIMIT,
    severity,
    when: 'with a small model',
  });
  return { ...cutText(document, treatment, { agent: AGENT, limit: DEFAULT_LIMIT, severity }), faults };
}

function scopeOf(document: Document): GlobScope | undefined {
  const written = listField([document.derive(claudeHeader)?.fields?.paths].flat(2));
  const globs = written.flatMap((value) => splitOutside(value, /[{},]/g));
  if (globs.every((glob) => glob.startsWith('*') && gitignorePatterns(glob).join() === '**')) return undefined;
  return globScope(document, 'gitignore', entryOf(document.derive(findHeader), 'paths'), globs);
}

/** What a rule imports is a rule of its own. */
export function readRuleImport(document: Document): Treatment {
  const [file, scope] = [document.derive(readClaudeFile), scopeOf(document)];
  return scope ? { ...file, mode: 'paths', globScope: scope } : file;
}

/** Why a rule whose header is seen has no globs, if its author gave it some. */
function unscopedFaults(document: Document, headerEnd: number, isParsed: boolean): Fault[] {
  const header = document.derive(readYamlHeader);
  const meant = document.derive(findHeader);
  const [entry, scoped] = [entryOf(meant, 'paths'), scopeEntry(meant)];
  if (!entry) return [];
  const lost = (message: string, help: string): Fault[] => [
    { ...emptyPaths(AGENT, entry), severity: 'error', message: `${AGENT} ${message}, so ${SENT_ALWAYS}.`, help },
  ];
  if (scoped === entry && entry.start > headerEnd)
    return lost('ends the header at the first `---`, even within a line', 'Remove the `---` from the lines above.');
  if (!isParsed && header?.error !== undefined)
    return invalidYaml(document, header, `${AGENT} ignores it, so ${SENT_ALWAYS}`, scoped ? 'error' : 'notice');
  if (!scoped && writtenList(entry).length === 0) return [emptyPaths(AGENT, entry)];
  const faults =
    scoped === entry ? lost('finds no text in `paths`', 'Write each glob as a list item in double quotes.') : [];
  // Stored exceptions know `paths:src/**` as invalid YAML.
  return faults.map((fault) => ({ ...fault, otherEvidence: ['invalid YAML'] }));
}

export function readClaudeRule(document: Document): Treatment {
  const header = document.derive(claudeHeader);
  const faults = [...cutOffFaults(document, AGENT, header?.inner)];
  const common = { ...document.derive(readClaudeFile), description: textField(header?.fields?.description), faults };
  const scope = scopeOf(document);
  if (scope) {
    // The second try quotes a whole `[a, b]` that is no valid list.
    const isGarbled = typeof header?.fields?.paths === 'string' && scope.entry?.value.text.startsWith('[') === true;
    const written = isGarbled ? document.derive(readYamlHeader) : undefined;
    if (written)
      faults.push(
        ...invalidYaml(document, written, `${AGENT} then takes the list for text, brackets and all`, 'error'),
      );
    return cutOnDemand(document, {
      ...common,
      mode: 'paths',
      globScope: { ...scope, isGarbled: written !== undefined },
    });
  }
  faults.push(...keySlips(document, AGENT, { paths: SENT_ALWAYS }));
  if (!header) return { ...common, faults: [...faults, ...unseenScope(document, AGENT)] };
  faults.push(
    ...foreignScope(document, AGENT, { key: 'paths', style: 'list' }, SENT_ALWAYS),
    ...unscopedFaults(document, header.inner.end, header.fields !== undefined),
  );
  return {
    ...common,
    reason: scopeEntry(document.derive(findHeader)) ? 'its header gives no usable `paths`' : undefined,
  };
}
