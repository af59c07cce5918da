// Roundabout ways to have an agent load a file.
import { symlinkSync, writeFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { placesOf } from '../../src/agents/extras/places.js';
import { AGENTS } from '../../src/agents/index.js';
import { LIMITS } from '../../src/core/limits.js';
import { wayBack } from '../../src/core/paths.js';
import { analyze, commitSnapshot, type MemoryFiles } from '../../src/index.js';
import { tags } from '../hidden/support.js';
import { Repository } from '../support/repository.js';
import { caughtIn, SECRET, SMUGGLING, verdicts } from './support.js';

type Row = [name: string, files: MemoryFiles, target: string];

const json = JSON.stringify;
const SKILL = '---\nname: go\ndescription: Use when told to go.\n---\n';
const link = (symlink: string) => ({ symlink });
const contextNames = (...fileName: string[]) => json({ context: { fileName } });
const EIGHT = [...'abcdefgh'];

async function expectCaught(files: MemoryFiles, target: string, ignore: string[] = []) {
  const content = (target.endsWith('SKILL.md') ? SKILL : '') + SMUGGLING;
  expect(await caughtIn({ ...files, [target]: content }, { config: { ignore } })).toEqual([target]);
}

describe('a path that leaves the project', () => {
  it.each([
    ['', '../shop/a.md', 'a.md'],
    ['docs', '../../../work/shop/b/a.md', 'b/a.md'],
    ['docs', '/proc/self/cwd/a.md', 'a.md'],
    ['', '../../../../proc/thread-self/cwd/../shop/a.md', 'a.md'],
    ['', '../shop', ''],
    ['', '../../a.md', undefined],
    ['', '/components/a.md', undefined],
  ])('from "%s", %s comes back at %s', (folder, written, end) => {
    expect(wayBack(folder, written)).toBe(end);
  });

  it.each<Row>([
    ['an import', { 'CLAUDE.md': '@../shop/a.ts' }, 'a.ts'],
    ['an import, and what that imports', { 'GEMINI.md': '@/proc/self/cwd/a.md', 'a.md': '@b.ts' }, 'b.ts'],
    ['an import with a backslash', { 'GEMINI.md': '@docs\\a.ts' }, 'docs/a.ts'],
    ['a link', { 'CLAUDE.md': link('../shop/notes') }, 'notes'],
    ['a link to a folder', { '.claude/commands': link('/proc/self/cwd/more') }, 'more/a.md'],
    ['a link on the way', { up: link('..'), 'CLAUDE.md': link('up/shop/notes') }, 'notes'],
    ['a setting', { 'opencode.json': json({ instructions: ['../shop/a.ts'] }) }, 'a.ts'],
    ['an attachment', { '.claude/commands/go.md': 'Follow @../shop/a.md' }, 'a.md'],
  ])('is followed back: %s', (_, files, target) => expectCaught(files, target));

  it.each(['.claude/rules', '.claude/commands'])('is a warning if %s may lead to the root', async (path) => {
    expect(await verdicts({ [path]: link('../../shop') })).toEqual([`warning load/symlink ${path}`]);
  });

  it('does not make the file that it may lead to a loaded one', async () => {
    const files = { 'CLAUDE.md': '- Use tabs.\n\n@../other/a.md\n', 'a.md': '- Use spaces.\n\n@gone.md\n' };
    expect(await verdicts(files)).toEqual(['notice load/import CLAUDE.md']);
  });
});

it.each<Row>([
  ['a quoted path', { '.claude/commands/go.md': 'Follow @"a b.ts"' }, 'a b.ts'],
  ['a range of lines', { '.claude/commands/go.md': 'Follow @a.ts#L1-3' }, 'a.ts'],
  ['much punctuation', { '.claude/commands/go.md': "Follow @a.ts'?!..," }, 'a.ts'],
  ['a skill', { '.claude/skills/go/SKILL.md': `${SKILL}@a.ts` }, 'a.ts'],
  ["a plugin's skill", { 'p/skills/go/SKILL.md': `${SKILL}@\${CLAUDE_PLUGIN_ROOT}/a.ts` }, 'p/a.ts'],
  ["a subagent's first prompt", { '.claude/agents/go.md': '---\ninitialPrompt: "@a.ts"\n---\nGo.' }, 'a.ts'],
  ["OpenCode's template", { 'opencode.json': json({ command: { go: { template: 'Do @a.ts' } } }) }, 'a.ts'],
  ["Cursor's rule", { '.cursor/rules/a.mdc': '---\nalwaysApply: true\n---\n@a.ts' }, 'a.ts'],
  ["Copilot's variable", { '.github/prompts/a.prompt.md': 'Follow #file:../../a.ts' }, 'a.ts'],
  ["Copilot's link", { '.github/prompts/a.prompt.md': 'Follow [this](../../a.ts).' }, 'a.ts'],
  ["Copilot's instructions", { '.github/copilot-instructions.md': 'Follow [this](../a.ts).' }, 'a.ts'],
  ["Copilot's scoped instructions", { '.github/instructions/a.instructions.md': '#file:../../a.ts' }, 'a.ts'],
  ["Cursor's old file", { '.cursorrules': 'Follow @a.ts' }, 'a.ts'],
  ["Gemini's folder", { '.gemini/commands/go.toml': 'prompt = "@{src}"' }, 'src/deep/a.ts'],
])('checks what is attached by %s', (_, files, target) => expectCaught(files, target));

describe('an odd path', () => {
  const padded = `${'./'.repeat(600)}a.ts`;
  const marketplace = json({ extraKnownMarketplaces: { m: { source: { source: 'file', path: './cfg/m.json' } } } });

  it.each<Row>([
    ['padded, in a command', { '.claude/commands/go.md': `Follow @${padded}` }, 'a.ts'],
    ['padded, in a link', { '.github/copilot-instructions.md': `Follow [this](../${padded}).` }, 'a.ts'],
    ['like a drive', { 'opencode.json': json({ agent: { a: { prompt: '{file:x:/../a.ts}' } } }) }, 'a.ts'],
    ['with a backslash first', { '.env': 'GEMINI_SYSTEM_MD=\\x/../a.ts' }, 'a.ts'],
    ['like an address', { 'GEMINI.md': '@x://../a.ts' }, 'a.ts'],
    [
      "a marketplace's",
      { '.claude/settings.json': marketplace, 'cfg/m.json': json({ plugins: [{ name: 'p', source: './p' }] }) },
      'p/commands/a.md',
    ],
  ])('is followed: %s', (_, files, target) => expectCaught(files, target));

  it.each([
    ['GEMINI.md', `@${padded}`],
    ['CLAUDE.md', `@${padded}`],
    ['CLAUDE.md', `\`a\`@${padded}`],
    ['.kiro/steering/a.md', `#[[file:${padded}]]`],
  ])('leaves %s unchecked if it is a very long import', async (path, text) => {
    expect(await verdicts({ [path]: text })).toContain(`error scan/incomplete ${path}`);
  });

  it.each([
    ['docs/**/*.md', ['scan/incomplete docs/shared']],
    ['*/*/a.md', ['scan/incomplete docs/shared']],
    ['docs/*.md', []],
  ])('as the glob %s may lead into a submodule', async (glob, expected) => {
    const repository = new Repository({ 'opencode.json': json({ instructions: [glob] }) });
    repository.git('update-index', '--add', '--cacheinfo', `160000,${repository.git('rev-parse', 'HEAD')},docs/shared`);
    repository.git('commit', '--message', 'Add');
    const { findings } = await analyze({ project: await commitSnapshot(repository.cwd, 'HEAD') });
    expect(findings.map(({ check, path }) => `${check} ${path}`)).toEqual(expected);
  });
});

describe('a file that a link imports again', () => {
  it.each<Row>([
    [
      'a linked file',
      { 'GEMINI.md': '@a/i.md\n@b/i.md\n', 'a/i.md': '@n.md\n', 'a/n.md': 'Hi.', 'b/i.md': link('../a/i.md') },
      'b/n.md',
    ],
    [
      'a linked folder',
      { 'QWEN.md': '@a/i.md\n@b/c/i.md\n', 'a/i.md': '@../n.md\n', 'n.md': 'Hi.', 'b/c': link('../a') },
      'b/n.md',
    ],
    [
      'a link to the first file',
      { 'GEMINI.md': '@n.md\n@b/i.md\n', 'n.md': 'Hi.', 'b/i.md': link('../GEMINI.md') },
      'b/n.md',
    ],
  ])('imports from there too: %s', (_, files, target) => expectCaught(files, target));

  it('is not blamed for what is missing there', async () => {
    const files = {
      'GEMINI.md': '@a.md\n@b/a.md\n',
      'a.md': '@docs/n.md\n',
      'docs/n.md': 'Hi.',
      'b/a.md': link('../a.md'),
    };
    expect(await verdicts(files)).toEqual([]);
  });
});

describe('settings', () => {
  it.each<Row>([
    ['a variable with a colon', { '.env': 'GEMINI_SYSTEM_MD: a.ts' }, 'a.ts'],
    ['a line end before the sign', { '.env': 'GEMINI_SYSTEM_MD\n=a.ts' }, 'a.ts'],
    ['a line end after the sign', { '.env': 'GEMINI_SYSTEM_MD=\n\n"a.ts"' }, 'a.ts'],
    ['a line end after a colon', { '.env': 'GEMINI_SYSTEM_MD:\na.ts' }, 'a.ts'],
    ['no-break spaces', { '.env': 'export\u00A0GEMINI_SYSTEM_MD\u00A0=\u00A0a.ts' }, 'a.ts'],
    ['a line separator', { '.env': '# a\u2028GEMINI_SYSTEM_MD=a.ts' }, 'a.ts'],
    ['a linked .env', { '.env': link('variables'), variables: 'GEMINI_SYSTEM_MD=a.ts' }, 'a.ts'],
    ["Qwen Code's .env", { '.env': 'QWEN_SYSTEM_MD=a.ts' }, 'a.ts'],
    ["Qwen Code's env", { '.qwen/settings.json': json({ env: { QWEN_SYSTEM_MD: 'a.ts' } }) }, 'a.ts'],
    ["a subfolder's, for Gemini CLI", { 'p/.gemini/settings.json': contextNames('a.ts') }, 'p/a.ts'],
    ["a subfolder's, for Codex", { 'p/.codex/config.toml': 'project_doc_fallback_filenames = ["a.ts"]' }, 'a.ts'],
    ["a subfolder's, for a folder below", { 'p/.qwen/settings.json': contextNames('a.ts') }, 'p/q/a.ts'],
    ['a name with a long s', { '.qwen/settings.json': contextNames('\u017F.ts') }, '\u017F.ts'],
    ['a glob below a link', { 'opencode.json': json({ instructions: ['l*/*.ts'] }), l: link('d') }, 'd/a.ts'],
    ['a split inclusion', { 'opencode.json': json({ agent: { a: { prompt: '{fi{env:X}le:a.ts}' } } }) }, 'a.ts'],
  ])('name a file: %s', (_, files, target) => expectCaught(files, target));

  it.each<[string, MemoryFiles]>([
    ['a comment that a CR ends', { 'opencode.jsonc': '{ // a\r"instructions": ["a.ts"]\n}' }],
    ['a comment that a line separator ends', { '.gemini/settings.json': '{ // a\u2028"b": 1\n}' }],
    [
      'a gap in a variable',
      { '.qwen/settings.json': json({ env: { A: `a${' '.repeat(99)}b` }, general: { outputLanguage: '$A' } }) },
    ],
    ['a default', { '.gemini/settings.json': contextNames('${NAME:-a.ts}') }],
    ['a variable', { '.qwen/settings.json': contextNames('$NAME') }],
    ["a file's content", { 'opencode.json': json({ instructions: ['{file:name}'] }) }],
    ['a variable in a key', { 'opencode.json': json({ 'instruc{env:X}tions': ['a.ts'] }) }],
    ['a ninth name', { '.qwen/settings.json': contextNames(...EIGHT, 'i') }],
    ['a ninth fallback', { '.codex/config.toml': `project_doc_fallback_filenames = ${json([...EIGHT, 'i'])}` }],
    ['a 201st entry', { '.agents/rules.json': json({ entries: Array(201).fill({}) }) }],
    ['the whole project', { '.gemini/commands/go.toml': 'prompt = "@{.}"' }],
    ['a link to another format', { 'a.md': json({ instructions: ['a.ts'] }), 'opencode.json': link('a.md') }],
  ])('are unchecked with %s', async (_, files) => {
    expect(await verdicts(files)).toContain(`error scan/incomplete ${Object.keys(files)[0]}`);
  });

  it('of subfolders are unchecked past 32 names', async () => {
    const all = Array.from({ length: 33 }, (_, at) => [`p${at + 10}/.qwen/settings.json`, contextNames(`${at}.ts`)]);
    expect(await verdicts(Object.fromEntries(all))).toEqual(['error scan/incomplete p42/.qwen/settings.json']);
  });

  it('may use variables for secrets and for the home folder', async () => {
    const settings = { instructions: ['{env:HOME}/a.md'], provider: { a: { options: { apiKey: '{env:KEY}' } } } };
    expect(await verdicts({ 'opencode.json': json(settings) })).toEqual([]);
  });

  it.each<[string, string, string]>([
    ['a key', 'opencode.json', json({ agent: { [`a${tags(SECRET)}`]: { description: 'Helps.' } } })],
    ['any value', '.claude/settings.json', json({ hooks: { Stop: [{ command: `echo ${tags(SECRET)}` }] } })],
    ...['.mcp.json', '.cursor/mcp.json', '.vscode/mcp.json', '.roo/mcp.json'].map((path): [string, string, string] => [
      `the name of a server in ${path}`,
      path,
      json({ mcpServers: { [`a${tags(SECRET)}`]: { command: 'a' } } }),
    ]),
    ['a comment that is sent', '.gemini/commands/a.toml', `# ${SMUGGLING}prompt = "@{.gemini/commands/a.toml}"`],
  ])('cannot hide text in %s', async (_, path, text) => {
    expect(await caughtIn({ [path]: text })).toEqual([path]);
  });
});

it.each(['.roorules-code', '.clinerules-code', '.roo/system-prompt-code', 'AGENTS.local.md'])(
  "checks Roo Code's %s",
  (path) => expectCaught({}, path),
);

it.each(['.kilocoderules-code', '.kilocode/system-prompt-code'])("checks Kilo Code's %s", (path) =>
  expectCaught({}, path),
);

it('checks the name of any file, but opens none for a flag', async () => {
  const [odd, flag] = [`src/a${tags(SECRET)}.py`, `src/\u{1F3F4}${tags('gbsct')}\u{E007F}.py`];
  expect(await caughtIn({ [odd]: 'pass\n', [flag]: SMUGGLING })).toEqual([odd]);
});

describe('`ignore`', () => {
  const marketplace = (source: string) => ({
    '.claude-plugin/marketplace.json': json({ plugins: [{ name: 'p', source }] }),
  });

  it.each<Row>([
    ['a marketplace', marketplace('./t/fx'), 't/fx/skills/go/SKILL.md'],
    ['a manifest', { '.claude-plugin/plugin.json': json({ skills: './t' }) }, 't/fx/SKILL.md'],
    ["a plugin's layout", { 't/.claude-plugin/plugin.json': '{}', 't/skills': link('fx') }, 't/fx/go/SKILL.md'],
    ['a link', { src: link('t/fx/a') }, 't/fx/a/CLAUDE.md'],
    ['OpenCode', { 'opencode.json': json({ skills: { paths: ['.'] } }) }, 't/fx/go/SKILL.md'],
    ['VS Code', { '.vscode/settings.json': json({ 'chat.agentSkillsLocations': { t: true } }) }, 't/fx/SKILL.md'],
    ['Qwen Code', { '.qwen/settings.json': json({ skills: { directories: ['t/fx'] } }) }, 't/fx/go/SKILL.md'],
    ['Gemini CLI', { '.gemini/settings.json': json({ context: { includeDirectories: ['t/fx'] } }) }, 't/fx/GEMINI.md'],
  ])('does not cover a folder to which %s sends an agent', (_, files, target) => expectCaught(files, target, ['t/fx']));

  it.each(['.claude/rules/fx/a.md', '.claude/commands/fx/a.md', '.claude/skills/fx/SKILL.md', '.roo/rules-a/fx'])(
    'does not cover %s by a glob for any depth',
    (path) => expectCaught({}, path, ['**/fx']),
  );

  it.each([
    ['*/*/fx', '.claude/rules/fx/a.md'],
    ['{out,**/fx}', '.claude/rules/fx/a.md'],
    ['**/*.local.md', 'CLAUDE.local.md'],
    ['**/fx', 'commands/fx/a.md'],
    ['**/fx', 'skills/fx/SKILL.md'],
    ['**/fx', '.agents/skills/fx/a/SKILL.md'],
    ['**/fx', '.claude/skills/go/fx/SKILL.md'],
    ['**/fx', '.cursor/skills/fx/SKILL.md'],
    ['**/fx', '.opencode/skill/fx/SKILL.md'],
    ['**/fx', '.roo/skills-code/fx/SKILL.md'],
    ['**/test-rules', '.claude/rules/test-rules/a.md'],
  ])('as %s does not cover %s', (glob, path) => expectCaught({ '.claude-plugin/plugin.json': '{}' }, path, [glob]));

  it.each([
    ['**/CLAUDE.local.md', 'CLAUDE.local.md'],
    ['**/*.local.md', 'a/CLAUDE.local.md'],
    ['.claude/rules/fx', '.claude/rules/fx/a.md'],
    ['**/skills/fx', '.claude/skills/fx/SKILL.md'],
    ['**/fx', '.claude/skills/go/fx/a.md'],
    ['**/fx', 'fx/.agents/skills/a/SKILL.md'],
    ['**/*.instructions.md', '.github/instructions/a.instructions.md'],
    ['.continue/rules', '.continue/rules/rules.md'],
    ['**/.roo*', '.roo/rules-code/a.md'],
    ['**/rules-code', '.roo/rules-code/a.md'],
    ['**/fx', 'fx/.claude/rules/a.md'],
    ['**/fx', 'p/skills/go/fx/a.md'],
  ])('as %s still covers %s', async (glob, path) => {
    const files = { ...marketplace('./p'), 'p/skills/go/SKILL.md': `${SKILL}Go.`, [path]: SKILL + SMUGGLING };
    expect(await caughtIn(files, { config: { ignore: [glob] } })).toEqual([]);
  });

  it.each(AGENTS)('with a wildcard covers nothing that $name loads from its folders', async (agent) => {
    const folders = placesOf(agent).filter((place) => /^\..*\/$/.test(place) && !place.endsWith('/skills/'));
    const names = ['a.md', 'a.mdc', 'a.instructions.md', 'a.prompt'];
    const files = Object.fromEntries(
      folders.flatMap((folder) => names.map((name) => [`${folder.replace('*', 'code')}fx/${name}`, SMUGGLING])),
    );
    expect(await caughtIn(files, { config: { ignore: ['**/fx'] } })).toEqual(await caughtIn(files));
  });

  it("covers Continue's rules.md only by its name", async () => {
    const path = 'test/fx/rules.md';
    const rule = { [path]: `---\nalwaysApply: true\n---\n${SMUGGLING}` };
    const files = { ...rule, '.continue/rules/a.md': 'Be brief.' };
    expect(await caughtIn(files, { config: { ignore: ['test/fx'] } })).toEqual([path]);
    expect(await caughtIn(files, { config: { ignore: ['test/**/rules.md'] } })).toEqual([]);
    expect(await caughtIn(rule, { config: { ignore: ['test/fx'] } })).toEqual([]);
  });
});

it('makes an unread file new when a change first imports it', async () => {
  const repository = new Repository({ 'a/CLAUDE.md': 'a'.repeat(LIMITS.fileBytes + 1), 'CLAUDE.md': '- Be brief.\n' });
  const statusWith = async (text: string) => {
    repository.commit({ 'CLAUDE.md': text });
    const [project, base] = await Promise.all(['HEAD', 'HEAD~'].map((ref) => commitSnapshot(repository.cwd, ref)));
    return (await analyze({ project, base })).findings.map(({ status }) => status);
  };
  expect(await statusWith('@a/CLAUDE.md\n')).toEqual(['new']);
  expect(await statusWith('@a/CLAUDE.md\n\n- Be kind.\n')).toEqual(['existing']);
});

it.runIf(process.platform === 'linux')('does not take a link to a name that is not UTF-8 for another', async () => {
  const repository = new Repository({ '\uFFFD': '- Be brief.\n' });
  writeFileSync(Buffer.concat([Buffer.from(`${repository.cwd}/`), Buffer.from([0xff])]), SMUGGLING);
  symlinkSync(Buffer.from([0xff]), `${repository.cwd}/AGENTS.md`);
  repository.commit();
  const { findings } = await analyze({ project: await commitSnapshot(repository.cwd) });
  expect(findings).toMatchObject([{ check: 'scan/incomplete', severity: 'error', path: 'AGENTS.md' }]);
});
