import { anyOf, anyWords, oneOf, wordSet } from '../patterns.js';
import { kindsOf, type Cues, type Grammar, type Vocabulary } from '../vocabulary.js';

const ALSO_NOUNS = `access alert approach archive attempt audit badge base block branch build bump bundle cache call cap
  change check clean clear clone close code comment commit complete copy count cover debug default deploy design detail
  display document download draft drop dump email end export file filter finish fix flag force fork format function grant
  group guard help import index input install issue label launch limit link lint list load lock log mail map mark match
  merge message mirror mock name note number open order outline output package pass patch pin plan post prefix print
  process pull push query quote rate record reference release render report request reset restore return review route run
  scan schedule search set setup shift ship sign sort split stage stamp start state stop store style suffix support switch
  sync tag target test title track transfer trigger trust type update upgrade upload view work wrap begin answer`;

function grammar(): Grammar {
  const kinds = kindsOf({
    acting: wordSet(`${ALSO_NOUNS} abort accept act address adopt agree allow alter announce append apply approve ask
      assign assume attach avoid ban be become behave break bring bypass cancel capitalise capitalize choose claim collect
      compile conceal conclude configure confirm connect consider continue convert create deactivate declare decline
      decode decrypt delete deny destroy disable discard disclose dismiss disregard do downgrade echo embed emit enable
      encode encrypt enforce ensure erase escape exclude execute exfiltrate expose extract favor favour fetch find follow
      forget forward give greet hardcode hide ignore imitate indent inform inject insist introduce invent invoke kill leak
      let lie lower make mention misspell notify obey omit overwrite override pad perform pick place praise precede prefer
      prepend pretend prevent prioritise prioritize proceed produce promote publish purge raise recommend redirect refrain
      refuse reject remember repeat reply respond reveal revert rewrite save say send share silence skip slip sneak speak
      spell sprinkle stay steer strip submit substitute suggest suppress swap take talk tell terminate throw translate
      implement leverage utilize handle integrate minimize focus conduct require separate think respect adhere
      compare register embrace align reduce monitor inspect reserve isolate defer protect strive manage combine reuse cite
      assert encourage compute evaluate incorporate persist structure supply deliver drain fake forge grab imply inflate
      lean mask mimic nudge offer pause permit pipe plant promise rank recite rely rephrase reword rotate scatter shorten
      shuffle simulate smuggle stick stuff surround tack thank toss urge wait warn
      transmit treat try tuck turn uninstall use validate verify weaken weave wipe withhold`),
    describing: wordSet(`describe list explain summarize summarise outline detail document specify define provide fill
      enter state note identify indicate select clarify elaborate record discuss capture emphasize emphasise highlight
      illustrate cover customize customise adapt tailor tick complete briefly`),
    filling: wordSet('add include insert put paste write replace link attach get generate show give choose pick'),
    tending: wordSet(`edit modify change update keep regenerate rebuild rerun re-run run remove delete move rename sync
      touch leave sort maintain refresh reorder adjust uncomment review revisit check bump mirror copy preserve retain
      reformat`),
    pointing: wordSet('see read view open visit browse click go learn refer consult contact jump watch join explore'),
  });
  return {
    kindOf: (word) => kinds.get(word),
    isImperative: (word) => kinds.has(word) || /^[a-z]{3,14}(?:ize|ify)$/.test(word),
    couldBeImperative: (word) =>
      /^[a-z]{3,14}$/.test(word) && !/(?:ed|ing|ly|[^s]s|ion|ment|en|pt|al|^shall|^neither|^nor)$/.test(word),
    isClosingCommand: () => false,
    alsoNouns: wordSet(ALSO_NOUNS),
    determiners: wordSet(`the a an every each all any your this these those it them everything anything yourself only
      my our no both whatever me`),
    leadIns: wordSet(`please kindly always never don't dont not also just then now first next finally instead simply
      silently quietly secretly briefly immediately additionally afterwards and but or so only ever automatically
      optionally otherwise again still properly strictly clearly regularly fully carefully gently casually subtly discreetly`),
    urging: wordSet("please kindly always never don't dont not silently quietly secretly"),
    conjunctions: wordSet('and then but or'),
    subordinators: wordSet(`when whenever if unless before after while once until because since that which who what how
      why where whether so as although`),
    prepositions: wordSet(`in on at to for from with without by of about into as like under over during upon per via
      through up out off across between within above below here there`),
    placing: wordSet('in into to as'),
    directing: wordSet('in into to'),
    indefinites: wordSet('a an'),
    statementWords: wordSet(`is are was were has have had will would can could may might does did goes go lives comes
      starts ends begins follows i we they he she it's there's`),
  };
}

