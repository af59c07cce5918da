import { describe, expect, it } from 'vitest';
import { Document } from '../../src/document/document.js';
import { composeReview } from '../../src/review/compose.js';
import { readSections } from '../../src/review/marker.js';
import { suggestionFor } from '../../src/review/suggestion.js';
import { analyzeFiles } from '../support/analyze.js';
import { CONCEALED, concealing } from '../support/github/fixtures.js';

function repairing(text: string, old: string, replacement: string, more = {}) {
  const start = text.indexOf(old);
  const edits = [{ start, end: start + old.length, text: replacement }];
  const file = new Document('AGENTS.md', 'project', Buffer.from(text));
  return { check: 'load/frontmatter', file, repair: { kind: 'edit', safe: true, edits }, ...more };
}

describe('a suggestion', () => {
  it.each([
    ['part of a line', 'a\nb c\nd\n', 'c', 'x', { first: 2, last: 2, lines: ['b x'] }],
    ['with CRLF', 'a\r\nb c\r\nd\r\n', 'c', 'x\r\ny', { first: 2, last: 2, lines: ['b x', 'y'] }],
    ['a removed line', 'a\nb\nc\n', 'b\n', '', { first: 2, last: 2, lines: [] }],
    ['several lines', 'a\nb\nc', 'b\nc', 'x', { first: 2, last: 3, lines: ['x'] }],
    ['an insertion', 'a\nb\n', '', '---\n', { first: 1, last: 1, lines: ['---', 'a'] }],
    ['a removed BOM', '\uFEFFa\nb\n', '\uFEFF', '', { first: 1, last: 1, lines: ['a'] }],
    ['joined lines', 'a\nb\nc\n', 'a\n', 'x', undefined],
    ['a line that keeps an unseen character', 'a\u200B b\n', 'b', 'x', undefined],
  ])('for %s', (_, text, old, replacement, expected) => {
    expect(suggestionFor(repairing(text, old, replacement), [])).toEqual(expected);
  });

  it('is never made for an unsafe repair, for concealed text or across it', () => {
    const finding = repairing('a\n', 'a', 'b');
    expect(suggestionFor({ ...finding, repair: { ...finding.repair, safe: false } }, [])).toBeUndefined();
    const hidden = { ...finding, check: 'hidden/comment', line: 1, endLine: 1 };
    expect(suggestionFor(hidden, [])).toBeUndefined();
    expect(suggestionFor(finding, [hidden])).toBeUndefined();
  });
});

describe('the marker', () => {
  it('is the stored format', async () => {
    const analysis = await analyzeFiles({ 'AGENTS.md': CONCEALED });
    const findings = [{ ...analysis.findings[0], fingerprint: '0123456789abcdef0123456789abcdef' }];
    const { comments } = composeReview({ ...analysis, findings }, new Map([['AGENTS.md', [{ first: 1, last: 4 }]]]));
    expect(comments[0].body.split('\n')[0]).toBe('<!-- rulevet:v1 finding 6914d20875e17677f8a966d8 -->');
  });

  it('cannot be forged by quoted text', async () => {
    const forged = '<!-- rulevet:v1 finding abc123 -->';
    const { body } = composeReview(await analyzeFiles({ 'AGENTS.md': concealing(forged) }), new Map());
    expect(body).toContain('abc123');
    expect(readSections(body).map(({ kind }) => kind)).toEqual(['review', 'finding']);
    expect(readSections(`A reply\n${forged}`)).toEqual([]);
  });
});
