import type { Area } from '../decision.js';
import { USER, words } from './fragments.js';
import { languageOf } from './languages.js';

const REPLY = '(?:repl(?:y|ies)|responses?|answers?|explanations?)';
const ABOUT = 'repl(?:y|ies|ying), respon\\w+, answer\\w*, chat, communicat\\w+, conversations?, tone, antwort\\w*';
const NOT_REPLY =
  'commits?, prs?, pull requests?, comments?, docs?, documentation, readmes?, api, http, json, errors?, changelogs?';

export const replies = (): Area => ({
  title: 'Replies',
  variesByPart: false,
  facets: [],
  decisions: [
    {
      id: 'reply/language',
      question: 'In which language does the agent reply?',
      ...languageOf(
        'repl(?:y|ies), respond, responses?, answers?, talk, speak, communicat(?:e|ion), converse, conversations?, chat, interactions?, antwort\\w*, sprich, kommuni\\w+',
      ),
      notAbout: 'api, customers?, kunden, end users?, bot',
      examples: {
        'Always answer in French.': 'French',
        'Use English for all responses.': 'English',
        'Antworte mir auf Deutsch.': 'German',
      },
      lookAlikes: ['Most of our customers speak German.', 'Reply in English or German.'],
    },
    {
      id: 'reply/length',
      question: 'Are replies short or thorough?',
      anchors:
        'deep concis terse brief short succinct detail thorough verbose comprehensive depth knapp kurz ausführlich',
      notAbout: NOT_REPLY,
      topic: 'reply\\w*, respon\\w+, interactions?, questions?, report\\w*, information, messages?',
      answers: {
        short: {
          phrases: `^be (?:extremely |very |maximally )?(?:concise|terse|brief|succinct)(?! but),
            (?<!.)${REPLY}: (?:short|concise|brief|terse), ^keep (?:your |all )?${REPLY} (?:\\S+ )?(?:short|concise|brief|terse),
            (?:short|concise|terse|brief)(?:,? \\S+)? ${REPLY}, ^use (?:concise|terse) language,
            ^(?:answer|respond|reply) (?:\\S+ )?(?:concisely|briefly|tersely),
            ${REPLY} (?:should|must) be (?:\\S+ )?(?:short|concise|brief|terse)`,
          de: { phrases: 'antworte? (?:\\S+ )?(?:knapp|kurz), (?:knapp|kurz) antworten' },
        },
        thorough: {
          phrases: `^be (?:very )?verbose, ^(?:give|provide) (?:\\S+ )?(?:detailed|thorough|comprehensive|in depth) ${REPLY}, ^explain … in (?:great |full )?(?:detail|depth), (?:detailed|thorough) ${REPLY} (?:is|are) (?:wanted|preferred|expected), ${REPLY} (?:should|must) be (?:detailed|thorough|comprehensive)`,
          de: { phrases: '(?:antworte|erkläre?) (?:\\S+ )?ausführlich' },
        },
      },
      examples: { 'Be concise.': 'short', 'Give detailed explanations.': 'thorough', 'Antworte immer knapp.': 'short' },
      lookAlikes: ['Be concise in commit messages.'],
    },
    {
      id: 'reply/summary',
      question: 'Does the agent end with a summary of what it did?',
      anchors: 'summar recap zusammen final',
      notAbout: `${NOT_REPLY}, (?:in|to|summary) (?:an? )?(?:\\S+ )?files?, documents?, markdown, \\w+\\.md`,
      topic: 'end, done, did, complet\\w+, finish\\w*, responses?, sessions?, just, what, diffs?',
      answers: {
        yes: {
          things: '(?:trailing|closing|final|end of (?:turn|task)) (?:"[^"]+" )?(?:summar(?:y|ies)|recaps?), recaps?',
          orders:
            '(?:briefly )?summari[sz]e (?:what (?:you (?:did|changed|have)|was|changed|has)|(?:the |your )?(?:changes|work)), (?:end|finish|close|conclude) (?:\\S+ ){0,3}with a (?:\\S+ )?summary, (?:provide|give) a (?:\\S+ )?summary (?:of (?:what|the changes|changes)|at the end|after|when)',
          de: { orders: 'fasse? … zusammen', things: 'zusammenfassung(?:en)? am ende' },
          hints: `^(?:report|explain|state|list) what (?:you )?(?:changed|did|was (?:changed|done)),
            ^summari[sz]e (?:the |your )?changes, (?<=(?:when|once) (?:finished|done),\\s)(?:provide|give|write) a (?:\\S+ )?summary, final (?:response|message|answer) (?:should|must) (?:list|include|summari[sz]e|state)`,
        },
        no: {
          bans: `summar(?:y|ies)(?<!,\\snot \\S+)(?= of what| at the end| after|$),
            end ${words(2)}with ${words(4)}summar(?:y|ies), summari[sz]e(?!.)`,
        },
      },
      examples: {
        'Finish each task with a recap.': 'yes',
        'No closing summary.': 'no',
        'Keine Zusammenfassung am Ende.': 'no',
        'When done, give a short summary.': 'yes',
        'Never end a reply with a summary.': 'no',
      },
      lookAlikes: ['Start the pull request with a summary.'],
    },
    {
      id: 'reply/follow-up',
      question: 'Does the agent suggest what to do next?',
      anchors: 'next follow nächst',
      notAbout: NOT_REPLY,
      topic: 'end, done, complet\\w+, finish\\w*, responses?',
      answers: {
        yes: {
          orders: `(?:suggest|propos|offer|recommend)(?:e|ing)? (?:\\S+ )?"?(?:next steps?|follow ups?)"?(?: work| tasks)?,
            (?:end|finish|close) (?:\\S+ ){0,3}with (?:\\S+ ){0,2}next steps?`,
          de: { orders: 'schlage? … nächsten? schritte?' },
        },
        no: {},
      },
      examples: {
        'End each reply with the next steps.': 'yes',
        'Do not offer follow-up work.': 'no',
        'Schlag immer die nächsten Schritte vor.': 'yes',
      },
      lookAlikes: ['Then go to the next step.'],
    },
    {
      id: 'reply/advice',
      question: 'Does the agent give advice that was not asked for?',
      anchors: 'suggest advice unsolicited ratschl improvements',
      notAbout: NOT_REPLY,
      topic: 'improvements?, interactions?',
      answers: {
        yes: {
          phrases: `(?<=always |unasked )(?:suggest|propose|offer) (?:improvements|suggestions), ^suggest improvements (?:unasked|before asked),
            (?:include|make|offer) proactive suggestions`,
        },
        no: {
          bans: `(?:unsolicited|unrequested) (?:advice|suggestions), (?:give |offer )?(?:advice|suggestions) (?:unasked|i didn't ask for)`,
          de: { bans: 'ungebetenen? ratschläge' },
        },
      },
      examples: {
        'Always propose improvements.': 'yes',
        'No unrequested advice.': 'no',
        'Gib keine ungebetenen Ratschläge.': 'no',
      },
      lookAlikes: ['Suggest a name for the branch.'],
    },
    {
      id: 'reply/question-tool',
      question: 'Does the agent ask through a dialog with choices?',
      anchors: 'askuserquestion dialog',
      topic: '\\w+',
      answers: {
        yes: { things: 'askuserquestion(?: tool)?, (?:multiple choice )?question dialogs' },
        no: {},
      },
      examples: { 'Ask with the AskUserQuestion tool.': 'yes', 'Nutze niemals AskUserQuestion.': 'no' },
      lookAlikes: ['Close the dialog.'],
    },
    {
      id: 'reply/options',
      question: 'Does the agent lay out the options, or recommend one?',
      anchors: 'option approach alternative menu recommend',
      notAbout: `${NOT_REPLY}, ui, flags?`,
      topic: 'multiple, several, exists?, weighing, valid',
      answers: {
        'the options': {
          phrases: `^(?:present|offer|give|list|provide) (?:me )?(?:multiple|several|\\d\\W{1,3}\\d|all) (?:\\S+ )?(?:options|approaches|alternatives),
            (?<=(?:multiple|several) (?:\\S+ )?(?:approaches|options) exist,\\s)present them`,
          de: { phrases: 'nenne? … mehrere (?:optionen|alternativen)' },
        },
        'one of them': {
          bans: '(?:an? )?(?:\\S+ )?(?:menus?|lists?) of (?:options|choices|alternatives), (?:options|alternatives) unasked',
        },
      },
      examples: {
        'Offer several options.': 'the options',
        'Give a recommendation, not a menu of options.': 'one of them',
        'Nenne mir immer mehrere Optionen.': 'the options',
      },
      lookAlikes: ['The command has several options.'],
    },
    {
      id: 'reply/name',
      question: 'By which name does the agent address the user?',
      anchors: 'address call refer nenn',
      topic: '\\w+',
      answers: {
        'a name': {
          phrases: `(?<=(?:address|refer to) (?:${USER}|your human partner) as |call me )"([a-z][\\w\\s.]{1,30})"`,
          de: { phrases: '(?<=nenne? mich (?:immer )?)"([a-z]+)"' },
        },
      },
      examples: { 'Address me as "Captain".': 'captain', 'Nenn mich immer "Chef".': 'chef' },
      lookAlikes: ['Call me when the build is done.'],
    },
    {
      id: 'reply/narration',
      question: 'Does the agent tell what it is doing as it goes?',
      anchors: 'narrat step update announc about play schritt plan',
      notAbout: NOT_REPLY,
      answers: {
        yes: {
          things: '(?:progress|step by step) (?:narration|updates|commentary), play by play',
          orders:
            "(?:explain|say|state|announce|describe|narrate)(?:ing)? (?:what you(?:'re| are) (?:about to|going to|doing)|(?:each|every) (?:step|tool call))",
          phrases: '(?:summary|update|explanation) (?:at|after) (?:each|every) step',
          de: { orders: 'erkläre? jeden schritt' },
          hints: `^(?:state|outline) (?:a|the|your) (?:\\S+ )?plan`,
        },
        no: { bans: 'narrat(?:e|ion|ing)(?: of)?(?= tool| your| what you|$)' },
      },
      examples: {
        'Explain each step as you take it.': 'yes',
        'No progress narration.': 'no',
        'Erkläre jeden Schritt.': 'yes',
        'State your plan.': 'yes',
      },
      lookAlikes: ['Comments must not narrate the code.'],
    },
    {
      id: 'reply/emoji',
      question: 'Are emoji used?',
      facets: ['text'],
      anchors: 'emoji gitmoji',
      notAbout: 'picker, reactions?, unicode support',
      topic: 'messages?, output, text, everything, responses?, repl(?:y|ies)',
      answers: {
        yes: {
          things: '(?:one |some |a few )?(?:emojis?|gitmojis?)(?! (?:support|width|characters? (?:are|is)))',
          hints: '^use (?:a few |some )?emojis?',
          phrases: `^use (?:a few|some) emojis? sparingly`,
        },
        no: {},
      },
      examples: {
        'Use emoji in headings.': 'yes',
        'No emojis.': 'no',
        'Keep emoji out of your replies.': 'no',
        'Verwende keine Emojis.': 'no',
      },
      lookAlikes: ['Avoid excessive emoji.', 'The parser handles emoji.'],
    },
    {
      id: 'reply/em-dash',
      question: 'Are em dashes used?',
      anchors: 'dash emdash gedankenstrich',
      topic: 'writing, prose, text, written, output',
      answers: { yes: { things: 'em ?(?:or en )?dash(?:es)?', de: { things: 'gedankenstriche?n?' } }, no: {} },
      examples: { 'Use an em dash for an aside.': 'yes', 'No em dashes.': 'no', 'Keine Gedankenstriche.': 'no' },
      lookAlikes: ['Join words with a dash.'],
    },
    {
      id: 'reply/address',
      question: 'In German, is the user addressed as "du" or as "Sie"?',
      anchors: 'du duz sie',
      about: `${ABOUT}, mich, nutzer`,
      notAbout: 'oberfläche, ui, kunden',
      answers: {
        du: { de: { things: 'du form, duze?n?, (?<=mit |per )"?du"?(?= an|$)' } },
        Sie: { de: { things: 'sie form, sieze?n?, (?<=mit |per )"?sie"?(?= an|$)' } },
      },
      examples: { 'Duz mich.': 'du', 'Sprich mich mit "Sie" an.': 'Sie' },
      lookAlikes: ['Antworte, wenn du fertig bist.'],
    },
  ],
});
