import type { Answer, Area, Decision } from '../decision.js';

const CASES: Readonly<Record<string, string>> = {
  camelCase: '(?:lower)?camel ?case',
  PascalCase: 'pascal ?case|uppercamelcase',
  snake_case: '(?<![_-]|upper |screaming )snake[_-]?case',
  'kebab-case': 'kebab ?case',
  UPPER_CASE: '(?:screaming|upper)[_-]?(?:snake)?[_-]?case|all_caps',
};

/** The letter case for one kind of name. A list such as "camelCase for variables, PascalCase for types" is read by its items. */
function letterCase(id: string, kind: string, words: string, examples: Decision['examples']): Decision {
  const names = `(?:${words})(?: ?names?| naming)?`;
  const noOther = '(?:(?!case)[^;,(|]){0,30}?';
  const answers = Object.entries(CASES).map(([label, written]): [string, Answer] => [
    label,
    {
      phrases: `(?<!\\w (?<!(?:all|use|name|and|for|the|are|source|new) ))${names}(?:/\\w+| and \\w+)?(?:: | \\| | - | (?:\\w+ ){0,3}(?:are|be|use|in|is|as) )(?:use )?(?:${written})(?! for|${noOther} or ),
        (?:${written})(?: for (?:all )?(?:\\w+(?:/| and |,? and ))?| )${names}$`,
      de: { phrases: `${names} … (?:${written})` },
    },
  ]);
  return {
    id: `style/${id}-names`,
    question: `In which letter case are ${kind} named?`,
    anchors: 'camel lowercamel pascal upper snake kebab screaming all',
    answers: Object.fromEntries(answers),
    examples,
    lookAlikes: ['The API returns snake_case keys.'],
  };
}

