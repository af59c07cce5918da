import { isDocumentName } from '../../core/paths.js';
import type { Document } from '../../document/document.js';
import { unescaped } from '../../document/values.js';
import type { ExtraRole, Mode } from '../agent.js';
import { oversizeFaults } from '../header/faults.js';
import { bodyOf } from '../header/header.js';
import { readYamlHeader, textField } from '../header/yaml.js';
import { parseData, stringsUnder } from '../loading/settings.js';
import type { Reader, Treatment } from '../loading/treatment.js';
import type { Kind } from './kind.js';

/** When each is sent, and what `show` says of it. */
const SENT: Readonly<Record<ExtraRole, readonly [Mode, string]>> = {
  command: ['manual', 'a command'],
  subagent: ['on-demand', 'a subagent'],
  workflow: ['on-demand', 'a workflow script'],
  'output-style': ['manual', 'an output style, sent once it is chosen'],
  'agent-memory': ['on-demand', 'memory'],
  'system-prompt': ['manual', 'the system prompt, once it is switched on'],
  'review-rules': ['manual', 'sent in a code review'],
  settings: ['always', 'text in settings'],
  instructions: ['always', 'instructions'],
  document: ['manual', 'a linked document'],
};

function readMarkdown(document: Document): Omit<Treatment, 'mode'> {
  const header = document.derive(readYamlHeader);
  const description = textField(header?.fields.description);
  return { text: bodyOf(document, header), description, faults: oversizeFaults(document, header?.inner) };
}

/** What cannot be parsed here is checked whole, since the agent's parser may take it. */
function readData(document: Document, keys: readonly string[]): Omit<Treatment, 'mode'> {
  const fields = document.derive(parseData);
  if (!fields) return { text: bodyOf(document), values: [unescaped(document.text)] };
  const values = stringsUnder(fields, keys);
  return { text: values.join('\n\n'), description: textField(fields.description), values };
}

function read(document: Document, { role, texts, faults: faultsOf }: Kind): Treatment {
  const [mode, reason] = SENT[role];
  const content = texts && !isDocumentName(document.path) ? readData(document, texts) : readMarkdown(document);
  const faults = [...(content.faults ?? []), ...(faultsOf?.(document) ?? [])];
  const skipped = faults.find(({ skips }) => skips)?.skips;
  return { ...content, faults, mode: skipped ? 'not-loaded' : mode, reason: skipped ?? reason };
}

const readers = new WeakMap<Kind, Reader>();

/** One for each kind, since `derive` knows a result by its function. */
export function readerOf(kind: Kind): Reader {
  const reader = readers.get(kind) ?? ((document: Document): Treatment => read(document, kind));
  readers.set(kind, reader);
  return reader;
}
