import type { Area } from '../decision.js';
import { OTHERS, RUN, RUNNER, USER, USER_WILL, words } from './fragments.js';

const TESTS = `(?:the |any )?(?:project(?:'s)? |specific |targeted |failing |build/|lint/|relevant |related |affected |applicable |unit |existing )*(?:tests|(?<=the |failing |/)test|test (?:suites?|scripts?|commands?))`;
const SUITE = '(?:the )?(?:(?:full|whole|entire|complete) (?:\\S+ ){0,3}suite|all (?:the |unit )?tests)';
const MOMENT = '(?:after|before|when(?:ever)?|to (?:verify|check|confirm|ensure|make sure)|and fix|on every|for every)';
const CHECKED =
  'implement\\w*, modify\\w*, commit\\w*, push\\w*, finish\\w*, done, complet\\w+, verif\\w+, making, edit\\w*, locally, prs?, submit\\w*, marking, consider\\w*';
const BY_ITSELF =
  '(?: (?:scripts?|commands?|steps?|checks?))?(?:$|(?= (?:locally|manually|during|unless (?:\\w+ly )?necessary|to (?:verify|check)|after (?:making|editing|changes|each|every))))';
const LINT = `(?:the |any |all )?(?:project(?:'s)? )?(?:existing )?(?:lint(?:ers?|ing)?|formatters?|eslint|prettier|rubocop|ruff|(?:cargo )?clippy|golangci lint)`;
const LINT_FAULTS = `(?:all |any |the |new )*${OTHERS}(?:es)?lint(?:er|ing)?(?: (?:errors|warnings|issues|problems|violations)|$)`;
const TEST_TOOL = `(?:${RUNNER}test|(?:uv run )?pytest|rspec|phpunit)`;
const CHECKS = `(?:(?:quality|ci|local|relevant|appropriate|all|the|these|full|project's) (?:checks?|gates?)|${RUNNER}(?:check|verify|validate|ci|qa|quality|precommit)(?![:-]))`;
const PASS = `${words(2)}(?:pass(?:es|ing)?|green|clean|succeeds?)`;
const ANY_CHECKS = `${RUN} (?:any |other )+(?:shell |terminal )?commands$, ${RUN} (?:any |the )?(?:quality |verification |validation )(?:checks|commands|steps)$`;

/** The ways to ask for a check: to run it, to verify with it, or to need it to pass. A project's checks as a whole take it in. */
function demanded(check: string): string {
  const any = `(?:${check}|${CHECKS})`;
  return `^${RUN} (?!(?:with|as|one|a single) )${words(6)}(?:\\S+/)?${any},
    ^(?:verify|validate|check|test(?! files)) ${words(4)}(?:with|using|by running) ${words(4)}(?:\\S+/)?${any},
    ^(?:ensure|make sure|verify|confirm|keep|leave) (?:that )?${words(5)}(?:${any} ${words(2)}${PASS}|pass(?:es)? ${words(3)}${any}),
    ${any} ${words(3)}(?:must|should|ha(?:s|ve) to|needs? to) ${PASS}, (?:must|should) (?:pass|leave) ${words(4)}${any},
    (?<!.)(?:all )?${any} pass(?:es|ing)?, ${any} before (?:\\w+ )?(?:commit|push)\\w*,
    (?:only|not|isn't) ${words(3)}(?:done|complete|finished) (?:until|when|once) ${words(3)}${any}`;
}