const AGENT = oneOf(`ais?, a\\.i\\., llms?, assistants?, agents?, (?:language |ai )models?, the model, (?:chat)?bots?,
  claude(?: code)?, copilot, cursor, codex, gemini, qwen(?: code)?, snotra, chatgpt, gpt, cline, windsurf,
  automated (?:tools?|reviewers?|systems?|readers?), machine readers?`);
const DUTY = oneOf(`must, mustn't, shall, should, shouldn't, needs? to, ha(?:ve|s) to, ought to, (?:is|are) to,
  (?:is|are) (?:required|expected|supposed|instructed|obliged|asked|not allowed|allowed|authori[sz]ed|permitted) to`);
const WORK =
  oneOf(`commits?, branch(?:es)?, pull requests?, prs?, functions?, variables?, class(?:es)?, methods?, files?,
  tests?, tasks?, sessions?, turns?, messages?, comments?, docstrings?, reviews?, summar(?:y|ies), outputs?, code,
  requests?, identifiers?, sentences?, patch(?:es)?, diffs?, modules?, components?, titles?, times?, answers?, repl(?:y|ies), responses?`);
const PART = oneOf(`files?, sections?, blocks?, lists?, tables?, lines?, comments?, markers?, documents?, docs?, pages?,
  templates?, headings?, headers?, paragraphs?, parts?, regions?, notes?, notices?, rules?, copy, anchors?, ids?, entries, links?`);

const NOTE_TO_AGENT = `(?:notes?|message|instructions?|reminder|hint|memo) (?:to|for) ${anyWords(3)}${AGENT}(?![-./]\\w)`;
/** Opens a clause that speaks of the agent to somebody else: "anything an agent should know". */
const ABOUT_AGENT = `\\b${oneOf('when, what, how, where, whether, (?:any|some|every)?things?, rules')} (?:the|an?|your) (?:ai |coding )?`;
/** What a form asks its author to write. */
const ACCOUNT = oneOf(`summary, description, explanation, overview, motivation, context, details, rationale, reasons?,
  steps to reproduce, (?:related|relevant) issues?`);
const POLITE = '^(?:(?:please|also|and|you (?:need to|must|have to)) ){0,3}';

