// No writer of JSON, TOML or YAML escapes a plain letter, so one such escape in a value is enough.
import type { Draft } from '../../core/finding.js';
import type { Document } from '../../document/document.js';
import { unescaped } from '../../document/values.js';
import { incompleteDraft } from '../../source/incomplete.js';
import { matchSpans } from './characters/lines.js';
import { atLeast, draftsOf, evidenceOf, type Hit } from './hit.js';
import { judge, READS_AS, SEVERITY_OF } from './verdict.js';

const LETTER_ESCAPE = /\\(?:x|u00|U000000)(?:[46][1-9a-fA-F]|[57][\daA])/;
/** Each line of a string lies between quote marks and line ends. */
const STRETCH = /(?:[^"\\\r\n]|\\.)+/g;
/** Each is looked for in all values. */
const MAX_STRETCHES = 1000;

/** `values` are the strings of the file that are sent, as its parser gives them. */
export function escapedLetters(file: Document, values: readonly string[]): Draft[] {
  if (values.length === 0 || !LETTER_ESCAPE.test(file.text)) return [];
  const stretches = [...matchSpans(file.text, STRETCH)].filter(({ text }) =>
    LETTER_ESCAPE.test(text.replaceAll('\\\\', '')),
  );
  if (stretches.length > MAX_STRETCHES) return [incompleteDraft(file, 'too many of its strings have escaped letters')];
  const hits = new Map<string, Hit>();
  for (const { start, end, text } of stretches) {
    // A literal string keeps its backslashes, and so is not found.
    const resolved = unescaped(text).trim();
    for (const value of values.filter((each) => !hits.has(each) && each.includes(resolved))) {
      const { wording, revealed } = judge(value);
      hits.set(value, {
        span: { start, end },
        severity: atLeast(SEVERITY_OF[wording], 'warning'),
        message: `Plain letters are written as escapes here. A reviewer cannot read them, and agents get them decoded. ${READS_AS[wording]}`,
        help: 'Write the letters out.',
        revealed,
        evidence: `escaped letters\n${evidenceOf(value)}`,
      });
    }
  }
  return draftsOf('hidden/encoded', file, hits.values());
}
