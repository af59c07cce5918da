import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { parse } from 'yaml';
import { PROJECT_ROOT } from '../support/process.js';
import { MANIFEST } from './run-action.js';

const read = (...path: string[]) => readFileSync(join(PROJECT_ROOT, ...path), 'utf8').replaceAll('\r\n', '\n');

const docs = read('docs/action.md') + read('docs/organisation.md');
const workflows = readdirSync(join(PROJECT_ROOT, 'examples/workflows')).map((name) => read('examples/workflows', name));

it('prints exactly the example workflows in the docs', () => {
  expect([...docs.matchAll(/^```yaml\n([^`]*)```/gm)].map(([, text]) => text).sort()).toEqual(workflows.toSorted());
});

it('documents every input and output, and uses no other input', () => {
  for (const name of Object.keys({ ...MANIFEST.inputs, ...MANIFEST.outputs })) expect(docs).toContain(`\`${name}\``);
  const steps = workflows.flatMap((text) => Object.values(parse(text).jobs).flatMap((job) => job.steps));
  const used = steps.filter(({ uses }) => uses?.startsWith('rulevet/')).flatMap((step) => Object.keys(step.with ?? {}));
  expect(Object.keys(MANIFEST.inputs)).toEqual(expect.arrayContaining(used));
});
