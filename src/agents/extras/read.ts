import { unique } from '../../core/collections.js';
import { weaklyMemoized } from '../../core/lazy.js';
import { isDocumentName } from '../../core/paths.js';
import type { Document } from '../../document/document.js';
import { unescaped } from '../../document/values.js';
import type { ExtraRole, Mode } from '../agent.js';
import { oversizeFaults } from '../header/faults.js';
import { bodyOf } from '../header/header.js';
import { readYamlHeader, textField } from '../header/yaml.js';
import { readListing, type ListingDialect } from '../loading/listing.js';
import { oddStrings, parseData, proseIn, stringsUnder } from '../loading/settings.js';
import { notLoaded, type Reader, type Treatment } from '../loading/treatment.js';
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
  'ignore-list': ['always', 'a list of files to leave alone'],
  tasks: ['always', "the editor's tasks"],
  instructions: ['always', 'instructions'],
  document: ['manual', 'a linked document'],
};

function readMarkdown(document: Document): Omit<Treatment, 'mode'> {
  const header = document.derive(readYamlHeader);
  const description = textField(header?.fields.description);
  return { text: bodyOf(document, header), description, faults: oversizeFaults(document, header?.inner) };
}

/** What cannot be parsed here is checked whole, since the agent's parser may take it. */
function readData(document: Document, kind: Kind): Omit<Treatment, 'mode'> {
  const { role, texts: keys = [], hasMoreTexts, first } = kind;
  const fields = document.derive(parseData);
  const texts = fields ? stringsUnder(fields, keys) : [];
  const others = fields && hasMoreTexts ? proseIn(fields) : [];
  const values = fields ? unique([...texts, ...others, ...oddStrings(fields)]) : [unescaped(document.text)];
  // Under a key that is not known, a sentence may as well say what is forbidden.
  const orders =
    fields && role === 'settings'
      ? unique([...stringsUnder(fields, kind.orders ?? keys), ...oddStrings(fields)])
      : undefined;
  const whole = fields ? texts.join('\n\n') : bodyOf(document);
  const sent = first?.(fields ?? {}, document.text).join('\n\n');
  if (SENT[role][0] !== 'on-demand' && (fields || sent))
    return { text: sent ?? whole, description: textField(fields?.description), values, orders };
  return { text: whole, description: textField(sent ?? fields?.description), values, orders };
}

/** An agent's own reading of the header decides whether it lists the file. */
function asListed(document: Document, listing: ListingDialect, treatment: Treatment): Treatment {
  const { text, description, isHidden, refusal } = readListing(document, listing);
  if (refusal && !listing.hasEditor) return notLoaded(treatment, refusal.reason);
  if (refusal) return { ...treatment, isEditorOnly: true, reason: `the command line skips it: ${refusal.reason}` };
  return {
    ...treatment,
    text,
    ...(isHidden ? { mode: 'manual', description: undefined } : { mode: 'on-demand', description }),
  };
}

function read(document: Document, kind: Kind): Treatment {
  const { role, texts, listing, faults: faultsOf } = kind;
  const [usual, reason] = SENT[role];
  const isData = texts && !isDocumentName(document.path);
  const content = isData ? readData(document, kind) : (kind.read ?? readMarkdown)(document);
  const faults = [...(content.faults ?? []), ...(faultsOf?.(document) ?? [])];
  const mode = listing && isData ? 'on-demand' : usual;
  const description = mode === 'on-demand' ? content.description : undefined;
  const treatment = { ...content, description, faults, mode, reason };
  if (listing && !isData) return asListed(document, listing, treatment);
  const skipped = faults.find(({ skips }) => skips)?.skips;
  return skipped ? notLoaded(treatment, skipped) : treatment;
}

/** One for each kind, since `derive` knows a result by its function. */
export const readerOf = weaklyMemoized(
  (kind: Kind): Reader =>
    (document) =>
      read(document, kind),
);
