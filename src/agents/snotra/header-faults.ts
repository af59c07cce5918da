import { clip, collapseSpace, count } from '../../core/words.js';
import type { Document } from '../../document/document.js';
import { meansTrue, plainValue, uncomment, writtenList } from '../header/entries.js';
import { entryOf, type Header } from '../header/header.js';
import { replacing } from '../header/repairs.js';
import { valueSlips } from '../header/slips.js';
import { translating } from '../header/translation.js';
import type { Fault } from '../loading/treatment.js';
import { fieldOf, type Field } from './fields.js';
import { SNOTRA } from './limits.js';

export const ON_DEMAND = 'the rule is not sent with every request, only when the model asks for it';

function* alwaysFaults(
  document: Document,
  header: Header,
  fields: readonly Field[],
  isAlways: boolean,
): Generator<Fault> {
  const own = entryOf(header, 'always');
  const foreign = header.entries.find((entry) => /^always(?:[_-]?(?:apply|on))?$/i.test(entry.key) && meansTrue(entry));
  const field = fieldOf(fields, 'always');
  const check = 'load/frontmatter';
  if (isAlways && field?.isIndented) {
    yield {
      check,
      severity: 'warning',
      span: field,
      message: 'This `always` is indented below another key, but Snotra still sends the rule with every request.',
      help: 'Move it to the start of the line if that is meant, and remove it if not.',
      evidence: 'indented always',
    };
  } else if (!isAlways && own && meansTrue(own)) {
    const value = { start: own.value.start, end: own.value.start + uncomment(own.value.text).length };
    yield {
      check,
      severity: 'error',
      span: own,
      message: `Snotra reads \`always: ${clip(own.value.text, 40)}\` as off, so ${ON_DEMAND}.`,
      help: 'Write `always: true`.',
      evidence: `always ${plainValue(own)}`,
      repair: replacing(value, 'true', 'write `always: true`', true),
    };
  } else if (!isAlways && foreign && !own) {
    yield {
      check,
      severity: 'error',
      span: foreign,
      message: `Snotra ignores \`${foreign.key}\`, so ${ON_DEMAND}.`,
      help: 'Write `always: true`.',
      evidence: `foreign key ${foreign.key}`,
      ...translating(document, foreign, 'always', 'always: true'),
    };
  } else if (!isAlways) yield* valueSlips('Snotra', own, ON_DEMAND);
}

export function* keyFaults(
  document: Document,
  header: Header,
  fields: readonly Field[],
  isAlways: boolean,
): Generator<Fault> {
  yield* alwaysFaults(document, header, fields, isAlways);
  const seen = new Set<string>();
  for (const entry of header.entries) {
    const { key } = entry;
    if (/^(?:paths|globs|applyTo)$/.test(key) && writtenList(entry).length > 0) {
      yield {
        check: 'load/frontmatter',
        severity: isAlways ? 'warning' : 'notice',
        span: entry,
        message: `Snotra has no globs and ignores \`${key}\`, so ${isAlways ? 'the rule is sent with every request' : 'the description alone decides when the rule is fetched'}.`,
        help: 'Say in the description which files the rule is for.',
        evidence: `ignored key ${key}`,
      };
    } else if (seen.has(key)) {
      yield {
        check: 'load/frontmatter',
        severity: 'notice',
        span: entry,
        message: `\`${key}\` is given more than once, and Snotra takes the last.`,
        help: 'Keep one.',
        evidence: `repeated key ${key}`,
      };
    }
    seen.add(key);
  }
}

/** `used` is the description that Snotra ends up with. */
export function* descriptionFaults(document: Document, field: Field | undefined, used: string): Generator<Fault> {
  const given = collapseSpace(field?.value ?? '');
  const base = { check: 'load/description', severity: 'warning', span: field } as const;
  if (given === '') {
    const isLost = field?.losesText === true;
    yield {
      ...base,
      severity: isLost ? 'warning' : 'notice',
      message: `${isLost ? 'Snotra reads this description as a list' : 'The rule has no description'}, so all that tells the model when it applies is "${clip(used, 60)}".`,
      help: isLost
        ? 'Start the text on the line of `description:`, without brackets.'
        : 'Add a header whose `description` says when the rule applies.',
      evidence: isLost ? 'description as a list' : 'no description',
    };
  } else if (given.length > SNOTRA.description) {
    yield {
      ...base,
      message: `The description has ${count(given.length)} characters and Snotra clips it to ${SNOTRA.description}, so the model never sees its end.`,
      help: 'Shorten it to the situation in which the rule applies.',
      evidence: 'Snotra description',
      excess: given.length - SNOTRA.description,
    };
  } else if (field?.isCut) {
    const whole = document
      .slice(field)
      .replace(/^[^:]*:/, '')
      .trim();
    const isOneLine = whole.startsWith(`${given} #`) && !/["\\]/.test(whole);
    yield {
      ...base,
      message: `Snotra takes \` #\` for the start of a comment, so the description ends at "${clip(given, 60)}".`,
      help: 'Put the description in double quotes.',
      evidence: 'description cut at #',
      repair: isOneLine
        ? replacing(field, `description: "${whole}"`, 'quote the description', !whole.includes(' # '))
        : undefined,
    };
  }
}
