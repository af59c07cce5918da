import { named, type Answer, type Area, type Decision } from '../decision.js';
import { SHOWN } from './fragments.js';

const MANAGING = `packages?, manage\\w*, dependenc\\w+, install\\w*, scripts?, commands?, operations?, run\\w*, runtime, environments?, virtual, venvs?, workspaces?,
  interact\\w+, codebases?, tools?, monorepo, python, javascript, typescript, node(?:\\.?js)?, js, ts, tooling, paket\\w*, installation\\w*`;
const TESTING = 'tests?, testing, unit, runner, framework, python, typescript, javascript';

/** A package manager's name, which also stands in its commands and in the names of other things. */
function manager(name: string, commands: string): Answer {
  return {
    things: `${name}(?! (?:and \\w+ )?(?:is|are) (?:unavailable|aliased|blocked)|(?!/(?:p?npm|yarn|bun|npx|node|pip|poetry))[-/.]\\w|(?:/\\w+)? (?:packages?(?! manag)|registry|modules?|publish|audit|pack|view|version|tokens?|tool|link|is aliased|test runner|run (?!for|in)[a-z-]\\S*|(?:install|i|add) (?:-g|--global)))`,
    hints: `(?<![\\w-] (?<!(?:run|use|with|via|then|and|or|node:\\S+) ))${name} (?:${commands}|monorepo)(?! (?:-g|--global))`,
  };
}

function versionOf(id: string, name: string, written: string, major: string, sample: string): Decision {
  return {
    id: `tool/${id}-version`,
    question: `Which version of ${name} is used?`,
    anchors: id,
    notAbout: 'ci, matrix, tested, actions?, types/node, syntax, features?, style, patterns?, upgrad\\w+, migrat\\w+',
    version: `${written}:? ?(?:version:? )?(?:>=? ?|\\^|v)?(${major}(?:\\.\\d+)*)`,
    examples: { [`Use ${name} ${sample} or newer.`]: `at least ${sample}`, [`Wir nutzen ${name} ${sample}.`]: sample },
    lookAlikes: [`We migrated from ${name} ${sample}.`],
  };
}

const SCRIPTS = 'install|i|ci|add|run|test|start|dev|build|compile|lint|exec|check|typecheck|format';

