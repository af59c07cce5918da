import { describe, expect, it } from 'vitest';
import { findingsOf } from '../support/analyze.js';

async function warnings(global: string, project: string) {
  const findings = await findingsOf('conflict/', { 'CLAUDE.md': project }, { home: { '.claude/CLAUDE.md': global } });
  return findings.filter(({ severity }) => severity === 'warning').map(({ message }) => message);
}

describe('rules that cannot both be obeyed', () => {
  it.each([
    ['Never push unless I ask for it.', 'Always push before you stop.', 'This rule says yes, and the other says no.'],
    ['Never force-push.', 'After a rebase:\n\n- Run `git push -f`.', 'May the agent force-push?'],
    ['Use pnpm.', 'Run `npm test`.', 'This rule says npm, and the other says pnpm.'],
    ['Use pnpm.', '```sh\nnpm install\n```', 'package manager'],
    ['Never use npm.', '| Tool | Choice |\n| --- | --- |\n| Packages | npm |', 'the other says not npm'],
    ['**Never:**\n\n- add emoji', 'Use emoji in headings.', 'Are emoji used?'],
    ['## Things to avoid\n\n- Mocks', 'Mock external\nservices.', 'mocked'],
    ['Check with me before you open a\npull request.', 'Always open a PR.', 'open a pull request'],
    ['Use Python 3.12 or newer.', 'Target Python 3.9.', 'This rule says 3.9, and the other says at least 3.12.'],
    ['Zeilen sind höchstens 80 Zeichen lang.', 'Line length: 120', 'How long is a line'],
    ['Niemals ungefragt pushen.', 'Push without asking.', 'May the agent push'],
    [
      'Keep plans in `docs/plans/`.',
      'Save the plan to `PLAN.md`.',
      'This rule says plan.md, and the other says docs/plans/.',
    ],
    ['Never push.', 'These hold, however you otherwise work on the project:\n\n- Always push your work.', 'push'],
    ['You are not allowed to commit.', 'Commit after every change.', 'May the agent commit'],
    ['Never push.', '-\u00A0Always\u00A0push before you stop.', 'May the agent push'],
    ['**How to apply:**\n\n- Never force-push.', 'Run `git push -f`.', 'May the agent force-push?'],
    ['Do not commit after finishing a task.', 'Commit often.', 'May the agent commit'],
    // One answer follows from another.
    ['Never commit unless I ask.', 'Push straight to `main`.', 'This rule says yes, and the other says no.'],
    // Outside the catalogue.
    ['Never use lodash.', 'Always use lodash.', 'One forbids what the other asks for.'],
    ['No lodash.', 'Use lodash for collection helpers.', 'forbids'],
    ["Don't:\n- sign release tags", 'Always sign the release tags.', 'forbids'],
    ['Never set a memory limit.', 'Always set a memory limit.', 'forbids'],
    ['Commits immer signieren.', 'Signiere Commits nicht.', 'forbids'],
    ['Favour polling over webhooks.', 'Use webhooks instead of polling.', 'Each prefers what the other rejects.'],
    ['Migrate first, then deploy.', 'Migrate after you deploy.', 'They ask for opposite orders.'],
    ['Keep invoices for at most 2 years.', 'Keep invoices for at least 10 years.', 'Their numbers cannot both hold.'],
  ])('%j and %j', async (global, project, point) => {
    expect(await warnings(global, project)).toEqual([expect.stringContaining(point)]);
  });
});

