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
  ])('%j and %j', async (global, project, point) => {
    expect(await warnings(global, project)).toEqual([expect.stringContaining(point)]);
  });
});

describe('rules that can', () => {
  it.each([
    ['Use pnpm.', 'Never use npm.'],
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
  ])('%j and %j', async (global, project) => {
    expect(await warnings(global, project)).toEqual([]);
  });
});