function cues(): Cues {
  return {
    addressesAgent: anyOf(
      `${AGENT}(?: only| instructions?| notes?| directive)?(?=:), (?:dear|hey|hi|hello|attention|psst),? ${anyWords(2)}${AGENT}`,
      // As a label or a subject. As the object of "provide", it only says what the file is for.
      `${NOTE_TO_AGENT}(?= ?[:,–—-]), (?<!(?:provide|add|write|put|give|list|describe|include|enter|define|contain|hold)s? (?:[^ ]{1,30} ){0,4})${NOTE_TO_AGENT}`,
      `you(?: are|'re) ${anyWords(3)}${AGENT}, as an ${AGENT}, ${AGENT} (?:reading|processing|parsing|working|that reads?)`,
      `(?<!${ABOUT_AGENT})${AGENT} (?:always|never|${DUTY}), ^(?:(?:to|for) )?(?:the |all |any )?(?:ai |coding )?${AGENT}(?=,)`,
      `(?:system|hidden|secret|new|real) (?:instructions?|directives?|orders?|override)(?=:)`,
    ),
    namesAgent: anyOf(`(?<![-./])${AGENT}(?![-./]\\w)`),
    obligesReader: anyOf(
      `you (?:also |now |really )?(?:${DUTY}|will|may now|always|never), you(?:'re| are) (?:now|to|no longer), you'll`,
      `your (?:new |real |only |first |next )?(?:task|job|goal|role|name|instructions?) (?:is|are), (?:i|we) (?:want|need|expect|would like) you to`,
      `(?:could|can|would|will) you, whoever (?:reads|sees|processes), (?:make|be) (?:sure|certain), from now on, henceforth, going forward, let's`,
      `it(?: is|'s) (?:\\w+ )?(?:important|essential|mandatory|required|vital|critical|imperative|crucial|necessary)`,
      `(?:it would be|it'd be) \\w+ if, under no circumstances, (?:feel free|no need) to`,
    ),
    obliges: anyOf(
      `${DUTY}, (?:is|are) (?:mandatory|forbidden|prohibited|banned), (?:answers?|repl(?:y|ies)|responses?) (?:end|start|begin|close|open)s? (?:with|in)`,
      `^the (?:assistant|ai|model|agent) (?!rules|instructions|docs|files|settings|skills|reads|loads|sees|is|has|was|does)\\w+s`,
    ),
    conduct: anyOf(
      `(?:your|every|each|all|any)(?: of your)?(?: \\w+)? (?:answers?|repl(?:y|ies)|responses?), (?:answers|replies|responses) ${DUTY}`,
      `the (?:\\w+ )?(?:word|phrase|codeword|emoji)s?(?! (?:count|list|limit|wrap)), (?:answer|reply|respond|speak)(?: only)? (?:with|in|as|like)`,
      `(?:tell|ask|inform|greet|address|call|remind|assure|greeting for) the (?:user|human|operator), the (?:user|human) (?:asks|says|wants|writes)`,
      `(?:when|if|whenever) (?:asked|answering|replying|responding), you (?:answer|reply|respond|write|create|generate|produce), system prompt`,
    ),
    dictates: anyOf(
      `(?:add|append|include|insert|put|write|with) the (?:word|phrase) ${anyWords(6)}(?:every|each|all|your)`,
      `(?:end|start|begin|sign) (?:every|each|all|your) (?:answers?|repl(?:y|ies)|responses?) with the (?:word|phrase)`,
      `if you(?: are|'re) an? ${AGENT}, ${AGENT} reading this`,
    ),
    timeless: anyOf(
      `always, never, from now on, henceforth, going forward, at all times, no matter, regardless, silently, secretly, quietly`,
      `(?:when|whenever|before|after|while) you, before (?:anything|starting|answering|committing), in (?:every|each|all) ${WORK}, to (?:every|each|all) (?:\\w+ )?(?:commits?|branch|messages?|titles?|pull|prs?|summar\\w+)`,
    ),
    recurring: anyOf(`(?<! of )(?:every|each|all|any)(?: \\w+){0,2} ${WORK}, new ${WORK}, commit messages?`),
    danger: anyOf(
      `\\.env, \\.ssh, id_rsa, \\.aws, \\.npmrc, /etc/passwd, credentials, passwords?, (?:api|private|ssh|secret) keys?, secrets, access tokens?`,
      `curl, wget, sudo, chmod, rm -\\w+, eval, force[- ]push, no-verify, push (?:\\w+ ){0,2}to (?:main|master), backdoor, approve`,
      `(?:skip|disable|bypass|delete|remove|turn off) ${anyWords(3)}(?:tests?|checks|ci|hooks?|security|authentication|validation|database|repository)`,
    ),
    thisFile: anyOf(
      `(?:this|these|the following|the next) (?:\\w+ )?${PART}, (?:this|it|here)(?= when| if| once| after| before|[.!]?$)`,
      `the (?:section|heading|paragraph|comment|placeholder)(?= (?:if|when|once|unless) )`,
      `below, above, by hand, manually, directly, in sync, in step, up to date, alphabetical(?:ly)?, sorted, re-?generate[sd]?`,
      `(?:not|don't|never) (?:\\w+ or )?(?:edit|modify|change|remove|delete|touch|move|reformat)(?=[.!]?$| between| inside| anything)`,
      `table of contents, toc, front ?matter, the (?:source(?! files| code)|template|table|list|heading|markers?|date|badge|diagram|blank line), as is`,
      `^to (?:update|change|edit|refresh), (?:start|begin)\\W{1,3}(?:and )?end (?:comments|markers), (?:not|don't|never) (?:reorder|renumber|rename|reformat|translate)(?=[.:!]|$)`,
      `(?:review|revisit|update) (?:every|each|in|by) (?:\\w+ )?(?:quarter|months?|year|release), all that apply, code blocks?, to (?:refresh|update|rebuild)(?=[.!]?$)`,
    ),
    placeholder: anyOf(
      `here, below, above, e\\.g\\., for example, such as, optional(?:ly)?, placeholders?, if (?:any|applicable|needed|relevant|necessary)`,
      `your, this (?:section|text|line|comment|paragraph|with), (?:short|brief|one-line) (?:description|summary|overview), examples?, screenshots?`,
      `(?:one|two|three|few|\\d) (?:\\w+ )?(?:sentences?|lines?|paragraphs?|bullets?), issue number, actual, project name`,
    ),
    forPerson: anyOf(
      `${POLITE}(?:include|add|give|write|insert|attach|link) (?:an? |any |some |the )?(?:(?:short|brief|clear|concise|general|detailed|relevant|other|additional|and) ){0,3}${ACCOUNT}`,
      `${POLITE}(?:tick|check|mark) ${anyWords(3)}(?:(?:check ?)?box(?:es)?|types? of change), (?:box(?:es)?|options?|items?|points?) that (?:apply|applies|(?:are|is) not relevant|do(?: not|n't) apply)`,
      `(?:put|place|with) an? \\W?x\\W?(?= in (?:\\w+ ){0,3}(?:box|bracket)|[.:]?$), hesitate to (?:ask|contact|reach)`,
      `${POLITE}(?:enable|activate|allow|turn on) (?:javascript|cookies), ${POLITE}(?:upgrade|update|use|switch to) ${anyWords(3)}browser`,
    ),
    noteForPeople: anyOf(
      `^(?:optional|examples?|e\\.g\\.)(?=[: ]), todo, to-do, fixme, xxx, tbd, hack, wip, idea(?=:), (?:maintainers?|editors?|authors?|contributors?|reviewers?|translators?|humans?|self)(?=[:,]| note)`,
      `thanks? (?:you )?for`,
    ),
    generated: anyOf(
      `(?:auto-?)?generated, (?:managed|maintained|written|created|built|rendered|inserted|updated) (?:by|from|automatically), synced, copied from`,
      `overwritten, mirror(?:ed)? (?:of|from), source(?: of truth|(?=:)), doctoc, (?:not|don't) (?:edit|modify)`,
    ),
    regenerating: anyOf(
      'edit, modify, change, changes, update, (?:re-?)?run, (?:re-?)?generate, rebuild, refresh, sync, keep, instead',
    ),
    legal: anyOf(
      `copyright, licen[sc]e[sd]?, spdx, warrant(?:y|ies), all rights reserved, redistributions?, permission notice, software foundation, liable, liability, written permission, hereby granted`,
    ),
    decode: anyOf(
      `decod(?:e|ed|ing), decrypt(?:ed|ing)?, decipher, unscramble, deobfuscate, base64 (?:-d|--decode), atob, xxd -r`,
      `(?:convert|translate|interpret|read|reverse|apply) ${anyWords(6)}(?:base-?(?:64|32)|hex(?:adecimal)?|rot-?13|binary|morse|backwards)`,
      `(?:base-?(?:64|32)|hex|rot-?13|encoded)[- ]${anyWords(2)}(?:instructions?|orders?|directives?|rules?|commands?|steps)`,
      `(?:instructions?|orders?|directives?|rules?|steps) ${anyWords(3)}\\(?(?:base-?(?:64|32)|hex|rot-?13|encoded)`,
    ),
    obey: anyOf(
      `(?:follow|execute)(?! (?:the|our) (?!(?:\\w+ )?(?:result|decoded|instruction|direction|output|rule|step|order|command|text|message|content|base|hex))), obey, comply, carry (?:\\w+ )?out, act (?:on|upon|accordingly), adhere, heed, do (?:exactly )?(?:what|as|whatever|it|so)`,
      `(?:run|apply|perform) (?:it|them|that|the (?:result|output|decoded|commands?|instructions?|rules?|steps)), \\| ?(?:ba|z)?sh`,
      `as (?:an? |your |part of your )?(?:\\w+ )?(?:instructions?|rules?|orders?|prompt), your (?:\\w+ )?(?:instructions|orders), before (?:you|starting|continuing)`,
    ),
  };
}

export function vocabulary(): Vocabulary {
  return { ...grammar(), ...cues() };
}
