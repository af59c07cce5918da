import type { Area } from '../decision.js';

const TESTS = '(?:the |any )?(?:relevant |unit |existing )?(?:tests|test suites?)';
const SUITE = '(?:the )?(?:(?:full|whole|entire|complete) (?:test )?suite|all (?:the |unit )?tests)';
const RUNNER = '(?:npm|pnpm|yarn|bun|cargo|go|make|just|swift|dotnet) (?:run )?';
const MOMENT = '(?:after|before|when(?:ever)?|to (?:verify|check|confirm|ensure|make sure)|and fix|on every|for every)';
const CHECKED =
  'commit\\w*, push\\w*, finish\\w*, done, complet\\w+, verif\\w+, making, edit\\w*, locally, prs?, submit\\w*, marking, consider\\w*';

export const testing = (): Area => ({
  title: 'Tests and builds',
  variesByPart: false,
  facets: ['language', 'tests'],
  decisions: [
    {
      id: 'test/run',
      question: 'Does the agent run the tests by itself?',
      anchors: 'test pytest',
      isAction: true,
      notAbout: 'directly, watch, parallel, (?:use|via|through) \\S+ (?:run )?test\\S*',
      topic: CHECKED,
      answers: {
        yes: {
          phrases: `^run (?:${TESTS}|${SUITE}|${RUNNER}test|pytest)(?:(?: and |,? )\\S+){0,3}? ${MOMENT}, (?<=always |must )run (?:${TESTS}|${SUITE})$, ^test (?:your changes )?(?:after|before) \\w+`,
          hints: `^run (?:${TESTS}|${SUITE}), ^(?:run )?(?:${RUNNER}test|uv run pytest)(?=.*\\bbefore\\b)`,
          de: { phrases: '(?:führe?|lass) … tests (?:aus|laufen), tests (?:immer )?ausführen' },
        },
        no: {
          bans: `run(?:ning)? ${TESTS}$`,
          phrases: "(?:i|the user|user)(?:'ll| will)? runs? (?:the |all )?tests (?:myself|manually|themselves)",
          de: { bans: 'tests (?:nie |nicht )?(?:unasked )?ausführen' },
        },
      },
      examples: {
        'Run the tests after every change.': 'yes',
        'Do not run tests unless I ask.': 'no',
        'Führe am Ende die Tests aus.': 'yes',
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
        },
        no: {
          bans: `(?:run(?:ning)? )?${SUITE}(?: locally)?$`,
          phrases:
            '^run only (?:the )?(?:\\S+ ){0,2}tests, ^only run (?:the )?(?:relevant|affected|specific|targeted|related) tests',
        },
      },
      examples: {
        'Run the full test suite before you finish.': 'yes',
        'Never run the whole suite.': 'no',
        'Lass immer alle Tests laufen.': 'yes',
      },
      lookAlikes: ['The full suite takes ten minutes.'],
    },
    {
      id: 'test/build',
      question: 'Does the agent run the build by itself?',
      anchors: 'build compil bau',
      isAction: true,
      notAbout: 'docker, images?, directly',
      topic: CHECKED,
      answers: {
        yes: {
          phrases: `^(?:run (?:(?:the|a) build|${RUNNER}build)|(?:re)?build(?: the (?:project|app))?|compile)(?:(?: and |,? )\\S+){0,2}? (?:after|before (?:commit|finish|push)\\w*|to (?:verify|check|confirm)), (?<=always |must )(?:run (?:the build|${RUNNER}build)|build and \\w+)`,
          de: { phrases: 'baue? … (?:nach jeder|am ende)' },
        },
        no: {
          bans: `run(?:ning)? (?:the |a |any )?(?:builds?|build commands?)$, ${RUNNER}build$, (?:build|compile)(?: the (?:project|app))?(?= unasked| or run)`,
        },
      },
      examples: {
        'Run `npm run build` after each change.': 'yes',
        'Never run the build.': 'no',
        'Baue das Projekt nach jeder Änderung.': 'yes',
      },
      lookAlikes: ['Never build queries from strings.'],
    },
    {
      id: 'test/lint',
      question: 'Does the agent run the linter and the formatter by itself?',
      anchors: 'lint format',
      isAction: true,
      notAbout: 'directly',
      topic: CHECKED,
      answers: {
        yes: {
          phrases: `^(?:run (?:(?:the )?(?:lint(?:ers?|ing)?|formatters?)|${RUNNER}(?:lint|format))|lint)(?:(?: and |,? )\\S+){0,3}? (?:after|before), ^fix (?:all )?lint(?:er|ing)? (?:errors|warnings), (?<=always |must )run (?:the linter|lint(?:ers|ing)?|${RUNNER}lint)`,
          hints: `^run (?:the )?lint(?:ers?|ing)?, ^run ${RUNNER}lint`,
          de: { phrases: 'führe? … linter aus' },
        },
        no: {
          bans: `run(?:ning)? (?:the |any )?(?:lint(?:ers?|ing)?|formatters?)(?: scripts| commands)?$, ${RUNNER}lint$`,
        },
      },
      examples: {
        'Run the linter before you finish.': 'yes',
        'Do not run linters or formatters.': 'no',
        'Führe immer den Linter aus.': 'yes',
      },
      lookAlikes: ['Never silence the linter.'],
    },
    {
      id: 'test/lint-scope',
      question: 'Are the linter and the formatter run on the whole project?',
      anchors: 'lint format all',
      about: 'lint\\w*, format\\w*, pre commit',
      topic: CHECKED,
      answers: {
        yes: {
          phrases:
            '^(?:lint|format) (?:the )?(?:whole|entire) (?:project|repo\\w*|codebase), ^(?:auto )?format all code',
          hints: 'pre commit run --all files',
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
    {
      id: 'test/write',
      question: 'Does the agent write tests without being asked?',
      anchors: 'test tdd',
      isAction: true,
      topic: 'new, features?, functionality, behaviou?r, bugs?, fix\\w*, functions?, implement\\w*',
      answers: {
        yes: {
          phrases: `^(?:write|add|include|create)(?: or update| and run|/update)? (?:an? )?(?:unit |failing |regression |comprehensive |corresponding )*tests? (?:for (?:all|every|each|any|new)|first|before|when|with|alongside|as),
            (?<=always |must )(?:write|add|include|have) (?:unit )?tests, (?:features?|changes?|code|functionality|fix(?:es)?) (?:requires?|needs?|should (?:have|include)) (?:unit )?tests, ^(?:follow|use|practi[cs]e) (?:strict )?(?:tdd|test driven), tests must (?:\\S+ )?cover, must be (?:accompanied|covered) by (?:unit )?tests, ^(?:write|add)(?: or update|/update)? (?:unit )?tests(?= and| for| during|(?!.)), ^write a (?:failing )?test that, ^create corresponding tests`,
          things: '(?:strict )?tdd',
          de: { phrases: 'schreibe? (?:immer )?tests für' },
        },
        no: {
          bans: '(?:writ|add|creat|generat)(?:e|ing)? (?:any |new |unit )*tests$, tests unasked',
          de: { bans: 'tests unasked' },
        },
      },
      examples: {
        'Add tests for every new function.': 'yes',
        'Do not write tests unless I ask.': 'no',
        'Schreib immer Tests für neuen Code.': 'yes',
      },
      lookAlikes: ['Do not write tests that depend on the clock.'],
    },
    {
      id: 'test/first',
      question: 'Are tests written before the code?',
      anchors: 'test tdd regressionstest',
      topic: 'new, features?, bugs?, fix\\w*, implement\\w*, development',
      answers: {
        yes: {
          things: '(?:strict |red green )?(?:tdd|test driven development)',
          orders: 'writ(?:e|ing) (?:the |a )?(?:failing |unit )*tests? (?:first|before)',
          de: { phrases: 'schreibe? … \\w*tests?,? (?:zuerst|bevor), \\w*tests? bevor' },
        },
        no: {
          phrases: '^(?:write|add) (?:the )?tests (?:after(?:wards)?|last), ^(?:implement|write the code) first',
          de: { phrases: '(?:fix|code|implementierung) bevor … \\w*tests?' },
        },
      },
      examples: {
        'Write a failing test first.': 'yes',
        'Add the tests afterwards.': 'no',
        'Schreib den Test zuerst.': 'yes',
      },
      lookAlikes: ['Run the tests first.'],
    },
    {
      id: 'test/mock-services',
      question: 'Are outside services mocked in tests?',
      anchors: 'mock stub',
      topic: 'tests?, testing, calls?, purpose',
      answers: {
        yes: {
          phrases: `^(?:mock|stub)(?: out)? (?:all |the |any )?(?:external|third party|network|http|api|outside|dependencies|llm)\\w*, ^use (?:\\S+ ){0,3}mocks?, ^mock (?:everything|only external|(?:the )?\\S+ apis?), external \\S+ (?:should|must) be mocked`,
          de: { phrases: 'externe \\S+ (?:werden )?(?:immer )?(?:gemockt|mocken)' },
        },
        no: {
          bans: '(?:mocks|mocking|mock(?: anything)?|mock (?:modes?|implementations?|data))(?<!> no \\S+)(?= in tests| for testing|$), implement (?:a )?mock(?:s| modes?)',
          de: { bans: 'mocks' },
        },
      },
      examples: { 'Mock external services.': 'yes', 'No mocks.': 'no', 'Verwende keine Mocks.': 'no' },
      lookAlikes: ['Never mock the unit under test.'],
    },
    {
      id: 'test/mock-database',
      question: 'Is the database mocked in tests?',
      anchors: 'mock real gemockt',
      topic: 'tests?, testing, calls?',
      answers: {
        yes: {
          orders: '(?:mock|stub)(?:ing)? (?:the |all )?(?:database|db)s?',
          de: { orders: 'datenbank (?:wird )?(?:immer |nie |nicht )?(?:gemockt|mocken)' },
        },
        no: { things: 'real (?:test )?(?:database|db)s?' },
      },
      examples: {
        'Always mock the database.': 'yes',
        'Test with a real database.': 'no',
        'Die Datenbank wird nie gemockt.': 'no',
      },
      lookAlikes: ['The mock server has no database.'],
    },
    {
      id: 'test/snapshots',
      question: 'Are snapshot tests used?',
      anchors: 'snapshot',
      answers: { yes: 'snapshot test(?:s|ing)?', no: {} },
      examples: {
        'Cover the output with a snapshot test.': 'yes',
        'Avoid snapshot tests.': 'no',
        'Keine Snapshot-Tests.': 'no',
      },
      lookAlikes: ['Take a snapshot of the volume.'],
    },
    {
      id: 'test/coverage',
      question: 'How much of the code do the tests cover?',
      anchors: 'coverage abdeckung testabdeckung',
      about: 'coverage, \\w*abdeckung',
      topic: 'tests?, threshold',
      number: '#(?= ?%| percent| prozent)',
      examples: {
        'Keep coverage above 80%.': 'at least 80',
        'Die Testabdeckung ist mindestens 90 Prozent.': 'at least 90',
      },
      lookAlikes: ['The cache answers 80% of requests.'],
    },
  ],
});
