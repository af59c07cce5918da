// Files that follow from the registries. `npm test -- --update` rewrites them.
import { readFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { expect, it } from 'vitest';
import { AGENTS } from '../src/agents/index.js';
import { catalogue } from '../src/checks/conflict/decisions/index.js';
import { CHECKS } from '../src/checks/index.js';
import { cataloguePage } from '../src/report/catalogue.js';

const agents = AGENTS.map(({ id }) => id);
const checks = CHECKS.map(({ id }) => id);
const families = [...new Set(checks.map((id) => id.split('/')[0]))];

async function expectFile(filepath, text) {
  await expect(await format(text, { ...(await resolveConfig(filepath)), filepath })).toMatchFileSnapshot(
    `../${filepath}`,
  );
}

it('lists the ids of all agents and checks in src/core/ids.ts', () =>
  expectFile(
    'src/core/ids.ts',
    `// Generated from the registries by \`npm test -- --update\`, so that the layers below them know the public ids.

    export const AGENT_IDS: readonly string[] = ${JSON.stringify(agents)};

    export const CHECK_FAMILIES: readonly string[] = ${JSON.stringify(families)};

    export const CHECK_IDS = ${JSON.stringify(checks)} as const;

    export type CheckId = (typeof CHECK_IDS)[number];`,
  ));

it('lists them in the schema', () => {
  const schema = readFileSync('rulevet.schema.json', 'utf8')
    .replace(/\[\s*"snotra",[^\]]*\]/, JSON.stringify(agents))
    .replace(/\[\s*"load\/[^\]]*\]/, JSON.stringify(checks))
    .replace(/(?<="\^\()[a-z|]+/, families.join('|'));
  return expectFile('rulevet.schema.json', schema);
});

it('lists the catalogue in docs/decisions.md', () => expectFile('docs/decisions.md', cataloguePage(catalogue())));
