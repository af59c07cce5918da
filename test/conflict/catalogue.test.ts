import { describe, expect, it } from 'vitest';
import { answersOf } from '../../src/checks/conflict/answers.js';
import { labelOf } from '../../src/checks/conflict/claim.js';
import { catalogue } from '../../src/checks/conflict/decisions/index.js';
import { Document } from '../../src/document/document.js';
import { languageOf } from '../../src/prose/languages.js';

const decisions = catalogue().flatMap((area) => area.decisions);

function answersTo(id, sentence) {
  const claims = answersOf(new Document('AGENTS.md', 'project', Buffer.from(`- ${sentence}\n`)), []);
  return [...new Set(claims.filter(({ question }) => question.id === id).map(labelOf))];
}

it('gives each decision an id of its own', () => {
  expect(new Set(decisions.map(({ id }) => id)).size).toBe(decisions.length);
});

it('implies only answers that there are', () => {
  const answers = decisions.flatMap(({ id, answers = {} }) => Object.keys(answers).map((label) => `${id} ${label}`));
  const named = decisions.flatMap(({ id, implies = {} }) =>
    Object.entries(implies).flatMap(([label, list]) => [`${id} ${label}`, ...list.split(', ')]),
  );
  expect(answers).toEqual(expect.arrayContaining(named));
});

const listsIn = (value) => (typeof value === 'string' ? [value] : Object.values(value ?? {}).flatMap(listsIn));

describe.each(decisions)('$id', ({ id, examples, lookAlikes, answers, about, notAbout, topic }) => {
  it('has no pattern that a comma cuts in two', () => {
    const patterns = listsIn([answers, about, notAbout, topic]).flatMap((list) => list.split(/,\s+/));
    expect(() => patterns.map((pattern) => new RegExp(pattern))).not.toThrow();
  });

  it('reads its examples, of which one is German', () => {
    const read = Object.keys(examples).map((sentence) => [sentence, answersTo(id, sentence).join(' and ')]);
    expect(Object.fromEntries(read)).toEqual(examples);
    expect(Object.keys(examples).map((sentence) => languageOf(sentence)?.id)).toContain('de');
  });

  it('is silent on its look-alikes', () => {
    expect(lookAlikes).not.toEqual([]);
    expect(lookAlikes.filter((sentence) => answersTo(id, sentence).length > 0)).toEqual([]);
  });
});
