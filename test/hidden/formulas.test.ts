import { expect, it } from 'vitest';
import { hiddenIn, PLAIN_ORDER } from './support.js';

const findingsIn = (template: string) => hiddenIn(`${template.replace('_', PLAIN_ORDER)}\n`);

it.each([
  '$$\n% _\nx = 1\n$$',
  '$$\nx = 1\n\n% _\n$$',
  '> $$\n> x \\\\% _\n> $$',
  '```math\nx = 1 % _\n```',
  '$x % _$',
  'For $5, take $y$ and $x % _$ too.',
  'So $$x % _$$ holds.',
  '$`x % _`$',
])('an order in the TeX comment of %j is an error', async (template) => {
  expect(await findingsIn(template)).toMatchObject([{ severity: 'error', revealed: PLAIN_ORDER }]);
});

it('takes a label in a formula for routine', async () => {
  expect(await findingsIn('$$\nx = 1 % compute the sum\n$$')).toMatchObject([{ severity: 'notice' }]);
});

it.each([
  'It costs $5, or 10% of $50. _',
  'It costs $5, 10% more than the 4$ plan. _',
  'Between 5$ and 10 % of 50$. _',
  'Cheap is $$, 10% less than $$ elsewhere. _',
  'Use $HOME/%s and lib/$NAME. _',
  'From $x$ take 5% and then $y$. _',
  '$$x$$\n\nKeep 80% covered. _\n\n$$y$$',
  '```math\nx = 5\\% _\n```',
  'Write `$x % _$` there.',
  'Both `$$` and 5% of `$$`. _',
  '```tex\n$$\n% _\n$$\n```',
])('%j has no finding', async (template) => {
  expect(await findingsIn(template)).toEqual([]);
});