export const formatting = (): Area => ({
  title: 'Formatting and names',
  variesByPart: true,
  facets: ['language', 'text', 'side', 'system'],
  decisions: [
    {
      id: 'style/indentation',
      question: 'Is code indented with tabs or with spaces?',
      anchors: 'tab space leerzeichen',
      about:
        'indent\\w*, (?:prettier|biome|formatting): tabs, ein(?:ge)?rück\\w*, rücke?, spaces?,? (?:not|never|> no) tabs, tabs,? (?:not|never|> no) spaces, (?:\\d|two|four) spaces?',
      notAbout: 'browser, navigation, trailing',
      answers: {
        tabs: '(?:hard )?tabs?(?: indent\\w*)?(?! (?:width|size|stop))',
        spaces: {
          things: '(?:(?:\\d|two|four) )?spaces?(?: indent\\w*| per \\w+(?: level)?)?',
          de: { things: 'leerzeichen' },
        },
      },
      examples: {
        'Indent with tabs.': 'tabs',
        '2-space indentation': 'spaces',
        'Rücke mit Leerzeichen ein.': 'spaces',
      },
      lookAlikes: ['Use tabs to separate the sections.'],
    },
    {
      id: 'style/indent-width',
      question: 'How many spaces make one level of indentation?',
      anchors: 'space leerzeichen',
      about: 'indent\\w*, rustfmt, ein(?:ge)?rück\\w*, rücke?',
      topic: 'levels?',
      number: '# (?:spaces?|leerzeichen)',
      examples: { 'Use 4 spaces for indentation.': '4', 'Eingerückt wird mit zwei Leerzeichen.': 'zwei' },
      lookAlikes: ['Put two spaces before a comment.'],
    },
    {
      id: 'style/line-length',
      question: 'How long is a line of code?',
      anchors: 'line column width zeile',
      notAbout: 'commits?, subjects?, body, comments?, docstrings?, betreff',
      topic: 'formatters?, characters?, chars',
      number: `(?:line|print) ?(?:length|width)(?: (?:is|of|to|limit|at|max\\w*))*[:=]? ?(?:max\\w* )?#, # (?:char(?:acter)?s?|col(?:umn)?s?) (?:line|per line|lines|width), lines (?:\\S+ ){1,4}# (?:characters|chars|columns),
        zeilen(?:länge)?:? (?:\\S+ ){0,3}# zeichen`,
      examples: {
        'Line length: 100': '100',
        'Keep lines under 80 characters.': 'at most 80',
        'Zeilen haben höchstens 120 Zeichen.': 'at most 120',
      },
      lookAlikes: ['Keep files under 300 lines.'],
    },
    {
      id: 'style/quotes',
      question: 'Are strings in single or double quotes?',
      anchors: 'quot anführung',
      notAbout: 'jsx, attributes?, docstrings?, paths?, variables?, arguments?',
      topic: 'strings?, literals?',
      answers: {
        single: {
          things: 'single quote[sd]?(?: strings)?',
          orders: 'single quote(?= strings)',
          de: { things: 'einfachen? anführungszeichen' },
          phrases: `(?<!.)quotes: single`,
        },
        double: {
          things: 'double quote[sd]?(?: strings)?',
          orders: 'double quote(?= strings)',
          de: { things: 'doppelten? anführungszeichen' },
          phrases: `(?<!.)quotes: double`,
        },
      },
      examples: {
        'Single quotes for strings.': 'single',
        'Strings stehen in doppelten Anführungszeichen.': 'double',
        'Quotes: double': 'double',
      },
      lookAlikes: ['Include two customer quotes.'],
    },
    {
      id: 'style/semicolons',
      question: 'Do statements end in semicolons?',
      anchors: 'semicolon semikol',
      notAbout: 'prose, writing, sentences?, dash(?:es)?, commands?',
      topic: 'statements?, end, lines?, zeilenende',
      answers: {
        yes: {
          things: '(?:trailing )?semicolons?',
          de: { things: 'semikol(?:ons?|a)' },
        },
        no: {},
      },
      examples: {
        'End each statement with a semicolon.': 'yes',
        'No semicolons.': 'no',
        'Setz keine Semikolons.': 'no',
        'Semicolons required.': 'yes',
      },
      lookAlikes: ['Semicolons separate the columns.'],
    },
    {
      id: 'style/trailing-commas',
      question: 'Do lists end in a comma?',
      anchors: 'trailing nachgestellt',
      topic: 'multi ?line, lists?',
      answers: { yes: { things: 'trailing commas?', de: { things: 'nachgestellte[ns]? kommas?' } }, no: {} },
      examples: {
        'Use trailing commas.': 'yes',
        'Omit trailing commas.': 'no',
        'Listen enden mit einem nachgestellten Komma.': 'yes',
      },
      lookAlikes: ['Strip trailing blanks.'],
    },
    {
      id: 'style/line-endings',
      question: 'How do lines end?',
      anchors: 'lf crlf',
      topic: 'lines?, endings?',
      answers: { LF: 'lf(?: line)?(?: endings?)?', CRLF: 'crlf(?: line)?(?: endings?)?' },
      examples: { 'Line endings: LF.': 'LF', 'Speichere Dateien immer mit CRLF.': 'CRLF' },
      lookAlikes: ['The parser accepts CRLF.'],
    },
    letterCase('file', 'files', 'files?|dateien|dateinamen', {
      'File names: kebab-case': 'kebab-case',
      'Dateinamen sind immer in snake_case.': 'snake_case',
    }),
    letterCase('variable', 'variables', 'variables?|variablen', {
      'Use camelCase for variables.': 'camelCase',
      'Variablen sind in snake_case.': 'snake_case',
    }),
    letterCase('function', 'functions', 'functions?|funktionen', {
      'Functions use snake_case.': 'snake_case',
      'Funktionen sind in camelCase.': 'camelCase',
    }),
    letterCase('constant', 'constants', 'constants?|konstanten', {
      'Constants: UPPER_SNAKE_CASE': 'UPPER_CASE',
      'Konstanten sind in camelCase.': 'camelCase',
    }),
    {
      id: 'style/heading-case',
      question: 'Are headings in title case or sentence case?',
      anchors: 'title sentence',
      about: 'headings?, headers?, überschrift\\w*',
      answers: { 'title case': 'title case', 'sentence case': 'sentence case' },
      examples: {
        'Use sentence case for headings.': 'sentence case',
        'Überschriften stehen in Title Case.': 'title case',
      },
      lookAlikes: ['Buttons use title case.'],
    },
    {
      id: 'style/spelling',
      question: 'Is English spelled the British or the American way?',
      anchors: 'british american britisch amerikanisch us uk',
      topic: 'spelling, text, comments?, documentation, prose',
      answers: {
        British: { things: '(?:british|uk) (?:english|spelling)', de: { things: 'britische[sm]? englisch' } },
        American: { things: '(?:american|us) (?:english|spelling)', de: { things: 'amerikanische[sm]? englisch' } },
      },
      examples: { 'Use British spelling.': 'British', 'Schreib immer amerikanisches Englisch.': 'American' },
      lookAlikes: ['Our British customers pay in pounds.'],
    },
  ],
});
