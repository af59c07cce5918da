import { describe, expect, it } from 'vitest';
import { applyEdits } from '../../src/core/edits.js';
import { analyzeFiles, findingsOf } from '../support/analyze.js';

const CLIENT = 'export function get() {}\nexport function post() {}\nexport function put() {}\n';
const PROJECT = {
  'src/api/client.ts': CLIENT,
  'src/api/errors.ts': 'throw;\n',
  'src/main.ts': '',
  'docs/guide.md': '# Guide\n',
};
const SKILL = '---\nname: notes\ndescription: Use when the user asks for notes.\n---\n\n';

const without = (files, ...paths) =>
  Object.fromEntries(Object.entries(files).filter(([path]) => !paths.includes(path)));
const inRule = (text, files = {}, path = 'AGENTS.md') =>
  findingsOf('drift/', { ...PROJECT, ...files, [path]: `${text}\n` });

async function afterChange(text, removed, added = {}, path = 'AGENTS.md') {
  const base = { ...PROJECT, [path]: `${text}\n` };
  const findings = await findingsOf('drift/', { ...without(base, ...removed), ...added }, { base });
  return findings.filter(({ status }) => status === 'new');
}

describe('a change', () => {
  it.each([
    'Send requests through `src/api/client.ts`.',
    'Send requests through src/api/client.ts.',
    'See @src/api/client.ts first.',
    'Never edit `src/api/client.ts:12`.',
    'See [the client](src/api/client.ts#L3).',
    'Follow a model such as `./src/api/client.ts`.',
    'Requests go through `api/client.ts`.',
    'Requests go through `client.ts`.',
    '| File | Job |\n| - | - |\n| `src/api/client.ts` | Requests |',
    '```sh\nnode src/api/client.ts\n```',
    '```\nshop/\n├── docs/\n└── src/\n    └── api/\n        └── client.ts  # requests\n```',
  ])('is told when it removes what this names: %s', async (text) => {
    expect(await afterChange(text, ['src/api/client.ts'])).toMatchObject([
      {
        severity: 'warning',
        line: text.split('\n').findIndex((line) => line.includes('client.ts')) + 1,
        message: 'This change removes `src/api/client.ts`, which the rule still names.',
        repair: undefined,
      },
    ]);
  });

  it.each([
    'Never create `src/api/client.ts` again.',
    '`src/api/client.ts` was removed.',
    'There is no `src/api/client.ts`.',
    'Read `src/api/client.ts` if it exists.',
    'Write the client to `src/api/client.ts`.',
    'Die Datei `src/api/client.ts` wurde entfernt.',
    "```ts\nimport { get } from './client.ts';\n```",
    'Requests go through `src/api/`.',
  ])('is not told for: %s', async (text) => {
    expect(await afterChange(text, ['src/api/client.ts'])).toEqual([]);
  });

  it('may stop tracking a file that it ignores', async () => {
    const ignore = { 'src/.gitignore': 'api/\n' };
    expect(
      await afterChange('See `src/api/client.ts` in `src/api/`.', ['src/api/client.ts', 'src/api/errors.ts'], ignore),
    ).toEqual([]);
  });

  it('may remove one of several files with a bare name', async () => {
    const kept = { 'AGENTS.md': 'Each package has a `README.md`.\n', 'a/README.md': 'a' };
    expect(await findingsOf('drift/', kept, { base: { ...kept, 'README.md': 'b' } })).toEqual([]);
  });

  it('is not blamed for what was dead before', async () => {
    expect(await afterChange('See [the plan](docs/plan.md).', ['src/main.ts'])).toEqual([]);
  });

  it.each([
    ['Use `src/api/client.ts:12`.', 'src/http.ts', 'Use `src/http.ts:12`.'],
    ['Use `api/client.ts`.', 'src/net/http.ts', 'Use `net/http.ts`.'],
    ['Run `node ./src/api/client.ts`.', 'src/http.ts', 'Run `node ./src/http.ts`.'],
    [
      'See [`client.ts`](../../src/api/client.ts#L1).',
      'src/my http.ts',
      'See [`my http.ts`](../../src/my%20http.ts#L1).',
    ],
    ['See [it](mdc:src/api/client.ts).', 'src/http.ts', 'See [it](mdc:src/http.ts).'],
    ['```\nsrc/api/\n  client.ts\n  errors.ts\n```', 'src/api/http.ts', '```\nsrc/api/\n  http.ts\n  errors.ts\n```'],
  ])('rewrites %s after a rename with an edit', async (text, to, mended) => {
    const [finding] = await afterChange(
      text,
      ['src/api/client.ts'],
      { [to]: `${CLIENT}// more\n` },
      '.claude/rules/api.md',
    );
    expect(finding.message).toContain(`to \`${to}\``);
    expect(finding.repair.safe).toBe(true);
    expect(applyEdits(text, finding.repair.edits)).toBe(mended);
  });

  it('follows a folder', async () => {
    const moved = { 'lib/net/client.ts': CLIENT, 'lib/net/errors.ts': 'throw;\n' };
    const [{ repair }] = await afterChange('See `src/api/`.', ['src/api/client.ts', 'src/api/errors.ts'], moved);
    expect(applyEdits('See `src/api/`.', repair.edits)).toBe('See `lib/net/`.');
  });

  it.each([
    ['another file', { 'src/api/http.ts': 'something else\n' }],
    ['two copies', { 'src/api/a.ts': CLIENT, 'src/api/b.ts': CLIENT }],
    ['a name that is markup', { 'src/api/`<b>.ts': CLIENT }],
  ])('rewrites nothing for %s', async (_, added) => {
    expect(await afterChange('Use `src/api/client.ts`.', ['src/api/client.ts'], added)).toMatchObject([
      { repair: undefined },
    ]);
  });

  it('gets one finding for an import that it breaks', async () => {
    const base = { 'CLAUDE.md': '@docs/guide.md\n', ...PROJECT };
    const { findings } = await analyzeFiles(without(base, 'docs/guide.md'), { base });
    expect(findings.map(({ check }) => check)).toEqual(['load/import']);
  });

  it("is warned when it takes a glob's last match, although another glob still matches", async () => {
    const base = {
      ...PROJECT,
      '.claude/rules/a.md': '---\npaths:\n  - "src/**"\n  - "docs/*.md"\n---\n\n- Be brief.\n',
    };
    const files = without(base, 'docs/guide.md');
    expect(await findingsOf('load/glob', files)).toMatchObject([{ severity: 'notice' }]);
    expect(await findingsOf('load/glob', files, { base })).toMatchObject([
      { severity: 'warning', status: 'new', message: expect.stringContaining('the change to docs/guide.md') },
    ]);
  });
});

