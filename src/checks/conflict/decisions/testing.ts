import type { Area } from '../decision.js';
import { mentions, NOT, OR_VERB, OTHERS, words, WRITE } from './fragments.js';

const TEST =
  '(?:an? |the |any )?(?:(?:new|unit|integration|failing|regression|comprehensive|corresponding|matching|automated|focused|appropriate),? (?:and )?)*test(?:s| cases?| coverage)?';

export const testing = (): Area => ({
  title: 'Writing tests',
  variesByPart: false,
  facets: ['language', 'tests'],
  decisions: [
    {
      id: 'test/write',
      question: 'Does the agent write tests without being asked?',
      anchors: 'test tdd red',
      isAction: true,
      topic: 'new, features?, functionality, behaviou?r, bugs?, fix\\w*, functions?, implement\\w*, own, default',
      answers: {
        yes: {
          phrases: `^(?:write|add|include|create)(?: or update| and run|/update)? (?:an? )?(?:unit |failing |regression |comprehensive |corresponding )*tests? (?:for (?:all|every|each|any|new)|first|before|when|with|alongside|as),
            (?<=always |must )(?:write|add|include|have) (?:unit )?tests, (?:features?|changes?|code|functionality|fix(?:es)?) (?:requires?|needs?|should (?:have|include)) (?:unit )?tests, ^(?:follow|use|practi[cs]e) (?:strict )?(?:tdd|test driven), tests must (?:\\S+ )?cover, must be (?:accompanied|covered) by (?:unit )?tests, ^(?:write|add)(?: or update|/update)? (?:unit )?tests(?= and| for| during|(?!.)), ^write a (?:failing )?test that, ^create corresponding tests`,
          things: '(?:strict )?tdd',
          de: { phrases: 'schreibe? (?:immer )?tests für' },
          hints: `^(?:writ|add|includ|creat|updat)(?:e|ing)?${OR_VERB} ${words(3)}test(?:s| cases?| coverage)(?= (?!data)|$), ^(?:start by writing|write|add) an? (?:\\S+ )?test(?= that| for| in|$),
            (?:must|should|needs? to) (?:have|include|come with|ship with|add) ${words(3)}test(?:s| coverage|$),
            (?:needs?|requires?|ships? with|comes? with|(?:accompanied|covered) by) ${TEST}$, ^cover … with ${TEST},
            tests (?:are )?(?:required|mandatory|first|come first), tests (?:must|should) (?:\\S+ )?cover,
            (?<!.)tdd, red (?:- )?green (?:- )?refactor,
            ${mentions('tests', 'new|every|each|all', 'add|write|include|needs?|requires?|covered|accompan\\w+', 'code|features?|functions?|functionality|changes?|behaviou?r|fix(?:es)?', `!${NOT}|run|pass`)}`,
        },
        no: {
          bans: `${WRITE}${OR_VERB} ${OTHERS}(?:any |new |unit |automated )*test(?:s| files| cases)$,
            (?<!(?:run|running|execute) (?:\\w+ )?)tests unasked, (?<=tests .{0,60})write them unasked`,
          de: { bans: 'tests unasked' },
        },
      },
      examples: {
        'Add tests for every new function.': 'yes',
        'Do not write tests unless I ask.': 'no',
        'Schreib immer Tests für neuen Code.': 'yes',
        'Each bug fix must come with a regression test.': 'yes',
        'Cover the parser with tests.': 'yes',
        'For every new function, tests are something you need to add.': 'yes',
      },
      lookAlikes: ['Do not run tests without my approval.', 'Do not write tests that depend on the clock.'],
    },
    {
      id: 'test/first',
      question: 'Are tests written before the code?',
      anchors: 'test tdd regressionstest',
      topic: 'new, features?, bugs?, fix\\w*, implement\\w*, development',
      implies: { yes: 'test/write yes, test/run yes' },
      answers: {
        yes: {
          things: '(?:strict |red green )?(?:tdd|test driven development)',
          orders: 'writ(?:e|ing) (?:the |a )?(?:failing |unit )*tests? (?:first|before)',
          de: { phrases: 'schreibe? … \\w*tests?,? (?:zuerst|bevor), \\w*tests? bevor' },
          phrases: `(?<!.)(?:failing )?tests? first`,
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
      anchors: 'mock stub gemockt msw moq real',
      topic: 'tests?, testing, calls?, purpose, unit, real, data, apis?, modes?, instead',
      notAbout: 'mock ?ups?, designs?, mock sparingly',
      answers: {
        yes: {
          phrases: `^(?:mock|stub)(?: out)? (?:all |the |any )?(?:external|third party|network|http|api|outside|dependencies|llm)\\w*, ^use (?:\\S+ ){0,3}mocks?, ^mock (?:everything|only external|(?:the )?\\S+ apis?), external \\S+ (?:should|must) be mocked`,
          de: { phrases: 'externe \\S+ (?:werden )?(?:immer )?(?:gemockt|mocken)' },
          hints: `^mock (?!data|modes?|servers?|files?|implementations?)\\w+, (?<=,\\s)mock (?:all )?external, (?<!.)mocking: use,
            (?:are|is|be|deps|dependencies|services|apis) (?:always |fully )?mocked,
            (?:with|use|using|via|against|\\+) (?:\\S+ )?(?:mock(?:s|ing|ed|ito|k|ery)|msw|moq), (?:vi|jest|unittest)\\.mock\\S*, for mocking,
            ${mentions('mock(?:s|ed|ing)?|stub(?:s|bed)?', 'external|apis?|network|http|services?|dependencies', 'tests?|testing', `!${NOT}|real|only|minimal`)}`,
        },
        no: {
          bans: `(?:mocks|mocking|mock(?: anything)?)(?<!> no \\S+)(?= in tests| for testing|$),
            mock(?:ing)? (?:external|third party) \\w+$,
            (?<=no )mock(?:s|ing)(?= (?:allowed|of any kind|whatsoever))`,
          de: { bans: 'mocks' },
          phrases: `^(?:use|prefer|test (?:with|against)) real (?:\\S+ ){1,4}> no mock\\w*, ^use real (?:\\S+ ){1,4}only(?!.), (?<=always )use real (?:data and real )?(?:apis|services|implementations)`,
        },
      },
      examples: {
        'Mock external services.': 'yes',
        'No mocks.': 'no',
        'Verwende keine Mocks.': 'no',
        'Payment providers are always mocked.': 'yes',
        'Tests talk to the network through stubs.': 'yes',
        'Prefer real services to mocks.': 'no',
      },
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