export const checks = (): Area => ({
  title: 'Running tests and builds',
  variesByPart: false,
  facets: ['language', 'tests'],
  decisions: [
    {
      id: 'test/run',
      question: 'Does the agent run the tests by itself?',
      anchors: 'test pytest rspec vitest jest check gate verify command validat quality ci phpunit suite',
      isAction: true,
      notAbout:
        'directly, watch, parallel, (?:use|via|through) \\S+ (?:run )?test\\S*, (?:never|not) (?:\\S+ ){1,3}(?:full|whole|entire), hooks? runs?',
      topic: CHECKED,
      answers: {
        yes: {
          phrases: `^run (?:${TESTS}|${SUITE}|${RUNNER}test|pytest)(?:(?: and |,? )\\S+){0,3}? ${MOMENT}, (?<=always |must )run (?:${TESTS}|${SUITE})$, ^test (?:your changes )?(?:after|before) \\w+`,
          hints: `${demanded(`(?:tests?(?! (?:server|data|files?|scripts? with|environment))|suite|pytest|rspec|phpunit)`)},
            ${RUNNER}test(?=.*\\bbefore\\b), ^test (?:your |all |the )?(?:changes|code|everything|thoroughly), ^build and test`,
          de: { phrases: '(?:führe?|lass) … tests (?:aus|laufen), tests (?:immer )?ausführen' },
        },
        no: {
          bans: `${RUN} ${OTHERS}(?:${TESTS}|test(?=,|/| or| and))${BY_ITSELF}, ${RUN} ${TEST_TOOL}(?= unasked|(?!.)),
            test (?:the (?:project|app|code)|(?:your |the )?changes)$, ${ANY_CHECKS}`,
          phrases: `${USER_WILL} runs? (?:the |all )?tests (?:myself|manually|themselves),
            ^(?:let|ask) ${USER} (?:to )?(?:run (?:the )?tests|test),
            ^leave (?:testing|running (?:the )?tests) to ${USER},
            tests (?:are|will be) run (?:manually|by ${USER}),
            (?:i'll|i will) run (?:the )?tests`,
          de: { bans: 'tests (?:nie |nicht )?(?:unasked )?ausführen' },
        },
      },
      examples: {
        'Run the tests after every change.': 'yes',
        'Do not run tests unless I ask.': 'no',
        'Führe am Ende die Tests aus.': 'yes',
        'All tests must pass.': 'yes',
        'Do not execute the build, lint or test scripts.': 'no',
        'Check your work with `go test ./...`.': 'yes',
        'A task is not done until the suite is green.': 'yes',
        'Run `make ci` before you hand over.': 'yes',
        'Do not run any shell commands.': 'no',
        'The tests are run by the user.': 'no',
        'Never run `npm test` yourself.': 'no',
        'Follow TDD.': 'yes',
      },
      lookAlikes: ['Never run tests against production.', 'CI runs the tests.'],
    },
    {
      id: 'test/full-suite',
      question: 'Does the agent run the whole test suite?',
      anchors: 'test suite',
      isAction: true,
      topic: CHECKED,
      answers: {
        yes: {
          phrases: `^run ${SUITE}(?: \\S+){0,3}? ${MOMENT}, (?<=always |must )run ${SUITE}`,
          de: { phrases: 'immer (?:alle tests|die (?:ganze|gesamte) testsuite)' },
          hints: `^${RUN} ${SUITE},
            (?:full|whole|entire|complete) (?:test )?suite (?:must|should) pass,
            (?<=always |must )run ${TEST_TOOL}(?: tests/| \\./\\.\\.\\.)?(?: -\\w+)*(?:$|(?= before))`,
        },
        no: {
          bans: `(?:run(?:ning)? )?${SUITE}(?: locally| at once)?$,
            (?<=> no )broad test suites`,
          phrases:
            '^run only (?:the )?(?:\\S+ ){0,2}tests?, ^only run (?:the )?(?:\\S+ ){0,2}tests? (?:for|that|you|related|relevant|affected), ^only run (?:the )?(?:relevant|affected|specific|targeted|related) tests',
        },
      },
      examples: {
        'Run the full test suite before you finish.': 'yes',
        'Never run the whole suite.': 'no',
        'Lass immer alle Tests laufen.': 'yes',
        'Always run `npm test`.': 'yes',
        'Only run the tests for your change.': 'no',
      },
      lookAlikes: ['The full suite takes ten minutes.'],
    },
    {
      id: 'test/build',
      question: 'Does the agent run the build by itself?',
      anchors: 'build compil bau xcodebuild command',
      isAction: true,
      notAbout: 'docker, images?, directly',
      topic: CHECKED,
      answers: {
        yes: {
          phrases: `^(?:run (?:(?:the|a) build|${RUNNER}build)|(?:re)?build(?: the (?:project|app))?|compile)(?:(?: and |,? )\\S+){0,2}? (?:after|before (?:commit|finish|push)\\w*|to (?:verify|check|confirm)), (?<=always |must )(?:run (?:the build|${RUNNER}build)|build and \\w+)`,
          de: { phrases: 'baue? … (?:nach jeder|am ende)' },
          hints: `^${RUN} (?!as)${words(6)}(?:${RUNNER}(?:build|compile)|(?:the |a )?build$), ^build the (?:project|app|solution)$,
            ^(?:ensure|make sure|verify|confirm) (?:that )?${words(3)}(?:builds|compiles|build (?:passes|succeeds)),
            must (?:build|compile)$, build (?:must|should) ${PASS}`,
        },
        no: {
          bans: `run(?:ning)? (?:the |a |any )?(?:builds?|build commands?)$, (?<![,-]\\snot )${RUNNER}build$,
            (?:build|compile)(?: the (?:project|app))?(?= unasked| or run), (?:build|compile) the (?:project|app|code)$,
            ${RUN} ${OTHERS}(?:the |a |any )?builds?${BY_ITSELF},
            (?:re)?build(?: the (?:project|app))?(?= unasked| after (?:each|every|making)),
            (?:${RUN} )?xcodebuild$, (?<=never |not |n't )(?:build|compile)(?!.), ${RUN} (?:any |other )+(?:shell |terminal )?commands$`,
        },
      },
      examples: {
        'Run `npm run build` after each change.': 'yes',
        'Never run the build.': 'no',
        'Baue das Projekt nach jeder Änderung.': 'yes',
        'The build must succeed.': 'yes',
        'Do not compile.': 'no',
      },
      lookAlikes: ['Never build queries from strings.'],
    },
    {
      id: 'test/lint',
      question: 'Does the agent run the linter and the formatter by itself?',
      anchors:
        'lint format eslint prettier rubocop ruff clippy golangci check gate precommit pre command quality verify fmt',
      isAction: true,
      notAbout: 'directly',
      topic: CHECKED,
      answers: {
        yes: {
          phrases: `^(?:run (?:(?:the )?(?:lint(?:ers?|ing)?|formatters?)|${RUNNER}(?:lint|format))|lint)(?:(?: and |,? )\\S+){0,3}? (?:after|before), ^fix (?:all )?lint(?:er|ing)? (?:errors|warnings), (?<=always |must )run (?:the linter|lint(?:ers|ing)?|${RUNNER}lint)`,
          hints: demanded(`(?:${LINT}|${RUNNER}(?:format|fmt)|pre commit(?= run| hooks))`),
          de: { phrases: 'führe? … linter aus' },
        },
        no: {
          bans: `${RUN} ${OTHERS}(?:the |any )?(?:lint(?:ers?|ing)?|formatters?)${BY_ITSELF},
            ${RUNNER}lint$,
            ${ANY_CHECKS}`,
        },
      },
      examples: {
        'Run the linter before you finish.': 'yes',
        'Do not run linters or formatters.': 'no',
        'Führe immer den Linter aus.': 'yes',
        'Make sure the linter is clean.': 'yes',
        'Do not run quality checks.': 'no',
      },
      lookAlikes: ['Never silence the linter.'],
    },
    {
      id: 'test/fix-lint',
      question: 'Does the agent mend what the linter reports?',
      anchors: 'lint eslint',
      isAction: true,
      notAbout: 'unrelated, pre ?existing, disabl\\w+, suppress\\w*',
      topic: CHECKED,
      answers: {
        yes: {
          orders: `(?:(?:try|attempt) to )?(?:fix|resolv|address)(?:e|ing)? ${LINT_FAULTS}`,
          hints: `must pass ${OTHERS}(?:${RUNNER})?${LINT}, ${LINT} (?:must|should) (?:pass|be clean)`,
          de: { orders: 'behebe? … lint\\w*' },
        },
        no: {},
      },
      examples: {
        'Resolve all lint warnings.': 'yes',
        'Do not fix lint errors unless I ask.': 'no',
        'Behebe immer die Linter-Fehler.': 'yes',
      },
      lookAlikes: ['Never fix lint errors by disabling the rule.'],
    },
    {
      id: 'test/lint-scope',
      question: 'Are the linter and the formatter run on the whole project?',
      anchors: 'lint format all clippy',
      about: 'lint\\w*, format\\w*, pre commit, fmt, clippy',
      topic: CHECKED,
      answers: {
        yes: {
          phrases:
            '^(?:lint|format) (?:the )?(?:whole|entire) (?:project|repo\\w*|codebase), ^(?:auto )?format all code',
          hints: 'pre commit run --all files, cargo (?:fmt --all|clippy (?:\\S+ ){0,2}--workspace)',
        },
        no: {
          phrases:
            '(?:only (?:on |to )?|scoped to )(?:the )?(?:files you (?:changed|touched|edited|modified)|(?:changed|modified|touched) files)',
          de: { phrases: 'nur (?:die )?geänderten? dateien' },
        },
      },
      examples: {
        'Format the whole project.': 'yes',
        'Run the formatter only on changed files.': 'no',
        'Formatiere nur die geänderten Dateien.': 'no',
      },
      lookAlikes: ['Stage only the files you changed.'],
    },
  ],
});