describe('a change to a folder', () => {
  it('is told where a glob starts in it', async () => {
    const found = await afterChange('Routes are `src/api/**/*.ts`.', ['src/api/client.ts', 'src/api/errors.ts']);
    expect(found).toMatchObject([{ severity: 'warning', evidence: 'src/api/' }]);
  });

  it.each(['`cd web && node src/api/client.ts`', '```sh\ncd web\nnode src/api/client.ts\n```'])(
    'is not told where a command enters the new place first: %s',
    async (text) => {
      expect(await afterChange(text, ['src/api/client.ts'], { 'web/src/api/client.ts': CLIENT })).toEqual([]);
    },
  );

  it("is not told for a skill's bare folder name", async () => {
    const text = `${SKILL}Start at \`src/main.ts\`. Skip \`docs/\`.`;
    expect(await afterChange(text, ['docs/guide.md'], {}, 'skills/notes/SKILL.md')).toEqual([]);
  });
});

describe('a whole check', () => {
  it.each([
    ['See [the plan](docs/plan.md).', 'warning', 'leads to `docs/plan.md`'],
    ['See [the plan](mdc:docs/plan.md).', 'warning', 'leads to `docs/plan.md`'],
    ['See [the jobs](mdc:src/jobs).', 'warning', 'leads to `src/jobs`'],
    ['See `docs/Guide.md`.', 'warning', 'is spelled `docs/guide.md`'],
    ['See `src/client.ts`.', 'warning', '`src/api/client.ts` does'],
    ['See `src/main.js`.', 'warning', '`src/main.ts` does'],
    ['Work in `/home/mkowal/code/shop`.', 'warning', "one person's home folder"],
    [String.raw`Work in C:\Users\mkowal\shop.`, 'warning', "one person's home folder"],
    ['See [it](/home/mkowal/shop/docs/guide.md).', 'warning', "one person's home folder"],
    ['`src/client.ts` - checks an optional role', 'warning', '`src/api/client.ts` does'],
    ['The app is in `/home/shopapp/current`.', 'notice', "one person's home folder"],
    ['Run `node seed-db.ts`.', 'notice', '`seed-db.ts` does not exist'],
    ['Routes are in `src/routes.ts`.', 'notice', 'does not exist'],
    ['```\nsrc/\n├── main.ts\n├── api/\n└── jobs/\n    └── mail.ts\n```', 'notice', '`src/jobs/` does not exist'],
  ])('reports %s', async (text, severity, says) => {
    expect(await inRule(text, { 'vite.config.js': '' })).toMatchObject([
      { severity, message: expect.stringContaining(says) },
    ]);
  });

  it.each([
    'Keep errors in `errors.ts`, helpers in `helpers.ts`, and the rest in `api/client.ts`.',
    'Import `./helpers.ts`, `@/lib/date`, `src/api/client` or `lodash/fp/map.ts`.',
    'Call `/api/users`, branch as `docs/fix-typo`, and see `acme/shop`.',
    'Name a test after its file, e.g. `src/cart.test.ts`.',
    'Put it in `src/<name>/index.ts`, `src/MyComponent.ts` or `src/*.ts`.',
    'Create `docs/plan.md` first.',
    'Changes are in `docs/v_YYMMDD.md`.',
    '- [x] Tidy `src/client.ts`',
    'Keep out of `src/jobs/**`, and of `/Users/mkowal/foo`.',
    'Read the optional `src/client.ts`.',
    'It was migrated from `src/main.js`.',
    'Follow `docs/release.md` (local-only).',
    '```\nsrc/\n├── main.ts\n├── api/\n└── jobs/  # still empty\n```',
    '`src/api/types.ts` is generated from the schema.',
    'Do not use `src/legacy.ts`.',
    'The report is in `docs/out/report.md` and [here](docs/out/index.md).',
    'See [the issues](../../issues), [the site](/docs/intro), [a sibling](../other/README.md) and [text](url).',
    'Write links as `[text](docs/page.md)`.',
    '- Example: [the schema](mdc:prisma/schema.prisma)',
    '```markdown\n# Plan\n\n```sh\nls\n```\n\nSee [the next](docs/next.md).\n```',
    'Logs are in `/home/runner/work` or `/Users/username/shop`.',
    '- Keep it flat.\n- Example layout:\n```\nsrc/\n├── main.ts\n├── api/\n└── jobs/\n```',
    'A page is `src/api/$name/index.ts`.',
    'It is loaded from `classpath:/src/api/client.ts`.',
    'Read any available page: [the plan](docs/plan.md).',
    'The sibling repository has `src/routes.ts`.',
    'Read `docs/plan.md` first.\n\nWhen `docs/plan.md` is present, it wins.',
    '`docs/drafts/` is only temporary.\n\nThe plan is `docs/drafts/plan.md`.',
    '```\nsrc/\n├── main.ts\n├── api/    # the calls, as in\n│             jobs/ of old\n```',
    '```\napp/\n├── models/\n│   └── user.ts\n└── views/\n```',
  ])('says nothing about: %s', async (text) => {
    expect(await inRule(text, { '.gitignore': 'out/\n' })).toEqual([]);
  });

  it('starts at the folder of a nested rule, and follows links', async () => {
    const files = { 'web/docs/ui.md': '', shared: { symlink: 'docs' } };
    expect(await inRule('See [UI](docs/ui.md) and [all](../shared/guide.md).', files, 'web/AGENTS.md')).toEqual([]);
  });

  it('holds a skill for any project only to its own files', async () => {
    const text = `${SKILL}Routes are in \`src/routes.ts\`. Read [the form](references/form.md).`;
    expect(await inRule(text, {}, '.claude/skills/notes/SKILL.md')).toMatchObject([{ evidence: 'references/form.md' }]);
  });

  it("leaves alone where a skill is to put its script, and what the skill's changelog names", async () => {
    const files = { 'skills/notes/scripts/take-note.sh': '', 'skills/notes/CHANGELOG.md': 'See [it](docs/plan.md).' };
    const text = `${SKILL}In a project it is \`.claude/hooks/take-note.sh\`.`;
    expect(await inRule(text, files, 'skills/notes/SKILL.md')).toEqual([]);
  });

  it('tells a drawn folder once, with all that is drawn below it', async () => {
    const text = '```\nsrc/\n├── main.ts\n├── jobs/\n│   └── mail.ts\n└── api/\n```';
    expect(await inRule(text)).toMatchObject([{ line: 4, endLine: 5 }]);
  });

  it('places a large diagram by its entries when its first line fits nowhere', async () => {
    const folders = ['data', 'domain', 'net', 'store', 'sync', 'ui', 'work'];
    const files = Object.fromEntries(folders.map((name) => [`java/com/shop/${name}/A.kt`, '']));
    const text = ['```', 'app/', ...[...folders, 'cache'].map((name) => `├─ ${name}/`), '```'].join('\n');
    expect(await inRule(text, files)).toMatchObject([{ severity: 'warning', line: 10 }]);
  });

  it("takes the folders in a skill's further page for a framework's", async () => {
    const base = { ...PROJECT, 'skills/web/SKILL.md': SKILL, 'skills/web/layout.md': 'Routes are in `src/api/`.\n' };
    expect(await findingsOf('drift/', without(base, 'src/api/client.ts', 'src/api/errors.ts'), { base })).toEqual([]);
  });

  it.each(['templates', 'Shop.Template'])('leaves the rules of a project template in %s alone', async (folder) => {
    expect(await inRule('See [the plan](docs/plan.md).', {}, `${folder}/app/AGENTS.md`)).toEqual([]);
  });

  it('reads a path with a blank as a whole', async () => {
    const [path, text] = ['Demo App/views/MainView.swift', 'The view is in `Demo App/views/MainView.swift`.'];
    expect(await inRule(text, { [path]: '' })).toEqual([]);
    const kept = { ...PROJECT, 'AGENTS.md': text };
    expect(await findingsOf('drift/', kept, { base: { ...kept, [path]: '' } })).toMatchObject([{ evidence: path }]);
  });

  it('does not take a tree of tests for that of the code', async () => {
    const folders = ['data', 'domain', 'net', 'store', 'sync', 'ui', 'work'];
    const files = { ...Object.fromEntries(folders.map((name) => [`lib/${name}/a.dart`, ''])), 'test/a.dart': '' };
    const text = ['```', 'test/', ...[...folders, 'cache'].map((name) => `├─ ${name}/`), '```'].join('\n');
    expect(await inRule(text, files)).toEqual([]);
  });

  it.each([
    ['src/jobs.ts', 'warning'],
    ['src/jobs.db', 'notice'],
  ])('takes only a module for what a folder became: %s', async (path, severity) => {
    expect(await inRule('Jobs are in `src/jobs/`.', { [path]: '' })).toMatchObject([{ severity }]);
  });

  it('warns of a missing file where the rule plainly maps the project', async () => {
    const map = [...Object.keys(PROJECT), 'src/api/', 'src/routes.ts'].map((path) => `- \`${path}\``).join('\n');
    expect(await inRule(map)).toMatchObject([
      { severity: 'warning', message: '`src/routes.ts` does not exist, although 5 other paths in this file do.' },
    ]);
  });

  it('counts a missing file once, and tells each place that names it', async () => {
    const again = [
      'Read `docs/plan.md`.',
      'Follow `docs/plan.md`.',
      'Check `docs/plan.md`.',
      'Never skip what `docs/plan.md` asks.',
    ];
    const text = ['See `src/main.ts`, `src/api/` and `docs/guide.md`.', ...again].join('\n\n');
    expect((await inRule(text)).map(({ severity }) => severity)).toEqual(again.map(() => 'warning'));
  });

  it('only guesses where a file went', async () => {
    expect(await inRule('See `src/client.ts`.')).toMatchObject([{ repair: { safe: false } }]);
  });

  it('reads a file with a BOM and CRLF alike', async () => {
    const text = '# Layout\n\n```\nsrc/\n  main.ts\n  api/\n  jobs/\n```\n\nSee [it](docs/plan.md) and docs/Guide.md\n';
    const places = async (rule) =>
      (await inRule(rule)).map(({ line, column, fingerprint }) => [line, column, fingerprint]);
    expect(await places(text)).toHaveLength(3);
    expect(await places(`\uFEFF${text.replaceAll('\n', '\r\n')}`)).toEqual(await places(text));
  });
});
