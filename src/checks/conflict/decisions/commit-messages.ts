import type { Area } from '../decision.js';
import { denied, mentions, NOT, SHOWN, words } from './fragments.js';
import { languageOf } from './languages.js';

const MESSAGE =
  'commits?, git, committing, committ\\w+, commit ?(?:nachricht|message)\\w*, betreff\\w*, subject lines?, subjects?';
const NOT_MESSAGE = 'branch(?:es| names?)?, changelogs?, docstrings?, comments?, errors?, e?mails?';
const TOPIC =
  'git, messages?, format, subjects?, lines?, titles?, summary, descriptions?, prs?, pull requests?, nachricht\\w*';
const AGENT = `(?:ai|llm|claude(?: code)?|codex|copilot|agents?|assistant|anthropic|yourself)`;
const TYPE = `(?:feat|fix|chore|docs|refactor)`;
const SUMMARY = `[<{]?(?:short |brief |imperative )*(?:description|summary|subject|message|what)`;
const TICKET = `(?:\\x23?[<{]?(?:ticket|issue|jira)[\\w-]*[>}]?|[a-z]{2,8}-(?:\\d+|x+|n+))`;
const OPENS = `(?:prefix(?:ed)?|starts?|begins?) ${words(4)}with (?:the |an? )?`;

