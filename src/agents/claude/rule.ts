import type { Document } from '../../document/document.js';
import { writtenList } from '../header/entries.js';
import { emptyPaths, foreignScope, scopeEntry, SENT_ALWAYS } from '../header/faults.js';
import { acceptedHeader, entryOf, textStart } from '../header/header.js';
import { commaScope, readYamlRule, unseenScope } from '../header/yaml-rule.js';
import { invalidYaml, parseWithQuoting, YAML_FORGIVES } from '../header/yaml.js';
import { cutText, withoutSpans, type Treatment } from '../loading/treatment.js';
import { findBlockComments } from './comments.js';

const AGENT = 'Claude Code';
/** Files that load on demand are cut at the first size, or as late as the second on models with a large window. */
const ON_DEMAND_LIMIT = 40_000;
const LARGEST_LIMIT = 200_000;

/** CLAUDE.md and its imports: no header, no block comments. */
export function readClaudeFile(document: Document): Treatment {
  const start = acceptedHeader(document, YAML_FORGIVES)?.bodyStart ?? textStart(document);
  const stripped = document.derive(findBlockComments).filter((span) => span.start >= start);
  const text = withoutSpans(document.text, start, stripped).replaceAll('\r\n', '\n').trim();
  return { mode: 'always', text, stripped };
}

export function cutOnDemand(document: Document, treatment: Treatment): Treatment {
  const severity = treatment.text.length > LARGEST_LIMIT ? 'error' : 'warning';
  return cutText(document, treatment, { agent: AGENT, limit: ON_DEMAND_LIMIT, severity });
}

export function readClaudeRule(document: Document): Treatment {
  const rule = readYamlRule(document, AGENT, 'error');
  const { header, faults, description } = rule;
  const common = { ...document.derive(readClaudeFile), description, faults };
  if (!header) return { ...common, faults: unseenScope(document, AGENT) };

  const fields = header.error === undefined ? header.fields : parseWithQuoting(document, header);
  const scope = commaScope(document, { ...rule, fields: fields ?? {} }, 'paths', 'gitignore');
  const entry = entryOf(header, 'paths');
  if (scope?.globs.some(({ text }) => text !== '**')) {
    // The second try quotes a whole `[a, b]` too.
    if (header.error !== undefined && entry?.value.text.startsWith('['))
      return {
        ...common,
        mode: 'paths',
        globScope: { ...scope, isGarbled: true },
        faults: [
          ...faults,
          ...invalidYaml(document, header, `${AGENT} then takes the list for text, and its globs never match`, 'error'),
        ],
      };
    return cutOnDemand(document, { ...common, mode: 'paths', globScope: scope });
  }

  const isScoped = scopeEntry(header) !== undefined;
  faults.push(...foreignScope(document, AGENT, { key: 'paths', style: 'list' }, SENT_ALWAYS));
  if (!fields && entry)
    faults.push(
      ...invalidYaml(document, header, `${AGENT} ignores it, so ${SENT_ALWAYS}`, isScoped ? 'error' : 'notice'),
    );
  else if (entry && !isScoped && writtenList(entry).length === 0) faults.push(emptyPaths(AGENT, entry));
  else if (entry && scopeEntry(header) === entry && !scope)
    faults.push({
      ...emptyPaths(AGENT, entry),
      severity: 'error',
      message: `${AGENT} finds no text in \`paths\`, so ${SENT_ALWAYS}.`,
      help: 'Write each glob as a list item in double quotes.',
    });
  return { ...common, reason: isScoped ? 'its header gives no usable `paths`' : undefined };
}