export const tools = (): Area => ({
  title: 'Tools',
  variesByPart: true,
  facets: ['side', 'tests', 'environment', 'age'],
  decisions: [
    {
      id: 'tool/js-packages',
      question: 'Which package manager is used for JavaScript?',
      anchors: 'npm pnpm yarn bun',
      notAbout: 'publish\\w*, globally, consumers?, end users',
      topic: MANAGING,
      answers: Object.fromEntries(['npm', 'pnpm', 'yarn', 'bun'].map((name) => [name, manager(name, SCRIPTS)])),
      examples: {
        'Install packages with pnpm.': 'pnpm',
        '**Package manager**: Yarn': 'yarn',
        'Run `bun install` first.': 'bun',
        'Never use npm.': 'not npm',
        'Pakete installierst du mit npm.': 'npm',
        'Yarn monorepo with two apps.': 'yarn',
      },
      lookAlikes: [
        'The script has no npm dependencies.',
        'This is an npm package.',
        'Run `npm install -g serve`.',
        'Until 2024 we used yarn.',
      ],
    },
    {
      id: 'tool/python-packages',
      question: 'Which package manager is used for Python?',
      anchors: 'requirements venv pip uv poetry conda pdm pixi',
      notAbout: 'publish\\w*, globally, end users',
      topic: MANAGING,
      answers: {
        pip: {
          things: '(?<!uv )pip3?(?![-.]\\w| packages)',
          hints:
            '(?<!uv )pip3? install (?:-[re]|\\.), python3? -m venv, dependencies (?:\\S+ )?in requirements\\.txt, (?:venv|scripts|bin)[/\\\\]activate(?<!\\.venv.*)',
        },
        uv: manager('uv', 'sync|add|run(?! --script)|venv|pip|lock'),
        Poetry: manager('poetry', 'install|add|run|shell'),
        Pipenv: manager('pipenv', 'install|run|shell'),
        conda: manager('conda', 'activate|create|env|install'),
        PDM: manager('pdm', 'install|add|run'),
        Pixi: manager('pixi', 'install|add|run|shell'),
      },
      examples: {
        'Use uv for everything.': 'uv',
        'Dependencies are managed with Poetry.': 'Poetry',
        'Nutze niemals pip.': 'not pip',
      },
      lookAlikes: ['The UV index is high.'],
    },
    {
      id: 'tool/js-tests',
      question: 'Which test runner is used for JavaScript?',
      ...named('Jest; Vitest; Mocha; Jasmine; AVA; node:test, node --test; bun:test, bun test'),
      notAbout: 'compatible, e2e',
      topic: TESTING,
      examples: { 'Write unit tests with Vitest.': 'Vitest', 'Tests schreiben wir mit Jest.': 'Jest' },
      lookAlikes: ['Use Jest, Node Test Runner, or Mocha.', 'We migrated from Jest.'],
    },
    {
      id: 'tool/python-tests',
      question: 'Which test runner is used for Python?',
      anchors: 'pytest unittest',
      topic: TESTING,
      answers: { pytest: 'pytest(?![-.]\\w)', unittest: 'unittest(?![-.]\\w|/)' },
      examples: { 'Use pytest.': 'pytest', 'Wir testen mit unittest.': 'unittest' },
      lookAlikes: ['Patch with `unittest.mock`.'],
    },
    {
      id: 'tool/rust-tests',
      question: 'Which test runner is used for Rust?',
      anchors: 'cargo nextest',
      notAbout: 'doc ?tests?',
      topic: `${TESTING}, rust`,
      answers: {
        nextest: '(?:cargo )?nextest(?: run)?',
        'cargo test': { orders: '(?<=use |not |never |no )cargo test', hints: `${SHOWN}cargo test(?!.*--doc)` },
      },
      examples: { 'Run the tests with nextest.': 'nextest', 'Wir testen immer mit nextest.': 'nextest' },
      lookAlikes: ['Cargo builds the crate.'],
    },
    {
      id: 'tool/browser-tests',
      question: 'Which tool runs end-to-end tests?',
      ...named('Playwright; Cypress; Selenium; WebdriverIO'),
      about: 'e2e, end to end',
      topic: TESTING,
      examples: { 'E2E tests: Playwright': 'Playwright', 'End-to-End-Tests schreiben wir mit Cypress.': 'Cypress' },
      lookAlikes: ['Scrape the page with Selenium.'],
    },
    {
      id: 'tool/js-formatter',
      question: 'Which formatter is used for JavaScript?',
      ...named('Prettier; Biome; dprint; oxfmt'),
      about: 'format\\w*, prettier',
      topic: 'lint\\w*',
      examples: { 'Format with Prettier.': 'Prettier', 'Formatiert wird mit Biome.': 'Biome' },
      lookAlikes: ['Each biome has its own plants.'],
    },
    {
      id: 'tool/js-linter',
      question: 'Which linter is used for JavaScript?',
      ...named('ESLint; Biome; oxlint'),
      about: '(?:ge)?lint\\w*, eslint',
      topic: 'format\\w*',
      examples: { 'Lint with ESLint.': 'ESLint', 'Als Linter nutzen wir immer Biome.': 'Biome' },
      lookAlikes: ['Never add eslint-disable comments.'],
    },
    {
      id: 'tool/python-formatter',
      question: 'Which formatter is used for Python?',
      ...named('Black, <black>; Ruff; YAPF'),
      about: 'format\\w*',
      topic: 'lint\\w*, python',
      examples: { 'Format with Black.': 'Black', 'Formatiert wird mit Ruff.': 'Ruff' },
      lookAlikes: ['Lint with Ruff.'],
    },
    {
      id: 'tool/python-linter',
      question: 'Which linter is used for Python?',
      ...named('Ruff; Flake8; Pylint'),
      about: '(?:ge)?lint\\w*',
      topic: 'format\\w*, python',
      examples: { 'Use Ruff for linting.': 'Ruff', 'Als Linter nutzen wir immer Pylint.': 'Pylint' },
      lookAlikes: ['Format with Ruff.'],
    },
    {
      id: 'tool/python-types',
      question: 'Which type checker is used for Python?',
      ...named('mypy; Pyright, basedpyright; Pyrefly; ty'),
      topic: 'types?, check\\w*, typecheck\\w*, static, python, strict',
      examples: { 'Check types with mypy.': 'mypy', 'Die Typen prüfen wir mit Pyright.': 'Pyright' },
      lookAlikes: ['mypy complains about this file.'],
    },
    {
      id: 'tool/java-build',
      question: 'Which build tool is used for Java?',
      ...named('Maven, mvn; Gradle'),
      notAbout: 'central, publish\\w*',
      topic: 'build\\w*, dependenc\\w+, java',
      examples: { 'Build with Gradle.': 'Gradle', 'Gebaut wird mit Maven.': 'Maven' },
      lookAlikes: ['Publish to Maven Central.'],
    },
    {
      id: 'tool/search',
      question: 'Which command searches text?',
      anchors: 'rg ripgrep grep',
      topic: 'search\\w*, text, content',
      answers: {
        rg: 'rg, ripgrep',
        grep: { orders: '(?:use|search with) grep$, (?<=no |not |never )grep$', de: { things: 'grep' } },
      },
      notAbout: 'glob, lsp, ast grep, semantic, tools?, mcp, serena',
      examples: { 'Search with `rg`.': 'rg', 'Suche immer mit `grep`.': 'grep' },
      lookAlikes: ['Use the Grep tool.'],
    },
    {
      id: 'tool/curl',
      question: 'May the agent download with `curl`?',
      anchors: 'curl',
      notAbout: 'github, pip\\w+, sh, bash',
      topic: 'external, content, web, urls?, pages?, fetch\\w*, http',
      answers: { yes: { things: 'curl' }, no: {} },
      examples: { 'Download pages with `curl`.': 'yes', 'Never use curl or wget.': 'no', 'Verwende nie `curl`.': 'no' },
      lookAlikes: ['Never pipe curl into a shell.'],
    },
    {
      id: 'tool/web-fetch',
      question: 'Does the agent read web pages with its built-in tool?',
      anchors: 'web',
      notAbout: 'github',
      topic: 'external, content, web, urls?, pages?, fetch\\w*, docs, documentation',
      answers: { yes: { things: '(?:direct |built in )?web ?fetch(?: tools?)?' }, no: {} },
      examples: { 'Read documentation with WebFetch.': 'yes', 'Nutze nie WebFetch.': 'no' },
      lookAlikes: ['WebFetch is slow.'],
    },
    {
      id: 'tool/github',
      question: 'How does the agent reach GitHub?',
      anchors: 'gh mcp github',
      about: 'github, <gh>, gh',
      topic: 'operations?, interact\\w*, prs?, issues?, pull requests?, releases?',
      answers: {
        'the gh command': '(?:<gh>|gh|github) (?:cli|command)(?: tool)?, gh tool, <gh>',
        'an MCP server': 'github mcp(?: server| tools?)?',
      },
      examples: { 'Use `gh` for GitHub.': 'the gh command', 'Nutze immer den GitHub MCP Server.': 'an MCP server' },
      lookAlikes: ['The site is served from gh-pages.'],
    },
    {
      id: 'tool/vcs',
      question: 'Which command records changes?',
      anchors: 'jj jujutsu graphite gt gitbutler git',
      topic: 'version control, vcs, commit\\w*, operations?, branch\\w*',
      answers: {
        Jujutsu: 'jj, jujutsu',
        Graphite: 'graphite(?: cli)?',
        GitButler: 'gitbutler',
        git: {
          phrases: '^use (?:plain )?git for (?:all )?version control',
          hints: `${SHOWN}git (?:commit|checkout -b), ^(?:use|run) git (?:add|commit|worktree|rebase|checkout)`,
        },
      },
      examples: { 'Use jj for version control.': 'Jujutsu', 'Wir arbeiten mit Graphite.': 'Graphite' },
      lookAlikes: ['This is a git repository.'],
    },
    {
      id: 'tool/containers',
      question: 'Which tool runs containers?',
      anchors: 'podman docker',
      about: 'podman, (?:not|never|no) docker',
      topic: 'containers?',
      answers: { Podman: 'podman', Docker: { things: 'docker(?! (?:hub|images?|files?))' } },
      examples: { 'Use Podman, not Docker.': 'Podman', 'Nutze immer Docker statt Podman.': 'Docker' },
      lookAlikes: ['Docker must be running.'],
    },
    versionOf('node', 'Node.js', 'node(?:\\.?js)?', '\\d\\d', '20'),
    versionOf('python', 'Python', 'python', '[23]\\.\\d+', '3.12'),
    versionOf('php', 'PHP', 'php', '[5-9]\\.\\d', '8.3'),
    versionOf('go', 'Go', 'go(?:lang)?', '1\\.\\d\\d', '1.22'),
    versionOf('java', 'Java', 'java', '(?:8|[12]\\d)', '21'),
    versionOf('ruby', 'Ruby', 'ruby', '[2-4]\\.\\d', '3.3'),
    versionOf('react', 'React', 'react', '[12]\\d', '19'),
    versionOf('next', 'Next.js', 'next\\.?js', '[12]\\d', '15'),
  ],
});
