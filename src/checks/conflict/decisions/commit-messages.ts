import type { Area } from '../decision.js';
import { SHOWN } from './fragments.js';
import { languageOf } from './languages.js';

const MESSAGE =
  'commits?, git, committing, committ\\w+, commit ?(?:nachricht|message)\\w*, betreff\\w*, subject lines?, subjects?';
const NOT_MESSAGE = 'branch(?:es| names?)?, changelogs?, docstrings?, comments?, errors?, e?mails?';
const TOPIC =
  'git, messages?, format, subjects?, lines?, titles?, summary, descriptions?, prs?, pull requests?, nachricht\\w*';
const AGENT = '(?:ai|llm|claude(?: code)?|codex|copilot|agents?|assistant|anthropic|yourself)';

export const commitMessages = (): Area => ({
  title: 'Commit messages',
  variesByPart: false,
  facets: [],
  decisions: [
    {
      id: 'message/format',
      question: 'What form does a commit message have?',
      anchors: 'casing conventional semantic gitmoji emoji type feat prefix angular ticket jira issue fix chore',
      about: `${MESSAGE}, gitmoji`,
      notAbout: NOT_MESSAGE,
      topic: TOPIC,
      answers: {
        'Conventional Commits': {
          things: `(?:conventional|semantic)(?: style)? (?:commits?|format|messages|prefix(?:es)?)(?: (?:messages?|prefix(?:es)?|types?|tags?))?,
            (?:type )?prefixes(?= (?:like|such as) feat), (?:type |category )prefix(?:es)?,
            (?:prefix(?:es)?|prefix \\w+) (?:like|such as|with) "?(?:feat|fix|chore):?`,
          phrases:
            '<?type>?\\(<?(?:optional )?scope>?\\)!?: \\S+, <type>: \\S+, feat(?:\\(\\w+\\))?:?[,/|] ?fix, conventional (?:commits|prefixes)(?=:| \\(|(?!.))',
          templates: '(?<!.)[<{]?type[>}]?(?:\\([<{]?scope[>}]?\\))?: [<{]?\\w+',
          de: { things: 'conventional commits?' },
          hints: `conventional commits?,
            ${SHOWN}(?:git commit -m ")?(?:feat|fix|chore)(?:\\([\\w-]+\\))?: \\w+`,
        },
        gitmoji: {
          things: 'gitmojis?(?: convention)?, emoji prefix(?:es)?',
          phrases: '^(?:start|begin|prefix) … with an emoji, must (?:start|begin|be pre\\w+) with an emoji',
          templates: '<emoji> \\S+',
        },
        'a prefix for the area': {
          phrases:
            '^prefix (?:\\S+ ){0,3}with the (?:\\S+ ){0,4}(?:\\S+/)?(?:component|package|module|area|subsystem|directory|folder|crate|app|tool)s?, <(?:area|component|package|module|subsystem)>: <\\S+',
        },
        'a capitalised type': {
          templates:
            '(?:strict|exact|capitali[sz]ed|title) cas\\w+\\W{1,3}(?:feat|type), capitali[sz]ed? (?:the )?(?:commit )?types?',
        },
        'plain words': { bans: 'prefix(?:es)?$, prefix (?:\\S+ ){1,2}with "?(?:feat|fix|chore)' },
        'the ticket first': {
          phrases: '^(?:prefix|start|begin) (?:\\S+ ){0,4}with (?:the |a )?(?:jira |linear )?(?:ticket|issue|jira)',
        },
      },
      examples: {
        'Write commit messages as Conventional Commits.': 'Conventional Commits',
        'Commit format: `type(scope): summary`': 'Conventional Commits',
        'Start the subject with a gitmoji.': 'gitmoji',
        'Do not use conventional commit prefixes.': 'not Conventional Commits',
        'Wir nutzen Conventional Commits.': 'Conventional Commits',
        'Begin each commit message with the ticket key.': 'the ticket first',
      },
      lookAlikes: ['Use semantic HTML.', 'Branches: `feat/`, `fix/`'],
    },
    {
      id: 'message/body',
      question: 'Does a commit message have a body?',
      anchors: 'body bodies line liner header headline detailed einzeil description sentence',
      about: `${MESSAGE}, imperative`,
      notAbout: 'tags?, comments?, docstrings?, small, trivial, simple, optional',
      topic: TOPIC,
      answers: {
        yes: {
          things:
            '(?:commit |message |detailed |descriptive )+bod(?:y|ies), (?<!for )(?:detailed|multi ?line) (?:commit )?(?:messages?|commits)',
          orders: '(?:use|include|add|write) (?:a|the) body',
          phrases:
            'body (?:is required|explain(?:s|ing)|(?:should|must) (?:explain|describe)), body: (?:explain|describe), ^(?:explain|describe|put|add) … in the (?:commit )?body',
          hints: `(?<!.)<body>,
            (?:subject|summary|title)(?: line)?(?: \\+| and|,\\s(?:a )?blank line,?(?: then| and)?) (?:a )?(?:\\S+ )?body,
            ^(?:keep|wrap) the body, ^use the body to, body (?:records|lists|describes|says)`,
        },
        no: {
          phrases: `(?:single|one) line(?:rs?)?(?: \\S+)? (?:commits?|messages?|subjects|only),
            (?:commits?|messages?)(?::| (?:should|must) be| are| is| to) (?:a |one |short |concise,? )*(?:single line|one line(?:rs?)?),
            (?:header|subject(?: line)?|title) only,
            (?:just|only) (?:the |a )?(?:headlines?|subject line),
            ^(?:use|write|keep) (?:\\S+ ){0,4}(?:a )?(?:single|one) (?:line|sentence)(?:rs?)?$`,
          bans: 'bod(?:y|ies), (?:commit |extended |long )+descriptions?$',
          de: { phrases: 'einzeilig\\w*' },
        },
      },
      examples: {
        'Explain the reason in the commit body.': 'yes',
        'Commit messages are one line.': 'no',
        'Commit-Nachrichten sind einzeilig.': 'no',
      },
      lookAlikes: ['Validate the request body.', 'Wrap the commit body at 72 columns.'],
    },
    {
      id: 'message/why',
      question: 'Does a commit message say why, or only what changed?',
      anchors: 'why warum',
      about: MESSAGE,
      notAbout: 'comments?, docstrings?, kommentar\\w*',
      topic: `${TOPIC}, body`,
      answers: {
        why: {
          phrases:
            '(?:(?:explain|describe|say|state|record)(?:s|ing)?|focus(?:es|ed|ing)? on) (?:the |what and |what/)?"?why, why"? (?:> no|over) "?(?:how|what)',
          de: { phrases: '(?:das )?warum' },
        },
        'what changed': { phrases: 'what(?: was)?(?: changed)?"?,? (?:not|> no) (?:the )?(?:how or )?"?why' },
      },
      examples: {
        'A commit message should explain why.': 'why',
        'Commit messages state what changed, not why.': 'what changed',
        'Die Commit-Nachricht nennt das Warum.': 'why',
      },
      lookAlikes: ['Comments explain why.'],
    },
    {
      id: 'message/attribution',
      question: 'Is the agent credited in commits and pull requests?',
      anchors: 'coauthor author attribut generated assisted claude ai llm identify disclos mention credit',
      notAbout: 'critic, licen[sc]es?, copyright, humans?, other contributors?, original authors?, pair\\w*',
      topic: `${TOPIC}, commit\\w*, comments?, trailers?, footers?, notifications?, mentions?, attribution, end, bottom, generated, content, output, claude, ai`,
      answers: {
        yes: {
          things: `"?co ?author\\w*(?: by)?:?"?(?: ${AGENT})?(?: (?:trailers?|lines?|footers?|tags?|zeilen?))?, (?:${AGENT}(?:/| or | ))+(?:attribution|signatures?|footers?|trailers?)(?: (?:trailers?|lines?|text))?, attribution(?= (?:in|to|lines?|footers?|trailers?)|$),
            "?\\?? ?generated (?:with|by)(?: ${AGENT}|"), assisted by:? trailers?`,
          phrases: `must (?:identify themselves|disclose (?:\\S+ ){0,3}${AGENT}), ^disclose … ${AGENT},
            ${AGENT} (?:usage|use|assistance) must be disclosed,
            ^(?:add|list|credit|include) (?:unasked )?${AGENT} as (?:a )?co ?author`,
          templates: `(?<!.)co authored by: ${AGENT}, (?<=(?:must|always) .*)"\\?? ?generated with ${AGENT}`,
          hints: `co authored by: ${AGENT}, generated (?:with|using) ${AGENT}, ai (?:usage )?disclosure, (?:footer|trailer) … ai generated`,
        },
        no: {
          phrases: '^(?:remove|strip) (?:the |any )?"?co authored by',
          bans: `(?:mention|reference|credit|list|advertise)(?:s|ing)?(?: of| to)? ${AGENT}(?= (?:in|as|or)|$),
            sign (?:\\S+ )?as ${AGENT},
            (?:add|list|credit|includ|put|sign|attribut)(?:e|ing)? (?:\\S+ )?(?:unasked )?(?:to )?${AGENT} as (?:an? |the )?(?:co ?)?author,
            self attribution, (?:generated|${AGENT}) (?:commit )?(?:trailers|branding|credits?|bylines?|watermarks?),
            (?:mention|say) that you (?:generated|wrote) [^;]*,
            (?:creat|mak)(?:e|ing) (?:a )?commits? with (?:a )?co ?author\\w*,
            (?:add|list) (?:\\S+ ){0,2}${AGENT} to attribution,
            (?:mention|say|indicate|reveal) (?:that )?… (?:generated|written|assisted|authored) (?:by|with) (?:an )?${AGENT},
            attribute … to ${AGENT}`,
        },
      },
      examples: {
        'End every commit with a `Co-authored-by` trailer.': 'yes',
        'No AI attribution in commits.': 'no',
        'Never mention Claude in a commit message.': 'no',
        'Keine Co-Authored-By-Zeilen in Commits.': 'no',
        'Always append `Co-Authored-By: Claude Sonnet <bot@example.com>`.': 'yes',
        'Do not list yourself as a co-author.': 'no',
      },
      lookAlikes: ['Keep the attribution of the original authors.', 'This file is generated by a script.'],
    },
    {
      id: 'message/case',
      question: 'Does a commit subject start with a capital letter?',
      anchors: 'lower capital upper sentence klein groß',
      about: MESSAGE,
      notAbout: `${NOT_MESSAGE}, (?:types?|scopes?) (?:\\S+ ){0,3}lower ?case, lower ?case (?:types?|scopes?)`,
      topic: TOPIC,
      answers: {
        yes: {
          orders: 'capitali[sz]e(?= (?:the )?(?:first|subject|summary|commit|description)|$)',
          things: 'sentence case, capital letter, capitali[sz]ed(?: subject)?, upper ?case letter',
          de: { things: 'großgeschrieben' },
        },
        no: { phrases: '(?:all )?lower ?case', de: { things: 'kleingeschrieben' } },
      },
      examples: {
        'Capitalize the subject line.': 'yes',
        'Commit subjects are lowercase.': 'no',
        'Der Betreff wird kleingeschrieben.': 'no',
      },
      lookAlikes: ['Branch names are lowercase.'],
    },
    {
      id: 'message/mood',
      question: 'In which mood is a commit subject written?',
      anchors: 'imperativ past vergangenheit',
      about: MESSAGE,
      notAbout: NOT_MESSAGE,
      topic: TOPIC,
      answers: {
        imperative: 'imperative?(?: mood| tense)?',
        'past tense': { things: 'past tense', de: { things: 'vergangenheit\\w*' } },
      },
      examples: {
        'Write commit subjects in the imperative.': 'imperative',
        'Commit messages use the past tense.': 'past tense',
        'Der Betreff steht im Imperativ.': 'imperative',
      },
      lookAlikes: ['Prefer declarative to imperative code.'],
    },
    {
      id: 'message/scope',
      question: 'Does a commit subject name a scope?',
      anchors: 'scope',
      about: MESSAGE,
      topic: TOPIC,
      answers: {
        yes: {
          phrases:
            'scopes? (?:is|are) (?:required|mandatory), (?<=always |must )(?:include|use|have) a scope, (?:required|mandatory) scope',
          de: { phrases: 'scope ist pflicht' },
          hints: '[<{]?type[>}]?\\([<{]?scope[>}]?\\):',
        },
        no: { bans: 'scopes?(?= in|$)' },
      },
      examples: {
        'In a commit, the scope is required.': 'yes',
        'Do not use scopes in commit messages.': 'no',
        'Im Betreff ist kein Scope.': 'no',
      },
      lookAlikes: ['Keep each commit small in scope.'],
    },
    {
      id: 'message/ticket',
      question: 'Does a commit message name the ticket?',
      anchors: 'ticket issue jira',
      about: MESSAGE,
      notAbout: NOT_MESSAGE,
      topic: TOPIC,
      answers: {
        yes: {
          things: '(?:ticket|issue|jira)(?: ticket| issue)? (?:numbers?|ids?|keys?|references?)',
          orders: 'reference (?:the )?(?:related )?(?:issue|ticket)s?',
          de: { things: 'ticketnummern?' },
        },
        no: {},
      },
      examples: {
        'Include the ticket number in the commit message.': 'yes',
        'No issue numbers in commits.': 'no',
        'Im Betreff steht immer die Ticketnummer.': 'yes',
      },
      lookAlikes: ['Put the ticket number in the branch name.'],
    },
    {
      id: 'message/subject-length',
      question: 'How long is a commit subject?',
      anchors: 'char zeichen',
      about: 'subjects?, betreff\\w*',
      notAbout: 'body, wrap, e?mails?',
      topic: `${TOPIC}, commit\\w*`,
      number: '# ?(?:characters|chars|zeichen)',
      examples: {
        'Keep the subject under 50 characters.': 'at most 50',
        'Der Betreff hat mindestens 20 Zeichen.': 'at least 20',
      },
      lookAlikes: ['Passwords have at least 12 characters.'],
    },
    {
      id: 'message/language',
      question: 'In which language are commit messages written?',
      ...languageOf('commits?, commit ?(?:nachricht|message)\\w*'),
      topic: TOPIC,
      examples: { 'Write commit messages in English.': 'English', 'Commit-Nachrichten sind auf Deutsch.': 'German' },
      lookAlikes: ['Commit the German translation separately.'],
    },
  ],
});
