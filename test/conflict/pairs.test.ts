import { describe, expect, it } from 'vitest';
import { findingsOf } from '../support/analyze.js';

async function warnings(global: string, project: string) {
  const findings = await findingsOf('conflict/', { 'CLAUDE.md': project }, { home: { '.claude/CLAUDE.md': global } });
  return findings.filter(({ severity }) => severity === 'warning').map(({ message }) => message);
}

describe('rules that cannot both be obeyed', () => {
  it.each([
    ['Never use lodash.', 'Always use lodash.', 'one rules out "lodash"'],
    ['Steer clear of lodash.', 'Reach for lodash for collection helpers.', 'rules out'],
    ['Docstrings are a waste of space. Skip them.', 'All public functions need docstrings.', 'rules out'],
    ["Don't:\n- sign commits", 'Always sign your commits.', 'rules out'],
    ['Leave the version number alone.', 'Bump the version number in every PR.', 'rules out'],
    ['Enable CORS for the API.', 'Disable CORS for the API.', 'rules out'],
    ["Don't use non-null assertions.", 'Non-null assertions are fine.', 'allows it'],
    ['Use pnpm.', 'Run `npm test`.', 'the package manager, "npm" against "pnpm"'],
    ['Table names are plural.', 'Use singular nouns for table names.', 'the number'],
    ['Use Sidekiq for the queue.', 'Use Resque for the queue.', 'for the same job'],
    ['Cache thumbnails for 5 minutes.', 'Cache thumbnails for an hour.', 'cannot both hold'],
    ['Use Python 3.12 or newer.', 'Target Python 3.9.', 'cannot both hold'],
    ['Check with me before deleting branches.', 'Delete merged branches without asking.', 'asked first'],
    ['Favour composition over inheritance.', 'Use inheritance instead of composition.', 'prefers'],
    ['Lint, then test.', 'Run the linter after the tests.', 'opposite orders'],
    ['Commits immer signieren.', 'Signiere Commits nicht.', 'rules out'],
    ['Zeilen sind höchstens 80 Zeichen lang.', 'Die Zeilenlänge beträgt 120 Zeichen.', 'cannot both hold'],
    ['Hol dir vor jedem Push mein Okay.', 'Push without asking.', 'asked first'],
    ['Bilder werden lazy geladen.', 'Never lazy-load images.', 'rules out'],
    ['Tracing must stay off.', 'Turn tracing on in every build.', 'rules out'],
    ['Leave the tags unsigned.', 'Always sign the tags.', 'rules out'],
    ['Hands off the lockfile.', 'Update the lockfile.', 'rules out'],
    ['Never set a memory limit.', 'Always set a memory limit.', 'rules out'],
    ['A job that failed must not be retried.', 'Retry failed jobs.', 'rules out'],
    ['Delete invoices after 2 years.', 'Keep invoices for at least 10 years.', 'cannot both hold'],
    ['Sample audio at 8000 Hz.', 'Sample audio at 16 kHz.', 'cannot both hold'],
    ['Use a batch size of 32 items.', 'The batch size must be 64.', 'cannot both hold'],
    ['Never restart the server without permission.', 'Restart the server rather than asking.', 'asked first'],
    ['Lint first. Only then test.', 'Test before you lint.', 'opposite orders'],
    ['Never merge until you have rebased.', 'Merge before you rebase.', 'opposite orders'],
    ['Schleifen sind Rekursionen vorzuziehen.', 'Prefer recursion over loops.', 'prefers'],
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
    // One word, two things.
    ['Do NOT use `filter` in queries.', 'Implement proper filtering.'],
    ['Never log passwords.', 'Log password reset requests.'],
    ["Don't add branches.", 'Add a branch to the `switch` for each opcode.'],
    ['Use PascalCase for classes.', 'Use CamelCase for classes.'],
  ])('%j and %j', async (global, project) => {
    expect(await warnings(global, project)).toEqual([]);
  });
});

describe('files that are named after a product', () => {
  const rule = (description: string, text: string) =>
    `---\ndescription: ${description}\nalwaysApply: true\n---\n- ${text}\n`;

  it.each([
    ['vue', 'svelte', []],
    ['python', 'ruby', []],
    ['convex', 'medusa', ['notice']],
    ['convex', 'convex-tips', ['warning']],
    ['style', 'naming', ['warning']],
  ])('%s and %s', async (first, second, severities) => {
    const about = (name: string) => `Rules for ${name.toUpperCase()}`;
    const findings = await findingsOf('conflict/', {
      [`.cursor/rules/${first}.mdc`]: rule(about(first), 'Always use decorators.'),
      [`.cursor/rules/${second}.mdc`]: rule(about(second), 'Never use decorators.'),
    });
    expect(findings.map(({ severity }) => severity)).toEqual(severities);
  });
});

it('keeps apart rules whose descriptions differ in one word', async () => {
  const rule = (site: string, text: string) => `---\ndescription: Wenn du die ${site} konfigurierst\n---\n- ${text}\n`;
  const home = { '.snotra/rules/a.md': rule('Live-Seite', 'Signiere Commits nicht.') };
  const findings = await findingsOf(
    'conflict/',
    { '.agents/rules/b.md': rule('Staging-Seite', 'Signiere Commits.') },
    { home },
  );
  expect(findings.map(({ severity }) => severity)).toEqual(['notice']);
});
