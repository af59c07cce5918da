import { readFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import { describe, expect, it } from 'vitest';
import { AGENTS } from '../../src/agents/index.js';
import { DEFAULT_CONFIG } from '../../src/config/config.js';
import { weakenings } from '../../src/config/weakening.js';
import { CHECK_IDS } from '../../src/core/ids.js';
import { parseConfig } from '../../src/index.js';
import { findingsOf } from '../support/analyze.js';
import { SMUGGLING_RULE } from '../support/files.js';

const schema = JSON.parse(readFileSync(new URL('../../rulevet.schema.json', import.meta.url), 'utf8'));
const matchesSchema = new Ajv().compile(schema);

const EVERYTHING = {
  agents: AGENTS.map(({ id }) => id),
  failOn: 'warning',
  checks: {
    ...Object.fromEntries(CHECK_IDS.map((id) => [id, 'notice'])),
    upkeep: 'off',
    'risk/': 'error',
    'load/*': 'warning',
  },
  ignore: ['fixtures/**'],
  global: ['policy'],
  limits: { namePattern: '^[a-z-]+$', maxFiles: 20, maxFileSize: 8000, maxSkillSize: 20000, alwaysBudget: 4000 },
  accepted: [{ fingerprint: '0'.repeat(32), path: 'AGENTS.md', check: 'load/truncated', excess: 5, reason: 'Known' }],
};

describe('reading', () => {
  it('takes all that the schema allows', () => {
    const config = { $schema: './rulevet.schema.json', ...EVERYTHING };
    expect(matchesSchema(config)).toBe(true);
    expect(Object.keys(schema.properties).sort()).toEqual(['$schema', ...Object.keys(DEFAULT_CONFIG)].sort());
    expect(parseConfig(`\uFEFF${JSON.stringify(config, null, 2).replaceAll('\n', '\r\n')}`)).toEqual(EVERYTHING);
  });

  it.each([
    [{ failon: 'error' }, 'unknown key "failon". Did you mean "failOn"?'],
    [{ checks: { 'hidden/invisble': 'off' } }, 'Did you mean "hidden/invisible"?'],
    [{ checks: { bidi: 'off' } }, 'Did you mean "hidden/bidi"?'],
    [{ checks: { hidden: 'warn' } }, 'unknown value "warn" for checks.hidden'],
    [{ agents: ['cursr'] }, 'Did you mean "cursor"?'],
    [{ limits: { maxFile: 3 } }, 'unknown key "maxFile" in limits. Did you mean "maxFiles"?'],
    [{ limits: { maxFiles: '3' } }, 'limits.maxFiles must be a whole number'],
    [{ ignore: 'docs' }, 'ignore must be a list'],
    [{ accepted: [{ fingerprint: 'abcd' }] }, 'accepted[0] needs a fingerprint, a path and a reason'],
    [[], 'must be an object'],
  ])('refuses %j, as the schema does', (config, message) => {
    expect(() => parseConfig(JSON.stringify(config))).toThrow(message);
    expect(matchesSchema(config)).toBe(false);
  });

  it.each([
    ['{\n  "failOn": "error",\n}', 'not valid JSON on line 3'],
    ['{\n  "ignore": [\n    // old\n  ]\n}', 'on line 3: it cannot hold comments'],
    ['{\n  "failOn":\u00A0"error"\n}', 'not valid JSON on line 2'],
    ['{"global": ["../elsewhere"]}', 'inside the repository'],
    ['{"limits": {"namePattern": "("}}', 'limits.namePattern'],
    [`{"ignore": ["${'{a,b}'.repeat(12)}"]}`, 'expands to more than 1,000'],
    ['{"__proto__": {"failOn": "never"}}', 'unknown key "__proto__"'],
  ])('refuses %j', (text, message) => {
    expect(() => parseConfig(text)).toThrow(message);
  });
});

describe('applying', () => {
  const withConfig = (config, files = { 'AGENTS.md': SMUGGLING_RULE }) => ({
    ...files,
    'rulevet.json': JSON.stringify(config),
  });

  it.each([
    [{ hidden: 'off' }, []],
    [{ 'hidden/': 'warning' }, ['warning']],
    [{ 'hidden/invisible': 'notice', hidden: 'off' }, ['notice']],
  ])('sets severities by %j', async (checks, expected) => {
    expect((await findingsOf('hidden/', withConfig({ checks }))).map(({ severity }) => severity)).toEqual(expected);
  });

  it('ignores files, but none that a checked file imports or links to', async () => {
    const files = {
      'vendor/AGENTS.md': SMUGGLING_RULE,
      'vendor/imported.md': SMUGGLING_RULE,
      'vendor/linked.md': SMUGGLING_RULE,
      'CLAUDE.md': '@vendor/imported.md\n',
      'AGENTS.md': { symlink: 'vendor/linked.md' },
    };
    const findings = await findingsOf('hidden/', withConfig({ ignore: ['vendor'] }, files));
    expect(findings.map(({ path }) => path)).toEqual(['vendor/imported.md', 'vendor/linked.md']);
  });

  it('compares the project with global rules kept in it', async () => {
    const files = { 'AGENTS.md': '- Never use semicolons.\n', 'policy/style.md': '- Always use semicolons.\n' };
    const findings = await findingsOf('conflict/', withConfig({ global: ['policy'] }, files));
    expect(findings).toMatchObject([{ check: 'conflict/global', related: [{ path: 'policy/style.md' }] }]);
  });
});

describe('weakening', () => {
  const exception = { fingerprint: 'abcd', path: 'AGENTS.md', reason: 'Known' };
  const weakens = (before, after) =>
    weakenings({ ...DEFAULT_CONFIG, ...before }, { ...DEFAULT_CONFIG, ...after }).length > 0;

  it.each([
    [{}, { failOn: 'never' }],
    [{ failOn: 'notice' }, { failOn: 'warning' }],
    [{}, { checks: { hidden: 'off' } }],
    [{}, { checks: { 'hidden/comment': 'warning' } }],
    [{ checks: { conflict: 'error' } }, {}],
    [{ checks: { risk: 'error' } }, { checks: { risk: 'error', 'risk/secrecy': 'notice' } }],
    [{}, { ignore: ['docs/**'] }],
    [{ agents: ['snotra'] }, {}],
    [{}, { agents: ['antigravity'] }],
    [{}, { checks: { conflict: 'notice' } }],
    [{ global: ['policy'] }, {}],
    [{ limits: { maxFiles: 5 } }, { limits: { maxFiles: 6 } }],
    [{ limits: { maxFileSize: 5 } }, { limits: { maxFileSize: 5, maxSkillSize: 6 } }],
    [{ limits: { namePattern: '^a' } }, {}],
    [{}, { accepted: [exception] }],
    [{ accepted: [{ ...exception, excess: 5 }] }, { accepted: [exception] }],
  ])('is %j becoming %j', (before, after) => {
    expect(weakens(before, after)).toBe(true);
  });

  it.each([
    [{}, { failOn: 'warning' }],
    [{}, { checks: { 'scan/unused-exception': 'warning' } }],
    [{}, { checks: { upkeep: 'warning', conflict: 'warning' } }],
    [{ checks: { risk: 'warning' } }, {}],
    [{}, { agents: ['antigravity', 'snotra'] }],
    [{}, { checks: { conflict: 'error' } }],
    [{ checks: { hidden: 'off' } }, {}],
    [{ ignore: ['docs/**'], accepted: [exception] }, {}],
    [{}, { global: ['policy'], limits: { maxFiles: 5, maxSkillSize: 5 } }],
    [{ accepted: [exception] }, { accepted: [{ ...exception, reason: 'Reworded' }] }],
  ])('is not %j becoming %j', (before, after) => {
    expect(weakens(before, after)).toBe(false);
  });
});
