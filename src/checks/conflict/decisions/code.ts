import type { Area } from '../decision.js';

const STYLE = '(?:style|patterns?|conventions?|formatting)';

export const code = (): Area => ({
  title: 'Code',
  variesByPart: true,
  facets: ['language', 'code', 'side', 'age'],
  decisions: [
    {
      id: 'code/match-existing',
      question: 'Does new code follow the old code around it, even where that breaks a convention?',
      anchors: 'surround existing legacy old bestehend',
      answers: {
        yes: {
          phrases: `^(?:match|follow) … (?:surrounding|existing) … even (?:if|when)[^;]*`,
          de: { phrases: 'bestehenden stil … auch wenn' },
        },
        no: {
          bans: `(?:follow|copy|imitate|match|mimic) (?:that |those |(?:the )?(?:existing |legacy |old |surrounding )+)(?:code )?${STYLE}(?: for new \\w+)?`,
        },
      },
      examples: {
        'Follow the surrounding style even if you dislike it.': 'yes',
        'Do not copy the legacy patterns.': 'no',
        'Folge dem bestehenden Stil, auch wenn er alt ist.': 'yes',
      },
      lookAlikes: ['Follow the existing patterns.'],
    },

    {
      id: 'code/typescript',
      question: 'Is new code written in TypeScript or in plain JavaScript?',
      anchors: 'typescript vanilla plain',
      topic: 'new',
      answers: {
        TypeScript: {
          phrases:
            '(?<=^|use |prefer )typescript(?= > no (?:plain )?(?:javascript|js)), typescript only, (?<=always )use typescript$',
          de: { phrases: '(?:immer|nur) typescript' },
        },
        JavaScript: {
          things: '(?:vanilla|plain) (?:javascript|js)',
          bans: 'typescript(?!.)',
          phrases: `(?:is|are) (?:plain|vanilla) (?:html/css/)?(?:javascript|js)`,
        },
      },
      examples: {
        'Prefer TypeScript over JavaScript.': 'TypeScript',
        'The front end uses vanilla JavaScript.': 'JavaScript',
        'Schreib immer TypeScript.': 'TypeScript',
      },
      lookAlikes: ['TypeScript compiles to JavaScript.'],
    },
    {
      id: 'code/lockfile',
      question: 'Is the lockfile committed?',
      anchors: 'lock',
      topic: 'dependenc\\w+, along',
      answers: {
        yes: {
          orders: '(?:commit|check in) (?:the )?lock ?files?',
          phrases: 'lock ?files? (?:must be|is|are) (?:committed|checked in|tracked)',
          de: { orders: 'committe (?:das|die) lock ?(?:file|datei)' },
        },
        no: { phrases: 'lock ?files? (?:is|are|stays?) (?:untracked|(?:git)?ignored)' },
      },
      examples: {
        'Commit the lockfile.': 'yes',
        'The lock file is ignored.': 'no',
        'Committe das Lockfile nie.': 'no',
      },
      lookAlikes: ['Never edit the lockfile.'],
    },
    {
      id: 'code/type-hints',
      question: 'Do functions get type hints?',
      anchors: 'hint annotation typannotation',
      topic: 'functions?, signatures?, parameters?, methods?, python, return, public, scripts?',
      answers: {
        yes: {
          things: '(?:full |complete |explicit |comprehensive )?type (?:hints?|annotations)',
          de: { things: 'typannotationen' },
        },
        no: {},
      },
      examples: {
        'Use type hints everywhere.': 'yes',
        'Do not add type hints.': 'no',
        'Schreib immer Typannotationen.': 'yes',
      },
      lookAlikes: ['Avoid redundant type annotations.'],
    },
    {
      id: 'code/object-types',
      question: 'Is an object type an interface or a type alias?',
      anchors: 'interface',
      about: '<type>, type alias\\w*, <interface>, > no (?:types?|interfaces?), interfaces for (?:object|props)',
      topic: 'objects?, shapes?, types?, definitions?, typescript',
      answers: {
        interface: '<interface>s?, (?<!> )interfaces?(?!:)',
        'type alias': '<type>s?(?: alias(?:es)?)?, type alias(?:es)?, (?<=prefer |use |> no )types?(?= >|$)',
      },
      examples: {
        'Prefer interfaces over types.': 'interface',
        'Use `type`, not `interface`.': 'type alias',
        'Nutze `type` statt `interface`.': 'type alias',
      },
      lookAlikes: ['Program to an interface.'],
    },
    {
      id: 'code/enums',
      question: 'Are enums used?',
      anchors: 'enum',
      topic: 'typescript',
      answers: { yes: '(?:typescript |ts )?enums?(?! (?:values?|members?|variants?|names?|types? in))', no: {} },
      examples: { 'Use enums for fixed sets of values.': 'yes', 'Avoid enums.': 'no', 'Verwende kein `enum`.': 'no' },
      lookAlikes: ['Enums are in PascalCase.'],
    },
    {
      id: 'code/exports',
      question: 'Are default exports used?',
      anchors: 'export',
      topic: 'modules?',
      notAbout: 'pdf, csv, berichte?, reports?',
      answers: {
        yes: 'default exports?, export default',
        no: { phrases: '(?<=use |prefer |only )named exports, named exports (?:only|>), ^favou?r named exports' },
      },
      examples: {
        'Each file has a default export.': 'yes',
        'Prefer named exports.': 'no',
        'Keine Default-Exports, nie.': 'no',
      },
      lookAlikes: ['Export the report as CSV.'],
    },
    {
      id: 'code/barrels',
      question: 'Are barrel files used?',
      anchors: 'barrel',
      answers: { yes: { things: 'barrel(?: (?:files?|exports?|index\\S*|imports?|dateien))?' }, no: {} },
      examples: { 'Use barrel files.': 'yes', 'Do not create barrel files.': 'no', 'Keine Barrel-Dateien.': 'no' },
      lookAlikes: ['Barrel files slow the build.'],
    },
    {
      id: 'code/function-style',
      question: 'Are functions declared, or written as arrow functions?',
      anchors: 'arrow function pfeil',
      notAbout: 'callbacks?, inline, anonymous',
      answers: {
        'arrow functions': { things: '(?:const )?arrow functions?', de: { things: 'pfeilfunktion(?:en)?' } },
        declarations: {
          things: '(?:<function>|function|"function") (?:declarations?|keyword)',
          de: { things: '<function> deklarationen' },
        },
      },
      examples: {
        'Prefer arrow functions.': 'arrow functions',
        'Use function declarations.': 'declarations',
        'Nutze immer Pfeilfunktionen.': 'arrow functions',
      },
      lookAlikes: ['Use arrow functions for callbacks.'],
    },
    {
      id: 'code/async',
      question: 'Are promises awaited or chained?',
      anchors: 'async then',
      topic: 'asynchronous, promises?, operations?',
      answers: { 'async/await': 'async/await', '.then()': '\\.then(?:\\(\\))?(?: chains?)?' },
      examples: {
        'Use async/await.': 'async/await',
        'Chain with `.then()`.': '.then()',
        'Verwende immer async/await.': 'async/await',
      },
      lookAlikes: ['Build, then test.'],
    },
    {
      id: 'code/imports',
      question: 'Are imports relative or absolute?',
      anchors: 'import',
      answers: { relative: 'relative import(?:s|e)', absolute: 'absolute import(?:s|e)' },
      examples: { 'Use absolute imports.': 'absolute', 'Nutze immer relative Importe.': 'relative' },
      lookAlikes: ['Avoid deep relative imports.'],
    },
    {
      id: 'code/console-log',
      question: 'Is `console.log` used?',
      anchors: 'console',
      answers: { yes: 'console\\.log(?:\\(\\))?', no: {} },
      examples: {
        'Print with `console.log`.': 'yes',
        'Never use `console.log`.': 'no',
        'Verwende kein `console.log`.': 'no',
      },
      lookAlikes: ['Watch the browser console.'],
    },
    {
      id: 'code/errors',
      question: 'Is an expected failure thrown or returned?',
      anchors: 'throw result exception',
      about: '(?:expected|recoverable|domain|business) (?:failures?|errors?), error handling, fehlerbehandlung',
      answers: {
        thrown: { orders: '(?:throw(?:ing)?|raise)(?: an?)?(?: exceptions?)?$, use exceptions' },
        returned: {
          phrases: '^(?:return|use) (?:an? |the )?result(?: types?| objects?| pattern)?',
          de: { things: 'result typ(?:en)?' },
        },
      },
      examples: {
        'For expected failures, throw an exception.': 'thrown',
        'Return a `Result` for expected errors.': 'returned',
        'Fehlerbehandlung nur mit Result-Typen.': 'returned',
      },
      lookAlikes: ['Return the result.'],
    },
    {
      id: 'code/test-location',
      question: 'Where do unit tests live?',
      anchors: 'test colocat beside alongside next neben',
      about: 'tests?, specs?',
      notAbout: 'e2e, end to end, integration, fixtures?, helpers?, run, styles?, stories',
      topic: 'unit, source, directory, folder, covers?, under',
      answers: {
        'beside the code': {
          phrases:
            'co ?locat(?:ed?|ion)(?!:.*not next), (?:next to|beside|alongside) (?:the |their |its )?(?:\\S+ )?(?:source|code|files?|implementation|modules?|components?)(?! (?:changes|updates|in __tests__))',
          de: { phrases: 'neben (?:der|dem) (?:datei|code|quelldatei)' },
        },
        'in a folder of their own': {
          phrases:
            '(?:tests?|test files)(?: \\S+){0,2} (?:in|under|into) (?:the |a )?(?:top level |separate |root )*(?:[\\w-]+/)?tests?/(?![\\w<{]), (?:separate|top level) tests?/? (?:directory|folder)',
        },
      },
      examples: {
        'Tests sit next to the source.': 'beside the code',
        'Put tests in `tests/`.': 'in a folder of their own',
        'Tests liegen neben der Datei.': 'beside the code',
      },
      lookAlikes: ['Keep styles next to the component.'],
    },
    {
      id: 'code/test-names',
      question: 'How does the name of a test file end?',
      anchors: 'test spec',
      about: 'nam(?:e|ed|es|ing), suffix, extension, files?, heißen',
      notAbout: 'e2e, end to end, playwright, run',
      answers: {
        '.test': { phrases: '(?<!\\.spec.*)(?:foo|name|[>}\\]])?\\.test\\.[jt]sx?(?!.*\\.spec)' },
        '.spec': { phrases: '(?<!\\.test.*)(?:foo|name|[>}\\]])?\\.spec\\.[jt]sx?(?!.*\\.test)' },
      },
      examples: { 'Name test files `*.test.ts`.': '.test', 'Die Testdateien heißen `*.spec.ts`.': '.spec' },
      lookAlikes: ['Files end in `.test.ts` or `.spec.ts`.'],
    },
    {
      id: 'code/primary-key',
      question: 'What is a primary key?',
      anchors: 'uuid ulid cuid increment autoincrement bigint bigserial',
      about: 'primary keys?, primärschlüssel',
      topic: 'tables?, new',
      answers: {
        UUID: 'uuids?(?:v\\d)?(?: primary keys?)?',
        ULID: 'ulids?',
        CUID: 'cuid2?',
        'a sequence': 'auto ?increment\\w*(?: \\w+)?, bigserial, bigint',
      },
      examples: {
        'Primary keys are UUIDs.': 'UUID',
        'Als Primärschlüssel nutzen wir immer `bigserial`.': 'a sequence',
      },
      lookAlikes: ['Log the UUID of the request.'],
    },
    {
      id: 'code/time-zone',
      question: 'In which time zone are times stored?',
      anchors: 'utc local ortszeit',
      about: 'stor\\w+, persist\\w*, speicher\\w*, ablegen',
      notAbout: 'display\\w*, show\\w*, convert\\w*',
      topic: 'timestamps?, dates?, database, zeitstempel',
      answers: {
        UTC: 'utc',
        'local time': { phrases: '(?<=in (?:\\S+ ){0,2})local time', de: { things: 'ortszeit' } },
      },
      examples: { 'Store timestamps in UTC.': 'UTC', 'Speichere Zeiten immer in Ortszeit.': 'local time' },
      lookAlikes: ['Show times in local time.'],
    },
  ],
});
