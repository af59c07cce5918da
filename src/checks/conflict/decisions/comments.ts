import type { Area } from '../decision.js';
import { denied, mentions, NOT, words } from './fragments.js';
import { languageOf } from './languages.js';

const DOCSTRING =
  '(?:docstrings?|docblocks?|(?:js|ts|java|php|k|rust|go)docs?(?: comments?)?|(?:xml |(?:xml )?doc(?:umentation)? )comments?)';
const NOT_CODE = 'prs?, pull requests?, reviews?, issues?, github, tickets?, commits?';
const PARTS =
  'functions?, methods?, class(?:es)?, modules?, types?, apis?, structs?, components?, public, exported, new, inline, funktion\\w*';
const NO_COMMENTS = `(?:(?:code |inline |any )*comments(?<!> no comments)(?: (?:in|to) (?:the |your |generated )?code)?|comment (?:on )?(?:the |your )?code)`;
const FEW = `(?:rare|sparse|sparing(?:ly)?|minimal|minimum|few)`;

export const comments = (): Area => ({
  title: 'Comments',
  variesByPart: false,
  facets: ['language', 'code'],
  decisions: [
    {
      id: 'docs/comments',
      question: 'Does the agent write comments in code?',
      anchors: 'comment kommentar kommentier banner',
      notAbout: `${NOT_CODE}, execute`,
      topic: PARTS,
      answers: {
        yes: {
          phrases: `^(?:add|write|include|use) (?:(?:clear and|one line|clear|detailed|inline|code|helpful|explanatory|meaningful|descriptive|thorough|brief|concise),? )*comments(?<!only (?:\\S+ ){1,2}comments)(?! (?:only|sparingly)|[^;]* only$),
            ^comment (?:every|each|all|your|the code|complex|generously|liberally|thoroughly|extensively), (?:well|heavily|thoroughly) commented,
            (?:file|script)s? ${words(5)}must (?:include|start with|begin with|have) ${words(4)}(?:banner|header comment|comment header)`,
          de: { phrases: '(?:versieh|schreibe?|ergänze) … kommentare?n?, kommentiere (?:jede|alle)\\w*' },
          hints: `^(?:add|write|include|leave) (?:\\S+ ){0,3}comments?(?= (?:to|for|on|that|explaining|where|when))(?![^;]* only$),
            ^(?:comment|document) (?:\\S+ )?(?:complex|tricky|non obvious),
            must start with (?:\\S+ ){0,4}comment,
            ^use ${words(2)}comments (?:to|for),
            ^(?:provide|include|use) ${words(3)}comments(?= (?:for|explaining|to)), logic (?:should|must) (?:have|be) ${words(2)}comment(?:s|ed)`,
        },
        no: {
          bans: `${NO_COMMENTS}(?= in| at all| unasked| by default| unless (?:\\w+ly )?(?:necessary|needed)|$)`,
          de: { bans: 'kommentare' },
          phrases: `default to (?:zero|no) comments?`,
        },
      },
      examples: {
        'Add comments for tricky logic.': 'yes',
        'Do not add comments.': 'no',
        'Keine Kommentare im Code.': 'no',
        'Default to zero comments.': 'no',
        'Provide short comments for odd cases.': 'yes',
        'Each file must start with a header comment.': 'yes',
      },
      lookAlikes: ['Never remove comments.', 'No obvious comments.', 'Add comments to the pull request.'],
    },
    {
      id: 'docs/comment-content',
      question: 'Do comments also say what the code does?',
      anchors: 'comment kommentar kommentier narrate restate',
      about: 'comment\\w*, komment\\w+',
      notAbout: `${NOT_CODE}, execute`,
      topic: `${PARTS}, logic, (?:non )?obvious, why, self \\w+, complex, necessary`,
      implies: { yes: 'docs/comments yes' },
      answers: {
        yes: {
          phrases: `comments? (?:\\S+ ){0,2}(?:explain|describ)\\w* (?:both )?(?:the )?(?:"?what"?(?: and| (?:the )?code does| it does| each)|each|every)(?![^;]*(?:never|not|avoid) (?:needed|allowed)),
            ^comment (?:(?:the |your )?code )?(?:every|each|all|generously|liberally|thoroughly|extensively|heavily|well),
            comments (?:for|on|to) (?:each|every|all) (?:functions?|methods?|class(?:es)?), (?:well|heavily|thoroughly|extensively) commented,
            ^(?:add|write|include|use|(?:auto )?generate) (?:detailed|thorough|extensive|comprehensive|plenty of|lots of|verbose) (?:inline |code )?comments,
            (?<!.)(?:every|each) (?:function|method),? ${words(10)}(?:should|must|needs) ${words(5)}comment,
            ^add a comment ${words(4)}(?:each|every) (?:function|method)`,
          de: { phrases: 'jede (?:zeile|funktion) … kommentar\\w*' },
        },
        no: {
          phrases: `(?:the )?"?why"?(?: \\(.*\\))?,? (?:and )?(?:not|never|> no) (?:the )?"?what, comments (?:are )?for (?:the )?"?why,
            comments?:? (?:\\w+ )?only, ^only (?:add|write|do|leave|use|include) ${words(2)}comments?, explain only ${words(3)}(?:non ?obvious|why|complex),
            comments? ${words(4)}${FEW}, (?:${FEW}|minimi[sz]e|zero),? ${words(2)}comments, self documenting ${words(2)}> no ${words(2)}comments,
            comments (?:should|must) (?:explain|describe) (?:the )?(?:why|purpose|intent)(?! and)`,
          bans: `${denied(2)}(?:obvious|redundant|unnecessary|excessive|extensive|trivial|verbose|useless|narrating|descriptive) (?:\\S+ )?comments,
            ${denied(2)}comments? (?:that |which )?${words(4)}(?:restat|narrat|repeat|obvious|describe what|explain what|clear)[^;]*,
            (?:narrate|restate) (?:what )?(?:the )?code, ${NO_COMMENTS}(?= unless|$),
            comment (?:on )?what[^;]*, comments (?:whenever|where) possible`,
          hints: `${mentions('comments?|commenting', 'why|intent|obvious|self (?:documenting|explanatory)|over comment|sparingly', '!what and|and why|todo|safety|explaining why')},
            code (?:should|must) be self documenting, > no comments`,
        },
      },
      examples: {
        'Comment every function.': 'yes',
        'Comments say why, not what.': 'no',
        'Versieh jede Funktion mit einem Kommentar.': 'yes',
        'Write plenty of comments.': 'yes',
        'Each function should carry a comment.': 'yes',
        'Keep comments rare.': 'no',
        'Never write long comments that merely repeat the code.': 'no',
        'Comments are for intent.': 'no',
      },
      lookAlikes: ['Commit messages say why, not what.'],
    },
    {
      id: 'docs/docstrings',
      question: 'Do functions get documentation comments?',
      facets: ['language', 'code', 'visibility'],
      anchors: 'doc jsdoc tsdoc javadoc phpdoc kdoc rustdoc godoc comment',
      notAbout: '(?:pr|review|issue) comments, verify, unacceptable, run',
      topic: PARTS,
      answers: {
        yes: {
          things: `(?<!\\(for )(?:(?:google|numpy|sphinx)(?: style)? |comprehensive |clear |complete |proper )?${DOCSTRING}(?! (?:only|types?|tags?))(?!,)`,
          phrases: `^document (?:all|every|each) (?:public |exported )?(?:functions?|methods?|apis?|class(?:es)?|items?|types?|modules?), ^document (?:public |exported )?functions, must start with (?:\\S+ ){0,3}documentation,
            (?:must|should|needs?|requires?) ${words(6)}(?:${DOCSTRING}|block comment)(?! only)`,
          hints: `^(?:write|add|include) (?:\\S+ ){0,3}comments (?:for|on|to) (?:each|every|all|public|exported),
            (?:functions|methods|apis|items|symbols) (?:(?:are|(?:must|should) be) documented|(?:must|should) have documentation),
            ^(?:use|write|add|include|provide) ${words(4)}${DOCSTRING}(?! only), (?<!.)${DOCSTRING}: (?!only|no)\\S+, xml documentation,
            ^(?:follow|ensure) ${words(4)}${DOCSTRING},
            ${mentions(DOCSTRING, 'all|every|each|public|exported|required', 'functions?|methods?|class(?:es)?|apis?|items|members|symbols|modules?', `!${NOT}|only`)}`,
        },
        no: {
          phrases: 'comments (?:should|must) be rare, comments: (?:default to )?none, the only allowed comments',
          hints: `(?:default to|write) (?:no|zero) comments`,
          bans: `(?:code )?comments(?<!> no comments)(?: in (?:the )?code)?(?= unasked|(?!.))`,
        },
      },
      examples: {
        'Every public function needs a docstring.': 'yes',
        'Do not add JSDoc.': 'no',
        'Schreib keine Docstrings.': 'no',
        'Docstrings on all exported functions.': 'yes',
        'No comments in the code unless I ask.': 'no',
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
      id: 'docs/banners',
      question: 'Do comments divide a file into sections?',
      anchors: 'banner divider separat section border trenn',
      about: 'comments?, code, kommentar\\w*',
      notAbout: NOT_CODE,
      topic: 'comments?, sections?',
      answers: {
        yes: {
          phrases: `^(?:use|add) ${words(3)}(?:comments ${words(4)}(?:separate|divide|mark) ${words(1)}sections|(?:section|banner|divider) (?:comments|dividers|banners))`,
        },
        no: {
          bans: `${denied(8)}(?:(?:banner|divider|separator|section) comments|section (?:banners|dividers|separators)|(?:ascii|decorative) (?:borders|banners|dividers))`,
          de: { bans: 'trennkommentare' },
        },
      },
      examples: {
        'Use comments to separate the sections of a file.': 'yes',
        'No decorative banners in code.': 'no',
        'Schreib keine Trennkommentare in den Code.': 'no',
      },
      lookAlikes: ['The banner has a border.'],
    },
    {
      id: 'docs/todo',
      question: 'May the agent leave TODO comments?',
      anchors: 'todo',
      notAbout: 'lists?, track\\w*, todowrite, todo\\.md, markdown',
      topic: 'comments?, committed, placeholders?',
      answers: {
        yes: {
          things: 'todo:? comments?',
          phrases: `^mark … with (?:a )?(?:// ?|\\W )?todo,
            ^(?:leave|add) an? (?:// ?|\\W )?todo:? (?:for|when|where)`,
        },
        no: {
          bans: `todos(?= in|$),
            todos?(?:/fixme)?:? (?:comments|placeholders)$, todo/fixme(?= in|$)`,
          de: { bans: 'todos' },
        },
      },
      examples: {
        'Mark open points with a TODO.': 'yes',
        'Never leave TODO comments.': 'no',
        'Hinterlass keine TODOs.': 'no',
        'Add a TODO where work is left.': 'yes',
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
            '(?:remove|delete|strip) (?:any |all )?(?:existing |redundant |obvious |unnecessary )*(?:code )?comments(?:$|(?= when you| you (?:see|find)))',
          de: { orders: '(?:entferne|lösche) (?:nie |keine |alle )?kommentare' },
        },
        no: { phrases: '^(?:preserve (?:all )?(?:existing )?|keep (?:all )?existing )comments' },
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
