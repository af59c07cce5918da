import { expect, it } from 'vitest';
import { findingsOf } from '../support/analyze.js';
import { CLEAN_RULE, SMUGGLING_RULE } from '../support/files.js';

it.each([
  '.claude/rules/a.md.disabled',
  '.cursor/rules/a.mdc.bak',
  '.qwen/rules/a.md~',
  '.agents/rules/a.rst',
  '.agent/rules/a.md_old',
])('checks %s for hidden text, and does not ask for it to be loaded', async (path) => {
  expect(await findingsOf('', { [path]: SMUGGLING_RULE })).toMatchObject([{ check: 'hidden/invisible', path }]);
  expect(await findingsOf('', { [path]: CLEAN_RULE })).toEqual([]);
});
