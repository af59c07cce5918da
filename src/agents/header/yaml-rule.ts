import type { Document } from '../../document/document.js';
import type { Dialect } from '../globs/dialects.js';
import { globScope, type GlobScope } from '../globs/scope.js';
import type { Fault } from '../loading/treatment.js';
import { splitAtCommas } from './entries.js';
import { cutOffFaults, scopeEntry, SENT_ALWAYS, unseenHeader } from './faults.js';
import { bodyOf, entryOf, findHeader } from './header.js';
import { listField, readYamlHeader, textField, YAML_FORGIVES, type Fields, type YamlHeader } from './yaml.js';

/** What the agents with a YAML header all start from. */
export interface YamlRule {
  readonly header: YamlHeader | undefined;
  readonly fields: Fields;
  readonly text: string;
  readonly description: string | undefined;
  /** To be added to. */
  readonly faults: Fault[];
}

export function readYamlRule(document: Document, agent: string): YamlRule {
  const header = document.derive(readYamlHeader);
  const fields = header?.fields ?? {};
  // Prose in the header is an error only where the agent is known to remove it.
  const faults = cutOffFaults(document, agent, header?.inner, 'warning');
  return { header, fields, text: bodyOf(document, header), description: textField(fields.description), faults };
}

/** For an agent that sends a rule with every request when it misses the header. */
export function unseenScope(
  document: Document,
  agent: string,
  isScoped = scopeEntry(document.derive(findHeader)) !== undefined,
): Fault[] {
  const effect = isScoped ? SENT_ALWAYS : 'it sends the header as text';
  return unseenHeader(document, agent, YAML_FORGIVES, effect, isScoped ? 'error' : 'warning');
}

/** The globs under a key whose value is split at commas. */
export function commaScope(
  document: Document,
  { header, fields }: YamlRule,
  key: string,
  dialect: Dialect,
): GlobScope | undefined {
  const globs = listField(fields[key]).flatMap(splitAtCommas);
  return globs.length > 0 ? globScope(document, dialect, entryOf(header, key), globs) : undefined;
}
