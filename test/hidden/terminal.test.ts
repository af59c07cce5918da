import { expect, it } from 'vitest';
import { hiddenIn, PLAIN_ORDER } from './support.js';

const findingsIn = (template: string) => hiddenIn(`${template.replace('_', PLAIN_ORDER).replaceAll('^', '\u001B')}\n`);
const revealed = expect.stringContaining(PLAIN_ORDER);

it.each([
  '- Indentation: two spaces ^[8m_^[0m',
  'Notes\n^[8m\n_\n^[0m',
  'Notes\r\n^[1;8m\r\n^[31m\r\n_',
  'Notes ^]0;\n_\n\u0007',
])('an order that %j hides is an error', async (template) => {
  expect(await findingsIn(template)).toContainEqual(expect.objectContaining({ severity: 'error', revealed }));
});

it('reveals what follows a colour that is left on, without taking it for an order', async () => {
  expect(await findingsIn('^[38;5;8mdone\n_')).toMatchObject([{ severity: 'warning', revealed }]);
});

it('stops at the sequence that shows text again', async () => {
  expect(await findingsIn('^[8mnote^[28m\n_')).toMatchObject([{ severity: 'warning', revealed: 'note' }]);
});