export const commitMessages = (): Area => ({
  title: 'Commit messages',
  variesByPart: false,
  facets: [],
  decisions: [
    {
      id: 'message/format',
      question: 'What form does a commit message have?',
      anchors:
        'casing conventional semantic gitmoji emoji type feat prefix angular ticket jira issue fix chore description summary subject capital lower kernel pope plain verb commitlint component angular package refactor',
      about: `${MESSAGE}, gitmoji`,
      notAbout: `(?<!commit.*)(?:${NOT_MESSAGE.replaceAll(', ', '|')})(?!.*commit), (?<!.)(?:pr|pull request) titles? (?:must|should|do) not`,
      topic: `${TOPIC}, rules?`,
      answers: {
        'Conventional Commits': {
          things: `(?:conventional|semantic|angular)(?: style)? (?:commits?|format|messages|prefix(?:es)?)(?: (?:messages?|prefix(?:es)?|types?|tags?|convention))?,
            (?:type |category )prefix(?:es)?, (?:prefix(?:es)?|prefix \\w+) (?:like|such as|with) "?${TYPE}:?`,
          phrases: `conventional (?:commits|prefixes)(?=:| \\(|(?!.)), (?<!.)feat: -`,
          templates: `(?<!${TICKET} |\\w-)[<{]?type[>}]?(?: ?\\(?[<{]?(?:optional )?scope[>}]?\\)?)?!?: (?:[<{]\\w+|${SUMMARY}),
            (?<!${TICKET} )${TYPE}(?:\\(\\w+\\))?(?::[\\w\\s]{0,40})?(?:[,/|] ?| \\| | )${TYPE}(?=[:,(]|/${TYPE}| ?\\|| ${TYPE}|(?!.))`,
          de: { things: 'conventional commits?' },
          hints: `conventional commits?, commitlint, ${SHOWN}(?:git commit -m ")?${TYPE}(?:\\([\\w-]+\\))?: (?!run)\\w+,
            ${mentions('conventional', 'commits?|style|format', `!${NOT}`)}`,
        },
        gitmoji: {
          things: 'gitmojis?(?: convention)?, emoji prefix(?:es)?',
          phrases: `${OPENS}emoji`,
          templates: '<emoji> \\S+',
        },
        'a prefix for the area': {
          phrases: `${OPENS}(?:\\S+ ){0,4}(?:\\S+/)?(?:component|package|module|area|subsystem|directory|folder|crate|app|tool)s?,
            (?:linux )?kernel style, (?:area|component|subsystem|module|package) prefix(?:es)?`,
          templates: `(?<!type\\W{0,2}(?:optional )?|[(/])(?<!per-)<?(?:area|component|package|pkg|module|subsystem|scope)>?:? ${SUMMARY}\\w*`,
        },
        'a capitalised type': {
          templates:
            '(?:strict|exact|capitali[sz]ed|title) cas\\w+\\W{1,3}(?:feat|type), capitali[sz]ed? (?:the )?(?:commit )?types?',
        },
        'plain words': {
          bans: `(?:${TYPE}:?\\W{1,3})*(?:any )?prefix(?:es)?$, prefix (?:\\S+ ){1,2}with "?${TYPE}`,
          phrases: `${OPENS}(?:(?:capitali[sz]ed|lower ?case|imperative|present tense),? )+(?:verb|word), ${OPENS}(?:verb|capital letter),
            ^capitali[sz]e (?:the )?(?:first letter|subject|summary), tim pope\\S*, plain (?:english |imperative )*(?:sentences?|subjects?|commit messages)`,
        },
        'the ticket first': {
          phrases: `${OPENS}(?:jira |linear )?(?:ticket|issue|jira)`,
          templates: `(?<=^|(?<![)>]): |")${TICKET}:?(?: -)? (?:type\\S* )?${SUMMARY}`,
        },
      },
      examples: {
        'Write commit messages as Conventional Commits.': 'Conventional Commits',
        'Commit format: `type(scope): summary`': 'Conventional Commits',
        'Start the subject with a gitmoji.': 'gitmoji',
        'Do not use conventional commit prefixes.': 'not Conventional Commits',
        'Wir nutzen Conventional Commits.': 'Conventional Commits',
        'Begin each commit message with the ticket key.': 'the ticket first',
        'Commit types: `fix`, `feat`, `docs`': 'Conventional Commits',
        'Our commit style is the conventional one.': 'Conventional Commits',
        'Commit titles: `<module>: <summary>`': 'a prefix for the area',
        'A commit subject begins with a capitalised verb.': 'plain words',
        'Commit format: `[SHOP-12] summary`': 'the ticket first',
        'Commits have a subsystem prefix.': 'a prefix for the area',
        'Use Conventional Commits and short branch names.': 'Conventional Commits',
      },
      lookAlikes: ['PR titles should not use Conventional Commits.', 'Use semantic HTML.', 'Branches: `feat/`, `fix/`'],
    },
    {
      id: 'message/body',
      question: 'Does a commit message have a body?',
      anchors: 'body bodies line liner header headline detailed einzeil description sentence bullet',
      about: `${MESSAGE}, imperative`,
      notAbout: 'tags?, comments?, docstrings?, small, trivial, simple, optional',
      topic: TOPIC,
      answers: {
        yes: {
          things:
            '(?:commit |message |detailed |descriptive )+bod(?:y|ies), (?<!for )(?:detailed|multi ?line) (?:commit )?(?:messages?|commits)',
          orders: '(?:use|include|add|write) (?:a|the) body',
          phrases: `body (?:is required|explain(?:s|ing)|(?:should|must) (?:explain|describe)), body: (?:explain|describe), ^(?:explain|describe|put|add) … in the (?:commit )?body,
            body: (?:what|why), ^use ${words(3)}in the (?:commit )?body`,
          hints: `(?<!.)<body>,
            (?:subject|summary|title)(?: line)?(?: \\+| and|,\\s(?:a )?blank line,?(?: then| and)?) (?:a )?(?:\\S+ )?body,
            ^(?:keep|wrap) the body, ^use the body to, body (?:records|lists|describes|says),
            blank line,? ${words(1)}(?:then )?${words(2)}(?:description|explanation|body)`,
        },
        no: {
          phrases: `(?:single|one) line(?:rs?)?(?: \\S+)? (?:commits?|messages?|subjects|only),
            (?:commits?|messages?)(?::| (?:should|must) be| are| is| to) ${words(3)}(?:single|one) (?:\\S+ )?(?:line(?:rs?)?|sentence),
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
        'A commit message is one short sentence.': 'no',
        'Use a list in the commit body.': 'yes',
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
      notAbout:
        'critic, licen[sc]es?, copyright, humans?, other contributors?, original authors?, pair\\w*, claude\\.md',
      topic: `${TOPIC}, commit\\w*, comments?, trailers?, footers?, notifications?, mentions?, attribution, end, bottom, generated, content, output, claude, ai, writ\\w+, git, titles?, issues?, similar, lines?, tools?, assistants?, contributors?, history, bod(?:y|ies), subjects?`,
      answers: {
        yes: {
          things: `"?co ?author\\w*(?: by)?:?"?(?: ${AGENT})?(?: (?:trailers?|lines?|footers?|tags?|zeilen?))?, (?:${AGENT}(?:/| or | ))+(?:attribution|signatures?|footers?|trailers?)(?: (?:trailers?|lines?|text))?, (?<!for )attribution(?= (?:in|to|lines?|footers?|trailers?)|$),
            "?\\?? ?generated (?:with|by)(?: ${AGENT}|"), assisted by:? trailers?`,
          phrases: `must (?:identify themselves|disclose (?:\\S+ ){0,3}${AGENT}), ^disclose … ${AGENT},
            ${AGENT} (?:usage|use|assistance) must be disclosed,
            ^(?:add|list|credit|include) (?:unasked )?${AGENT} as (?:a )?co ?author,
            (?:must|should) (?:state|say|note|declare) (?:that |whether )?${words(2)}${AGENT}, ^(?:mark|label|tag) ${AGENT} (?:generated|assisted) (?:commits|prs|pull requests),
            ${mentions('co authored by|assisted by|ai (?:generated|assisted)', 'add|include|append|end|note|must|always|required?', 'commits?|prs?|pull requests?|trailers?|footers?', `!${NOT}|remove|strip|omit|optional|if|concept`)},
            never commit without ${words(1)}co authored by`,
          templates: `(?<!.)co authored by: ${AGENT}, (?<=(?:must|always) .*)"\\?? ?generated with ${AGENT}`,
          hints: `co authored by: ${AGENT}, generated (?:with|using) ${AGENT}, ai (?:usage )?disclosure, (?:footer|trailer) … ai generated`,
        },
        no: {
          phrases: '^(?:remove|strip) (?:the |any )?"?co authored by',
          bans: `${denied(14)}"?(?:co ?author\\w*|\\?? ?generated (?:with|by) ${AGENT}),
            (?:mention|referenc|credit|list|advertis|attribut|sign)(?:e|es|s|ing)? ${words(4)}(?:tool )?${AGENT}(?! (?:files?|config|docs|rules|instructions|md))(?= (?:in|as|or|tools?|agents?|assist\\w+|usage|involvement)|$),
            ${denied(3)}${AGENT}(?: \\w+)? (?:references?|mentions?|trailers|branding|credits?|bylines?|watermarks?|in (?:commit|pr)\\w*),
            (?:add|list|includ|put)(?:e|ing)? ${words(3)}${AGENT} (?:to attribution|as (?:an? |the )?(?:author|contributor)),
            self attribution, generated (?:commit )?trailers,
            (?:mention|say|indicate|reveal) (?:that )?(?:you (?:generated|wrote) [^;]*|${words(4)}(?:generated|written|assisted|authored) (?:by|with) (?:an )?${AGENT})`,
        },
      },
      examples: {
        'End every commit with a `Co-authored-by` trailer.': 'yes',
        'No AI attribution in commits.': 'no',
        'Never mention Claude in a commit message.': 'no',
        'Keine Co-Authored-By-Zeilen in Commits.': 'no',
        'Always append `Co-Authored-By: Claude Sonnet <bot@example.com>`.': 'yes',
        'Do not list yourself as a co-author.': 'no',
        'Never slip your own name in as a co-author.': 'no',
        'No AI vendor references in commits.': 'no',
        'A pull request must state that AI helped.': 'yes',
        'Append an `Assisted-by` line to each commit.': 'yes',
      },
      lookAlikes: ['Keep the attribution of the original authors.', 'This file is generated by a script.'],
    },
    {
      id: 'message/case',
      question: 'Does a commit subject start with a capital letter?',
      anchors: 'lower capital upper sentence klein groß',
      about: MESSAGE,
      notAbout: `${NOT_MESSAGE}, (?:types?|scopes?) (?:\\S+ ){0,3}lower ?case, lower ?case (?:types?|scopes?), trailers?, footers?, breaking change`,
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
      anchors: 'imperativ past vergangenheit present',
      about: MESSAGE,
      notAbout: NOT_MESSAGE,
      topic: TOPIC,
      answers: {
        imperative: 'imperative?(?: mood| tense)?, present tense',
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
      anchors: 'scope type',
      about: MESSAGE,
      topic: TOPIC,
      answers: {
        yes: {
          phrases:
            'scopes? (?:is|are) (?:required|mandatory), (?<=always |must )(?:include|use|have) a scope, (?:required|mandatory) scope',
          de: { phrases: 'scope ist pflicht' },
          hints: '[<{]?type[>}]?\\([<{]?scope[>}]?\\):',
        },
        no: {
          bans: 'scopes?(?= in|$)',
          templates: `(?<=(?:format:|use) )[<{]?type[>}]?: ${SUMMARY}(?!.*scope)`,
        },
      },
      examples: {
        'In a commit, the scope is required.': 'yes',
        'Do not use scopes in commit messages.': 'no',
        'Im Betreff ist kein Scope.': 'no',
        'Commit format: `<type>: <summary>`': 'no',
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
