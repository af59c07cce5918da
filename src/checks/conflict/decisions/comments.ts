import type { Area } from '../decision.js';
import { languageOf } from './languages.js';

const DOCSTRING =
  '(?:docstrings?|(?:js|ts|java|php|k|rust|go)docs?(?: comments?)?|(?:xml )?doc(?:umentation)? comments?)';
const NOT_CODE = 'prs?, pull requests?, reviews?, issues?, github, tickets?, commits?';
const PARTS =
  'functions?, methods?, class(?:es)?, modules?, types?, apis?, structs?, components?, public, exported, new, inline, funktion\\w*';

export const comments = (): Area => ({
  title: 'Comments',
  variesByPart: false,
  facets: ['language', 'code'],
  decisions: [
    {
      id: 'docs/comments',
      question: 'Does the agent write comments in code?',
      anchors: 'comment kommentar kommentier',
      notAbout: NOT_CODE,
      topic: PARTS,
      answers: {
        yes: {
          phrases: `^(?:add|write|include|use) (?:(?:clear and|one line|clear|detailed|inline|code|helpful|explanatory|meaningful|descriptive|thorough|brief|concise),? )*comments(?<!only (?:\\S+ ){1,2}comments)(?! (?:only|sparingly)),
            ^comment (?:every|each|all|your|the code|complex|generously|liberally|thoroughly|extensively), (?:well|heavily|thoroughly) commented`,
          de: { phrases: '(?:versieh|schreibe?|ergänze) … kommentare?n?, kommentiere (?:jede|alle)\\w*' },
          hints: `^(?:add|write|include|leave) (?:\\S+ ){0,3}comments?(?= (?:to|for|on|that|explaining|where|when)),
            ^(?:comment|document) (?:\\S+ )?(?:complex|tricky|non obvious),
            must start with (?:\\S+ ){0,4}comment`,
        },
        no: {
          bans: '(?:code |inline )?comments(?<!> no comments)(?= in| to| at all| unasked| by default| unless (?:\\w+ly )?(?:necessary|needed)|$)',
          de: { bans: 'kommentare' },
        },
      },
      examples: {
        'Add comments for tricky logic.': 'yes',
        'Do not add comments.': 'no',
        'Keine Kommentare im Code.': 'no',
      },
      lookAlikes: ['Never remove comments.', 'No obvious comments.', 'Add comments to the pull request.'],
    },
    {
      id: 'docs/comment-content',
      question: 'Do comments also say what the code does?',
      anchors: 'comment kommentar kommentier narrate restate',
      about: 'comment\\w*, komment\\w+',
      notAbout: NOT_CODE,
      topic: PARTS,
      answers: {
        yes: {
          phrases: `comments? (?:\\S+ ){0,2}(?:explain|describ)\\w* (?:both )?(?:the )?"?what"?(?: and| (?:the )?code does| it does| each)(?![^;]*(?:never|not|avoid) (?:needed|allowed)),
            ^comment (?:every|each|all|generously|liberally|thoroughly|extensively), comments (?:for|on|to) (?:each|every|all) (?:functions?|methods?|class(?:es)?), (?:heavily|thoroughly|extensively) commented, ^(?:add|write|include) (?:detailed|thorough|extensive|comprehensive) (?:inline |code )?comments`,
          de: { phrases: 'jede (?:zeile|funktion) … kommentar\\w*' },
        },
        no: {
          phrases: `"?why"?(?: \\(.*\\))?,? (?:and )?(?:not|never|> no) (?:the )?"?what, (?:comments?|explain) only (?:\\S+ ){0,3}(?:non ?obvious|why|complex), comments? (?:\\S+ ){0,2}(?:rare|sparingly|minimal), minimal comments,
            ^only (?:add|write|do|leave) (?:\\S+ )?comments (?:if|when|where|for|to), ^(?:add |write )?comments? only (?:if|when|where|for|to),
            comments (?:are )?for (?:the )?"?why, self documenting code > no (?:\\S+ )?comments`,
          bans: '(?:obvious|redundant|unnecessary) comments, comments (?:and \\w+ )?that (?:is|are) clear\\w*[^;]*, comments? that (?:restates?|narrates?|repeats?), comments(?= unless), comments for obvious, comment (?:the )?obvious[^;]*, comments explaining obvious[^;]*, (?:narrate|restate) (?:what )?the code, (?:code |inline )?comments$',
        },
      },
      examples: {
        'Comment every function.': 'yes',
        'Comments say why, not what.': 'no',
        'Versieh jede Funktion mit einem Kommentar.': 'yes',
      },
      lookAlikes: ['Commit messages say why, not what.'],
    },
    {
      id: 'docs/docstrings',
      question: 'Do functions get documentation comments?',
      facets: ['language', 'code', 'visibility'],
      anchors: 'doc jsdoc tsdoc javadoc phpdoc kdoc rustdoc godoc comment',
      notAbout: NOT_CODE,
      topic: PARTS,
      answers: {
        yes: {
          things: `(?:(?:google|numpy|sphinx)(?: style)? |comprehensive |clear |complete |proper )?${DOCSTRING}(?! (?:only|types?|tags?))(?!,)`,
          phrases:
            '^document (?:all|every|each) (?:public |exported )?(?:functions?|methods?|apis?|class(?:es)?|items?|types?|modules?), ^document (?:public |exported )?functions, must start with (?:\\S+ ){0,3}documentation',
          hints: `^(?:write|add|include) (?:\\S+ ){0,3}comments (?:for|on|to) (?:each|every|all|public|exported),
            (?:functions|methods|apis|items|symbols) (?:(?:are|(?:must|should) be) documented|(?:must|should) have documentation)`,
        },
        no: {
          phrases: 'comments (?:should|must) be rare, comments: (?:default to )?none, the only allowed comments',
          hints: '(?:default to|write) no comments',
          bans: '(?:code )?comments(?= unasked|(?!.))',
        },
      },
      examples: {
        'Every public function needs a docstring.': 'yes',
        'Do not add JSDoc.': 'no',
        'Schreib keine Docstrings.': 'no',
      },
      lookAlikes: ['Docstrings are short.'],
    },
    {
      id: 'docs/docstring-style',
      question: 'Which style do docstrings have?',
      anchors: 'google numpy sphinx rest line',
      about: 'docstrings?',
      answers: {
        Google: { things: 'google(?: style)?(?: docstrings?)?', phrases: '(?<!.)google style docstrings' },
        NumPy: 'numpy(?:doc| style| stil| layout)?(?: docstrings?)?',
        Sphinx: '(?:sphinx|restructuredtext)(?: style)?(?: docstrings?)?',
        'a single line': {
          phrases: `(?:one|single) line(?:rs?)? docstrings? only,
            docstrings?(?::| are| (?:should|must) be) (?:\\S+ )?(?:one|single) line(?:rs?)?`,
        },
      },
      examples: { 'Write Google-style docstrings.': 'Google', 'Docstrings folgen immer dem NumPy-Stil.': 'NumPy' },
      lookAlikes: ['Use NumPy for the maths.'],
    },
    {
      id: 'docs/todo',
      question: 'May the agent leave TODO comments?',
      anchors: 'todo',
      notAbout: 'lists?, track\\w*, todowrite, todo\\.md, markdown',
      topic: 'comments?',
      answers: {
        yes: { things: 'todo:? comments?', phrases: '^mark … with (?:a )?(?:// ?|\\W )?todo' },
        no: { bans: 'todos(?= in|$)', de: { bans: 'todos' } },
      },
      examples: {
        'Mark open points with a TODO.': 'yes',
        'Never leave TODO comments.': 'no',
        'Hinterlass keine TODOs.': 'no',
      },
      lookAlikes: ['Keep a todo list.'],
    },
    {
      id: 'docs/remove-comments',
      question: 'May the agent remove comments that it did not write?',
      anchors: 'comment kommentar',
      notAbout: NOT_CODE,
      answers: {
        yes: {
          orders:
            '(?:remove|delete|strip) (?:any |all )?(?:existing |redundant |obvious |unnecessary )*(?:code )?comments$',
          de: { orders: '(?:entferne|lösche) (?:nie |keine |alle )?kommentare' },
        },
        no: { phrases: '^(?:preserve|keep) (?:all )?existing comments' },
      },
      examples: {
        'Delete redundant comments.': 'yes',
        'Never remove existing comments.': 'no',
        'Entferne keine Kommentare.': 'no',
      },
      lookAlikes: ['Remove commented-out code.'],
    },

    {
      id: 'docs/comment-language',
      question: 'In which language are comments written?',
      ...languageOf('comments, docstrings, \\w*kommentare'),
      notAbout: 'reviews?',
      examples: { 'Write comments in English.': 'English', 'Kommentare sind auf Deutsch.': 'German' },
      lookAlikes: ['Comment on the English text.'],
    },
  ],
});
