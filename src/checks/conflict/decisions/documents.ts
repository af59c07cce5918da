import type { Area } from '../decision.js';
import { FOLDER, mentions, NOT, OR_VERB, OTHERS, words, WRITE } from './fragments.js';
import { languageOf } from './languages.js';

const DOCS = '(?:documentation|docs|readmes?|markdown|\\.?md)(?: files?)?';
const NOTES = `(?<!see )'?(?!\\S*(?:claude|agents|changelog|skill|memory)\\.md)[\\w./\\\\<>{}-]+\\.md`;
const GUIDES = `(?:the |any |all )?(?:(?:relevant|related|affected|corresponding|project(?:'s)?|existing) )*(?:documentation|docs|readme(?:\\.md)?)`;

export const documents = (): Area => ({
  title: 'Documentation',
  variesByPart: false,
  facets: [],
  decisions: [
    {
      id: 'docs/write-unasked',
      question: 'Does the agent write documentation without being asked?',
      anchors: 'doc readme markdown md dok file artifact adr',
      isAction: true,
      topic: 'new, features?, behaviou?r, repo, root, summary, summaries, reports?',
      answers: {
        yes: {
          phrases: `^(?:write|save) … to '?[\\w./]+\\.md, ^(?:maintain|keep|create) an? [\\w./]+\\.md, ^(?:create|write|add) (?:or update )?(?:a )?${DOCS} (?:for (?:all|every|each|any|new)|when|after), (?:every|each|all|new) (?:new )?(?:features?|modules?|packages?) (?:must|should|needs?|requires?) (?:have |include |be )?(?:a )?(?:${DOCS}|documented),
            ^document (?:all |every |each |new )+(?:features?|changes?|decisions?),
            ^${WRITE} ${words(2)}${DOCS} ${words(2)}unasked`,
          de: { phrases: 'dokumentiere (?:jede|alle)\\w*' },
          hints: `^(?:create|write|save|maintain)(?! (?:it )?in sync) (?:(?!test)\\S+ ){0,4}${NOTES},
            ^(?:provide|write) (?:\\S+ ){0,3}documentation(?! for (?:each|every|all)| in ),
            ^(?:create|write|add) (?:an? )(?:\\S+ ){0,2}(?:adr|readme|design doc\\w*|document),
            (?:every|each) ${words(2)}(?:ships|needs|gets|must have|requires) ${words(1)}an? (?:readme\\S*|adr|page in docs\\S*), ^add an? ${NOTES} (?:entry|file),
            ^(?:record|document|capture) ${words(3)}(?:as|in) (?:an? )?adrs?`,
        },
        no: {
          bans: `(?:${WRITE}|output)${OR_VERB} ${OTHERS}(?:any |a |new |extra |additional |summary |separate |unsolicited |md )*(?:${DOCS}|mds|documents)(?: \\([^()]*\\))?$,
            (?:new |extra |unsolicited )(?:repo )?(?:${DOCS}|files|artifacts) unasked,
            creat(?:e|ing) (?:any |new )*files(?= unasked),
            (?:proactive|unsolicited|unrequested) ${DOCS}, ${WRITE} ${words(5)}(?:\\.?md|markdown) files(?: to (?:document|summari[sz]e|explain) [^;]*|$)`,
          de: { bans: 'doku\\w* unasked' },
        },
      },
      examples: {
        'Write documentation for every new feature.': 'yes',
        'Do not create Markdown files unless I ask.': 'no',
        'Dokumentiere jede Entscheidung.': 'yes',
        'Each module ships a README.': 'yes',
        'Do not write reports in Markdown files.': 'no',
        'Generate the README automatically.': 'yes',
      },
      lookAlikes: ['Read the docs first.'],
    },
    {
      id: 'docs/update',
      question: 'Does the agent keep the documentation up to date without being asked?',
      anchors: 'doc readme dok',
      isAction: true,
      topic: 'new, features?, behaviou?r',
      answers: {
        yes: {
          phrases: `^(?:updat(?:e|ing))${OR_VERB} ${OTHERS}${GUIDES},
            ^keep ${OTHERS}${GUIDES} (?:up to date|updated|current|in sync)`,
          de: { phrases: 'aktualisiere (?:immer )?die (?:doku\\w*|readme)' },
        },
        no: {
          bans: `(?:updat|edit|modify|touch|chang|writ)(?:e|ing)?${OR_VERB} ${OTHERS}(?:the |any )?(?:root )?(?:documentation|docs|readmes?(?:\\.md)?)(?! or readme files)$`,
        },
      },
      examples: {
        'Keep the README up to date.': 'yes',
        'Do not edit the documentation unless I ask.': 'no',
        'Aktualisiere immer die Doku.': 'yes',
      },
      lookAlikes: ['Never create documentation files.'],
    },
    {
      id: 'docs/changelog',
      question: 'Does the agent edit the changelog?',
      anchors: 'changelog',
      topic: 'manually, hand, marked, auto generated, user visible, user facing, entry',
      answers: {
        yes: {
          orders:
            '(?:manually |hand )?(?:updat|edit|modify|touch)(?:e|ing)? (?:the )?changelog(?:\\.md)?, add (?:an? )?(?:entry|entries|line|note) (?:to|in) (?:the )?changelog(?:\\.md)?, add a changelog entry',
          de: { orders: '(?:aktualisiere|ergänze|bearbeite) (?:das|den) changelog' },
          phrases: '^(?:update|add|record|document|note) (?:\\S+ ){1,5}(?:in|to) (?:the )?changelog(?:\\.md)?',
          hints: `^(?:keep|maintain|curate|append|update) ${words(6)}changelog(?:\\.md)?(?! (?:format|sections)),
            (?:must|should|needs?|requires?) ${words(4)}changelog(?:\\.md)? (?:entry|update), changes go (?:in|into) (?:the )?changelog(?:\\.md)?,
            (?<=always )maintain the changelog,
            ${mentions('changelog', 'updat\\w+|entry|entries', 'every|each|must|always|user (?:facing|visible)', `!${NOT}|generated|unasked|release please`)}`,
        },
        no: {
          phrases: `changelog(?:\\.md)? is (?:auto )?generated`,
        },
      },
      examples: {
        'Update the changelog with each change.': 'yes',
        'Never edit CHANGELOG.md by hand.': 'no',
        'Ergänze das Changelog bei jeder Änderung.': 'yes',
        'Every pull request needs a changelog entry.': 'yes',
        'The changelog is generated.': 'no',
      },
      lookAlikes: ['The changelog lists the releases.'],
    },
    {
      id: 'docs/decision-folder',
      question: 'Where are design decisions recorded?',
      anchors: 'adr decision entscheidung',
      topic: '\\w+',
      notAbout: 'check, read, see, templates?, log',
      answers: {
        'a place': {
          phrases: `(?:adrs?|decisions|decision records?) ${words(5)}(?:in|to|under) (?:the )?${FOLDER}\\S*,
            (?<!.)${FOLDER}(?= - ${words(2)}(?:adrs|architecture decision))`,
          de: { phrases: `(?<=entscheidungen ${words(3)}(?:in|unter) )${FOLDER}` },
        },
      },
      examples: {
        'ADRs are kept in `docs/adr/`.': 'docs/adr/',
        'Entscheidungen stehen immer unter `doku/entwurf/`.': 'doku/entwurf/',
      },
      lookAlikes: ['Explain your decisions in the reply.'],
    },
    {
      id: 'docs/wrap',
      question: 'Is prose in Markdown wrapped?',
      anchors: 'wrap sentence paragraph umbr',
      about: 'markdown, prose, docs, documentation, paragraphs?, md',
      notAbout: 'commits?, code blocks?, backticks, comments?',
      topic: 'lines?, text',
      answers: {
        'at a fixed width': {
          orders:
            '(?:hard |manually )?wrap(?:ping)?(?: (?:lines|prose|markdown|text|paragraphs|files))*(?= at | to \\d| in |$)',
          de: { orders: 'umbrechen' },
        },
        'one sentence a line': 'one sentence per line, semantic line breaks',
        'one paragraph a line': 'one (?:line per paragraph|paragraph per line)',
      },
      examples: {
        'Wrap Markdown at 80 columns.': 'at a fixed width',
        'In Markdown, write one sentence per line.': 'one sentence a line',
        'Markdown nie umbrechen.': 'not at a fixed width',
      },
      lookAlikes: ['Wrap errors with context.'],
    },
    {
      id: 'docs/language',
      question: 'In which language is documentation written?',
      ...languageOf('documentation, docs, documents, dokumentation, doku'),
      notAbout: 'translat\\w+, versions?, bilingual, both',
      examples: { 'All documentation is in English.': 'English', 'Die Dokumentation ist auf Deutsch.': 'German' },
      lookAlikes: ['Translate the docs into French.'],
    },
  ],
});
