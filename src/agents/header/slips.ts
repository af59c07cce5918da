// Slips in a header that every agent swallows without a word.
import { isTypo } from '../../core/suggest.js';
import { clip } from '../../core/words.js';
import { textStart, type Document } from '../../document/document.js';
import { translates } from '../../prose/key-words.js';
import type { Fault } from '../loading/treatment.js';
import {
  isFlowList,
  keyOf,
  meansTrue,
  plainValue,
  readEntries,
  uncomment,
  writtenList,
  type Entry,
} from './entries.js';
import { writtenGlobs } from './faults.js';
import { entryOf, findHeader, isRuleKey, isScopeKey } from './header.js';
import { replacing } from './repairs.js';

/** How far below a header its stray keys are looked for. */
const REACH = 1000;

/** An agent's keys, each with what follows when it is missing. */
type Effects = Readonly<Record<string, string>>;

const isSwitch = (key: string): boolean => key.startsWith('always');

function holdsGlobs(entry: Entry): boolean {
  const [first = ''] = writtenGlobs(entry);
  return /^[^\s*]*\*\S*$/.test(first) && /[./]/.test(first);
}

function isMeant(entry: Entry, key: string): boolean {
  const written = entry.key.toLowerCase().replace(/[_-]/g, '');
  const word = isSwitch(key) ? 'always' : isScopeKey(key) ? 'paths' : key;
  const isNear = isTypo(written, key.toLowerCase()) || isTypo(written, word) || translates(written, word);
  const isOtherScope =
    word === 'paths' && /^(?:files?|patterns?|includes?|match(?:es)?|scope|appliesto)$/.test(written);
  return isNear || (isOtherScope && holdsGlobs(entry));
}

/** A switch that is off, or a key without a value, changes nothing wherever it stands. */
function matters(entry: Entry, key: string): boolean {
  return isSwitch(key) ? truthOf(entry) !== false : writtenList(entry).length > 0;
}

/** What a value says, in any language. Undefined when it is neither. */
function truthOf(entry: Entry): boolean | undefined {
  const value = plainValue(entry).toLowerCase();
  const says = (word: string): boolean => isTypo(value, word) || translates(value, word);
  return meansTrue(entry) || says('true') ? true : says('false') ? false : undefined;
}

function misspelt(document: Document, agent: string, entry: Entry, key: string, effect: string): Fault {
  const start = document.text.indexOf(entry.key, entry.start);
  return {
    check: 'load/frontmatter',
    severity: 'warning',
    span: entry,
    message: `${agent} does not know the key \`${clip(entry.key, 40)}\`, so ${effect}. Did you mean \`${key}\`?`,
    help: `Write \`${key}\`.`,
    evidence: `unknown key ${entry.key}`,
    repair: replacing({ start, end: start + entry.key.length }, key, `write \`${key}\``, false),
  };
}

/** The keys with which the text opens, up to its first line of anything else. */
function entriesBelow(document: Document, from: number): Entry[] {
  const { text } = document;
  if (keyOf(text.slice(from, from + REACH).trimStart()) === undefined) return [];
  const entries = readEntries(text, { start: from, end: Math.min(text.length, from + REACH) });
  const apart = entries.findIndex(
    ({ start }, index) => text.slice(entries[index - 1]?.end ?? from, start).trim() !== '',
  );
  return apart < 0 ? entries : entries.slice(0, apart);
}

/** "Always: run the tests" is a sentence, and "Description: …" is one as often as not. */
function isSetting(entry: Entry, key: string): boolean {
  if (isSwitch(key)) return truthOf(entry) === true;
  return isScopeKey(key) ? holdsGlobs(entry) || (entry.key === key && isFlowList(entry.value.text)) : entry.key === key;
}

/** For each key that a header lacks: a near miss or a translation of it, or the key itself just below the header. */
export function keySlips(document: Document, agent: string, effects: Effects): Fault[] {
  const header = document.derive(findHeader);
  const below = entriesBelow(document, header?.bodyStart ?? textStart(document));
  return Object.entries(effects).flatMap(([key, effect]): Fault[] => {
    if (entryOf(header, key)) return [];
    // Another agent's key has a finding of its own.
    const isUnknown = (entry: Entry): boolean => key === 'description' || !isRuleKey(entry.key);
    const slip = header?.entries.find((entry) => isUnknown(entry) && isMeant(entry, key) && matters(entry, key));
    if (slip) return [misspelt(document, agent, slip, key, effect)];
    const stray = below.find((entry) => isMeant(entry, key) && isSetting(entry, key));
    if (!stray) return [];
    return [
      {
        check: 'load/frontmatter',
        severity: 'warning',
        span: stray,
        message: `\`${stray.key}\` stands ${header ? 'below the' : 'in no'} header, where ${agent} takes it for text, so ${effect}. Did you mean it as a setting?`,
        help: `Put \`${key}\` between two \`---\` lines at the top of the file.`,
        evidence: `key in the text ${key}`,
      },
    ];
  });
}

/** For a switch whose value is neither `true` nor `false`, and which the agent therefore takes for off. */
export function valueSlips(agent: string, entry: Entry | undefined, effect: string): Fault[] {
  const value = plainValue(entry);
  if (!entry || /^(?:false)?$/i.test(value)) return [];
  const meant = truthOf(entry);
  const span = { start: entry.value.start, end: entry.value.start + uncomment(entry.value.text).length };
  const question = meant === undefined ? '`true` or `false`' : `\`${meant}\``;
  return [
    {
      check: 'load/frontmatter',
      severity: meant === false ? 'notice' : 'warning',
      span: entry,
      message: `${agent} reads \`${entry.key}: ${clip(value, 40)}\` as off, so ${effect}. Did you mean ${question}?`,
      help: `Write ${question}.`,
      evidence: `${entry.key} ${value}`,
      repair: meant === undefined ? undefined : replacing(span, `${meant}`, `write \`${entry.key}: ${meant}\``, false),
    },
  ];
}