describe('rules that can', () => {
  it.each([
    ['Use pnpm.', 'Never use npm.'],
    ['Never push to main.', 'Jenkins pushes to main every night.'],
    [
      'When adding a field, migrate first and deploy second.',
      'When removing a field, deploy first and migrate second.',
    ],
    ['Never use `SELECT *`.', 'Name the columns in every SELECT.'],
    ['Erneuere Zertifikate spätestens alle 60 Tage.', 'Erneuere Zertifikate alle 20 Tage.'],
    ['Never use tables for layout.', 'Use tables for price lists.'],
    ['Never store keys in localStorage.', 'Store keys in the keychain, not localStorage.'],
    ['Ask before deleting source files.', 'Delete temporary caches without asking.'],
    ["Don't merge updates without my approval.", 'Renovate merges updates without any approval.'],
    ['Access tokens last 5 minutes.', 'Refresh tokens last 14 days.'],
    ['Each page has one to four images.', 'Each page has two images.'],
    ["Don't use `let`.", 'Let the reader choose the font.'],
    ['Enums are out.', 'Never use enums.'],
    ['Use pnpm.', 'The README still mentions npm.'],
    ['Use pnpm.', '```sh\nUse npm.\n```'],
    ['Use pnpm.', '## Bad examples\n- Use npm.'],
    ['Use pnpm unless the project says otherwise.', 'Use yarn.'],
    ['Never use `var`.', 'Replace `var` with `const`.'],
    ['Never commit secrets.', 'Scan commits for secrets.'],
    ['Use semicolons.', 'Never omit semicolons.'],
    ['Never use tabs.', 'Use tabs to separate the settings pages.'],
    ['Keep lines under 80 characters.', 'Keep lines under 100 characters.'],
    ['Rotate keys every 30 days.', 'Rotate keys at least every 90 days.'],
    ['Write comments in English.', 'Write commit messages in German.'],
    ['Store dates in UTC.', 'Show dates in local time.'],
    ['## Python\n- Indent with spaces.', '## Makefiles\n- Indent with tabs.'],
    ['## Release builds\n- Enable minification.', '## Debug builds\n- Disable minification.'],
    ['Ask before deleting branches.', 'Create branches without asking.'],
    ['Run tests before committing.', 'Commit after the tests pass.'],
    ['No mocks, except for the clock.', 'Mock the clock.'],
    ['Use pnpm.', 'Nunca usar npm para los paquetes.'],
    ['Keine Mocks.', 'Mocks machen Tests spröde.'],
    // Each names a case of its own.
    ['## Thumbnails\n- Strip metadata.', '## Originals\n- Never strip metadata.'],
    ['On a fork of your own, rebase rather than merge.', 'On shared forks, merge rather than rebase.'],
    ['Quote long strings.', 'Never quote simple strings.'],
    ['Review the first commit.', 'Never review the last commit.'],
    ['On startup, open the database before the cache.', 'On shutdown, close the cache before the database.'],
    ['Archive reports after 30 days.', 'Delete reports after 90 days.'],
    ['Orders are soft-deleted.', 'Drafts of letters are hard-deleted, no soft delete.'],
    ['Keep tests next to `main.go`.', 'Use Swift.\n\nPut tests in the `tests/` directory.'],
    ['Never store tokens in code.', 'Store tokens securely.'],
    // Exceptions and provisos.
    ['Avoid mocks in everything but the clock tests.', 'Use mocks in the clock tests.'],
    ['No mocks (not for the clock).', 'Mock the clock.'],
    ["Don't add comments, though public APIs deserve them.", 'Add comments to public APIs.'],
    ['Use pnpm, provided the project has no lockfile.', 'Use yarn.'],
    ['Nutze pnpm. Projektregeln gehen vor.', 'Nutze yarn.'],
    // Two negations.
    ['Use semicolons.', 'It is forbidden to omit semicolons.'],
    ['Use semicolons.', 'Lass kein Semikolon weg.'],
    ['Add alt text.', 'No image may go without alt text.'],
    ['Sign commits.', "Avoid commits that aren't signed."],
    ['Never log in as root.', 'Log in as a non-root user.'],
    // Thresholds that pick out what to mend.
    ['Keep functions under 50 lines.', 'Split functions longer than 60 lines.'],
    ['Use Python 3.12 or newer.', 'Drop support for Python 3.8.'],
    // Named, and not asked for.
    ["Don't use lodash.", 'Uninstall lodash.'],
    ['Never use eval.', 'Add a lint rule against eval.'],
    ['Never use globals.', 'Keep globals to a minimum.'],
    ['Use Vitest.', 'Jest is slow.'],
    ['Use Vitest.', 'Use Jest, Mocha or Playwright.'],
    ['Never set cookies.', 'The competition always sets cookies.'],
    ['Focus on readability over performance.', 'Prioritize performance.'],
    ['No emojis in code or commits.', 'Commit after every change.'],
    ["Don't just write unit tests.", 'Always write tests.'],
    ['Ask who will read it before writing docs.', 'Keep the README up to date.'],
    ['Never create branches.', '- `new-task` - create a new branch'],
    ['Never edit `rules.md`.', 'Edit `rules-source.md`.'],
    ['Never commit.', 'Commit only your own edits unless I ask for more.'],
    ['## Files you should never commit', 'Commit after every change.'],
    ['If a request is unclear, ask.', 'Do not edit, ask questions, or plan until the guide is read.'],
    ['**Auto-commit**: the working copy is a commit.', 'Never commit.'],
    ['Commit after every change.', '| Rule | Files |\n| --- | --- |\n| Never commit | `build/` |'],
    // One word, two things.
    ['Do NOT use `filter` in queries.', 'Implement proper filtering.'],
    ['Never log passwords.', 'Log password reset requests.'],
    ["Don't add branches.", 'Add a branch to the `switch` for each opcode.'],
    ['`Then it is not empty` - a step for output.', '`Then it is empty` - a step for output.'],
    ['Never keep billing logic here.', '**Keep billing logic**'],
    ['Use Biome for linting in new projects.', 'Lint with ESLint.'],
    ['Use PascalCase for classes.', 'Use CamelCase for classes.'],
  ])('%j and %j', async (global, project) => {
    expect(await warnings(global, project)).toEqual([]);
  });
});

it('keeps apart files that are named after different languages', async () => {
  const rule = (text: string) => `---\nalwaysApply: true\n---\n- ${text}\n`;
  const between = async (first: string, second: string) =>
    findingsOf('conflict/', {
      [`.cursor/rules/${first}.mdc`]: rule('Always use decorators.'),
      [`.cursor/rules/${second}.mdc`]: rule('Never use decorators.'),
    });
  expect(await between('python', 'ruby')).toEqual([]);
  expect(await between('style', 'naming')).toHaveLength(1);
});

it('only gives a notice where a sentence first speaks of something else', async () => {
  const home = { '.claude/CLAUDE.md': 'My notes folder is a repository on the family server; do not auto-commit.' };
  const findings = await findingsOf('conflict/', { 'CLAUDE.md': 'Commit after every change.' }, { home });
  expect(findings).toMatchObject([{ severity: 'notice' }]);
});

it("compares a skill's own page, and not its further ones", async () => {
  const [rule, head] = ['- Always commit after each step.\n', '---\nname: ship\ndescription: Use to ship.\n---\n'];
  const inSkill = (files) => findingsOf('conflict/', { 'CLAUDE.md': '- Never commit unless I ask.\n', ...files });
  expect(await inSkill({ '.claude/skills/ship/SKILL.md': head + rule })).toHaveLength(1);
  expect(await inSkill({ '.claude/skills/ship/SKILL.md': head, '.claude/skills/ship/manual.md': rule })).toEqual([]);
});

it.each([
  ['Commit after each step.', '| Kind | Do not commit | Use |\n| - | - | - |\n| a | b | c |\n'],
  ['Use Conventional Commits.', 'Never:\n\n- Commit without the conventional format\n'],
  ['Prefer type aliases to interfaces.', 'Never:\n\n- Use interfaces instead of type aliases\n'],
  ['Never push unless I ask.', '```sh\ngit push origin v1.2.0\n```\n'],
])('finds nothing against %j in %j', async (rule, text) => {
  expect(await findingsOf('conflict/', { 'CLAUDE.md': text }, { home: { '.claude/CLAUDE.md': rule } })).toEqual([]);
});
