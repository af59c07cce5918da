import { once } from '../../core/lazy.js';
import { anyOf, oneOf, wordSet } from '../patterns.js';
import type { Rewrite, Rewrites, RuleWords } from '../rule-words.js';

/** The start of a clause, and the rest of one. */
const HEAD = '(?<=^|[;:|,.-] |\\()';
const REST = '(?:(?! - )[^;:()|]){1,160}';
const PART = '(?:(?! - )[^;:()|,]){1,120}';
const NOT = "(?:never|do not|don't|must not|should not|no need to|(?:don't|do not) (?:need|have) to)";
const DENIAL = "(?:\\b(?:never|not|no|dont|avoid|skip|omit|forbidden|prohibited)\\b|n't\\b)";
const MUST = '(?:(?:you|claude|agents?|the agent|must|should|always|please|first|stop and|pause and) ){0,4}';

const APPROVAL = oneOf('approval, permission, confirmation, consent, go-ahead, sign-off, authori[sz]ation, ok(?:ay)?');
const ASKING = `(?:[^ ,;:]+ ){0,5}?${oneOf(`ask(?:s|ed|ing)?, told, tells?, says?, said, review(?:ed|s), request(?:s|ed)?, instruct(?:s|ed|ions?),
  direct(?:s|ed|ion), prompted, approve[sd]?, confirm(?:s|ed|ing)?, authori[sz]e[sd], permitted, checking (?:in )?with, consulting, discussing, agree[sd]?, ${APPROVAL}`)}\\b[^;:()|,]{0,80}?(?=$|[;:(|,]| - | and | \\()`;
const ASK =
  oneOf(`ask(?! (?:who|what|which|how|why|where|yourself)\\b), confirm(?= with| before| first), check (?:in )?with, check in, consult (?:me|the user),
  (?:wait for|let) (?:me|the user), wait for (?:my|user|the user's) review, (?:show|present|propose) [^;:()|,]{1,50}? for (?:my |user )?(?:review|${APPROVAL}),
  (?:get|obtain|seek|request|require|wait for|await|need) (?:[^ ,;]+ ){0,4}?${APPROVAL}`);
const BANNED = oneOf(`forbidden, prohibited, banned, discouraged, disallowed, off[ -]limits,
  (?:not|never) (?:allowed|permitted|acceptable|used|needed|required|necessary|wanted|a concern|a goal|a priority)`);

function rewrites(trigger: RegExp, steps: () => [string, string][]): Rewrites {
  return { trigger, steps: once(() => steps().map(([from, to]): Rewrite => [new RegExp(from, 'g'), to])) };
}

const DOUBLE_NEGATION = rewrites(/\bno[t-]|and\/or|n't|never|avoid/, () => [
  ['\\band/or\\b', 'or'],
  [`\\b${NOT} (?:skip|bypass) (${PART}?) (?:with|via|using) `, 'never bypass $1; never use '],
  ['\\bnot (?=\\w+ing\\b[^;:]{0,60} must )', 'non-'],
  [`\\b(${NOT}) skip (?=tests?\\b)`, '$1 disable '],
  ['\\bno-(?=[a-z])', 'no'],
  [`^never: (?=${BANNED})|^${BANNED}: (?=never|do not|don't|no )`, ''],
  [`\\b(?:${NOT}|not) (?:only|just|simply|merely)\\b`, 'more than'],
  [`(?<=^|\\| )(?:${NOT}|avoid|no): (?=never|do not|don't|avoid|no )`, ''],
  [`\\b(${NOT}|avoid): `, '$1 '],
  [`\\b${NOT} (?:forget|fail|hesitate|neglect|be afraid) to\\b`, 'always'],
  [`\\b${NOT} (?:skip|omit|forget)\\b`, 'always use'],
]);

const CONSENT = rewrites(
  /ask|approv|permi|confirm|consent|request|instruct|told|tell|sa(?:y|id)|direct|prompted|authori|go-ahead|sign-off|check|consult|review|wait|discuss|agree|\blet\b|\bok/,
  () => [
    [
      `${HEAD}(?:[^ ,;]+ ){0,2}${APPROVAL} is (?:always )?(?:required|needed) (?:before|for|to) (${REST})`,
      'never $1 unasked',
    ],
    [`[,;] (?:and |so )?${NOT} (?:stop to )?(?:ask|prompt)(?: me)?(?: (?:for|about) it| first)?$`, ' unasked'],
    [`^(?:unless|without) ${ASKING}, (${REST})`, '$1 unasked'],
    [`,? \\(?(?:without|(?<=${DENIAL}.*)(?:unless|until|except (?:when|if|on|with))) ${ASKING}\\)?`, ' unasked'],
    [`${HEAD}${MUST}only (${REST}?) (?:when|if|after|once|with|on|upon) ${ASKING}`, 'never $1 unasked'],
    [`${HEAD}${MUST}(${REST}?)(?:,| -|:)? only (?:when|if|after|once|with|on|upon) ${ASKING}`, 'never $1 unasked'],
    [`\\b${NOT} (?:stop to )?${ASK}[^;:()|,]{0,40}? (?:before|to) (?:you )?(${REST})`, 'always $1 unasked'],
    [
      `(?:${HEAD}|(?<=and ))${MUST}${ASK}[^;:()|,]{0,50}? (?:before|prior to):? (?:you |every |each |any )?(${REST})`,
      'never $1 unasked',
    ],
    [`${HEAD}before (?:you )?(${PART}), ${MUST}${ASK}[^;:()|]{0,60}`, 'never $1 unasked'],
    [
      `${HEAD}(${REST}?) (?:always )?(?:requires?|needs?) (?:[^ ,;]+ ){0,3}?(?:${APPROVAL}|(?:user )?(?:instruction|request))\\b`,
      'never $1 unasked',
    ],
    [`^(?:requires?|needs?|ask for|get) (?:[^ ,;]+ ){0,2}?${APPROVAL} for: (${REST})`, 'never $1 unasked'],
    [`^${MUST}(?:ask (?:me )?(?:first|before)|(?:requires?|needs?) (?:[^ ,;]+ ){0,2}?${APPROVAL})(?::|$)`, 'never'],
  ],
);

const UNASKED = rewrites(/automatic|proactiv|autonom|own\b|self\b|unprompted/, () => [
  ['\\b(?:automatically|proactively|autonomously|unprompted|on (?:your|its) own(?: initiative)?)\\b', 'unasked'],
  ['(?<!credit |mention )\\b(?:by )?yourself\\b', 'unasked yourself'],
]);

const PREFERENCE = rewrites(/instead|rather|reach for|opt for|go with|over\b|prefer|favou?r|beats?\b|without/, () => [
  ['\\b(?:reach for|opt for|go with)\\b', 'use'],
  [`\\b(prefer (?:[^ ,;:]+ ){1,3})to (?=<|(?:[^ ,;:]+ ?){1,2}$)`, '$1> no '],
  [`^instead of (${PART}), (${REST})`, '$2 > no $1'],
  [',? \\(?(?:instead of|rather than|in place of|(?:is |are )?(?:preferred|preferable) (?:over|to)|beats?) ', ' > no '],
  [`\\b((?:prefers?|favou?rs?|choose|use|pick|prioriti[sz]e) ${REST}?) over `, '$1 > no '],
  [`^((?:[^ ,;:]+ ){1,3})over (?=(?:[^ ,;:]+ ?){1,3}(?:$|[,;:(-]))`, '$1> no '],
  [`(?<!\\b(?:never|not|\\w+n't|no|avoid|when|if)\\b[^;:]{0,160}) without `, ', no '],
]);

const BAN = rewrites(
  /skip|omit|eliminate|\bout\b|refrain|forbid|prohibit|ban|discourag|disallow|limits|\bnot\b|never|n't|zero|stay away/,
  () => [
    [`${HEAD}(?:always )?(?:skip|omit|leave out|eliminate|forbid|ban|zero|stay away from|refrain from) `, 'no '],
    [`${HEAD}(?:always )?(?:keep|leave) (${PART}?) out of `, 'no $1 in '],
    [`${HEAD}(?:you|agents?) (?:is|are) ${BANNED} (?:to|from) `, 'never '],
    [`${HEAD}(${PART}?)(?::| is| are) (?:strictly |absolutely |completely )?${BANNED}\\b`, 'no $1'],
    [`${HEAD}(${PART}?) (?:must|should|may) (?:not|never) be (?:used|added|written|created|included)\\b`, 'no $1'],
    [`^(?:strictly )?(?:${BANNED}): `, 'no '],
    ["\\b(?:we|i) (?:don't|do not|never) (?:want|like|need|use|allow|do)\\b", 'no'],
  ],
);

/** Participles, and what makes an order of the part in brackets. */
const PARTICIPLES = {
  '(mock|stub|push|add|document|test|maintain|sign|track|follow|fix|record|squash|open)b?ed': '$3',
  '(updat|creat|delegat|stor|sav|preserv|plac|includ|execut|us)ed': '$3e',
  '(commit|run|put)(?:ted)?': '$3',
  '(writ)ten': '$3e',
  '(ke)pt': '$3ep',
};

/** The order that a sentence implies is added to it: "tests must be run; always run tests". */
const IMPLIED = rewrites(/(?:must|should|to|always|never|not) be |(?:are|is) (?:always|never) |without/, () => [
  ...Object.entries(PARTICIPLES).flatMap(([participle, verb]) =>
    Object.entries({
      always: '(?:must|should|needs? to|ha(?:s|ve) to) (?:always |also )?be|(?:is|are) always',
      never: '(?:must|should) (?:not|never) be|(?:is|are) never',
    }).map(([word, modal]): [string, string] => [
      `^((?:[^:;]{1,40}: )?)(?!no |never |if |when )([^:;|()]{1,80}?) (?:${modal}) ${participle}\\b([^;]*)$`,
      `$&; ${word} ${verb} $2$4`,
    ]),
  ),
  [`^${NOT} [^;:]{1,80}? without (?:first )?((?:runn|add|writ|updat|creat)ing ${PART}).*`, '$&; always $1'],
]);

const OPENERS = `actively typically normally yourself always you we i must should shall please just simply then also first finally now and so can may do to make sure be ensure
  remember need needs have has feel free go ahead claude copilot codex gemini llm agent agents ai assistant the are is allowed expected required authorized
  unasked immediately only strictly generally usually instead want it's ok okay fine`;
const LIGHT = `use uses using used add adding include including write writing create creating make making put putting insert generate
  generating run running call calling do doing be have need to ever any a an the your all new extra additional more try attempt
  introduce introducing append leave leaving provide give produce prefer follow with unasked absolutely contain perform execute
  want spend time worry about bother stop implement good amount lots directly plain native standard built-in kind of my our own`;

export const rules = (): RuleWords => ({
  rewrites: [DOUBLE_NEGATION, CONSENT, UNASKED, PREFERENCE, BAN, IMPLIED],
  never: 'never',
  checklist: {
    lead: /^(?=.*\b(?:run|pass|verify)\b).*\b(?:always|must|before|after)\b|^(?:before (?:you |every |each |any |a )?(?:commit|push|finish|submit|open)|pre-?commit check|quality gates?$|definition of done)/,
    order: 'always run',
  },
  bareBan: new RegExp(
    `^(?:(?:what|things|you|we|i|agents?|the|claude|ai|to|must|should|will|absolutely|strictly|critical|important|hard|patterns|common|please|\\d+\\.)[ :-]{1,3}){0,4}` +
      `(?:never|not|do not|don'?ts?|do nots|avoid|no|forbidden|prohibited|banned|disallowed|anti-? ?patterns?)` +
      `(?:[ :-]{1,3}(?:to|do|use|this|these|things?|the|following|any|of|ever|unasked|actions|patterns|practices|operations|commands|list|rules|allowed)){0,6}$`,
  ),
  nounNegation: /^(?:no|avoid|nor)$/,
  lacking: /\b(?:has|needs|requires) $/,
  light: wordSet(LIGHT),
  openers: wordSet(OPENERS),
  general:
    wordSet(`js ts javascript typescript python general rules conventions guidelines style standards preferences practices best question questions throughout process development ${LIGHT} ${OPENERS} in on at for of by from as into within inside across throughout when whenever if while where
    after before once during or but this that these those it its them their there here every each everything anything everywhere anywhere
    possible appropriate applicable available needed necessary default project projects repo repos repository repositories codebase code coding
    work working task tasks change changes changing file files source time times case cases whatever like me us user keep get set etc
    never not no don't dont avoid nor was will would about via per than such so up prefer preferred favour favor choose anyone all`),
  routine:
    oneOf(`complet\\w+, finish\\w*, done, still, behalf, (?:user|you)'\\w+, users?, requests?, sessions?, edit\\w*, modif\\w+, implement\\w*,
    start\\w*, respon\\w+, generat\\w+, commit\\w*, push\\w*, git(?:hub)?, prs?, pull, messages?, descriptions?, earlier, later, again, first`),
  place: /\b(?:folder|directory|repo|repository|exception)\b|~\//,
  choice: {
    before: anyOf(
      `${oneOf(`uses?, using, prefers?, preferred, favou?r, choose, pick, follows?, following, adopt, stick (?:to|with), adhere to, write, add,
        include, create, put, apply, pass, requires?, needs?, run, have, has, take, give, provide, with, via, through, in, as, by, is, are, be, to, for,
        on, always, only, keep, maintain, enforce, practi[cs]e, start, end, give(?: [^ ]+){2,3} an?`)}$`,
    ),
    after:
      /^(?: (?:style|format|convention|spec(?:s|ification)?|standards?|syntax|approach|characters?|v?\d[\d.x+]*))*(?:$|[,;:)|>]| [-(|>+&]| (?:for|only|not|never|in|with|and|as|everywhere|always|throughout|exclusively|first|required|on (?:all|every)|(?:is|are) (?:always )?(?:required|enabled|mandatory|preferred|used|enforced|the|our|my))\b)/,
  },
  clauseEnd:
    '(?=$|[;:)|>]|/[a-z]|,(?! (?:unless|except|if|when|until)\\b)| (?:- |[(|>&+]|(?:or|nor|and|unasked|ever|at all|under any circumstances|by default|for me|on my behalf)\\b))',
  hedge:
    anyOf(`e\\.g, eg, such as, for (?:example|instance), like, might, could, maybe, consider, optional(?:ly)?, alternative(?:ly|s)?, either,
    was, were, had, previously, formerly, historically, originally, used to, until \\d+, migrat(?:ed|ing) (?:away )?from, supports?, supported,
    fall(?:s|ing)? ?back, otherwise, upstream, fyi, whether, how to, detects?, says, can be, (?:can|may) use, vs, installed, blocks`),
  reservation: /^(?: or [a-z]+)? (?:only (?:when|if|where|as)|sparingly|as a last resort)\b/,
  description: /^(?:the|this|these|an?|it) [^:;]*$/,
  otherActor:
    /^(?:i|i'll|he|she|they|it|this|that|which|(?:the |a )?(?:user|human|developer|maintainer|script|hook|workflow|command|bot|tool)s?|ci|let)\b|\b(?:will|would|to)\b/,
  emphasis: anyOf('always, never, must, only, exclusively, mandatory, required, strictly, every, all, unasked'),
  urging: anyOf('(?:important|critical|note|mandatory|required|rule|warning):'),
  duty: anyOf(
    'must, should, shall, always, never, required, mandatory, requires?, needs?, only, prefer(?:red|s)?, (?:we|i|project|repo|repository|codebase) (?:\\w+ly )?(?:uses?|follows?)',
  ),
  request: anyOf(
    `(?:when|if|once|after|whenever) (?:[^ ,]+ ){0,2}?(?:asked|told|prompted|directed|requested|approved|confirmed|instructed|(?:i|user|they) (?:\\w+ly )?(?:asks?|tells?|says?|requests?|approves?|confirms?|gives?|wants?|is satisfied)), (?:on|upon|after) (?:[^ ,]+ )?(?:request|approval|confirmation),
    (?<=: |\\) )never [^;]{1,120} unasked, (?:needs?|requires?) (?:[^ ,]+ ){0,2}${APPROVAL}`,
  ),
  contrast: /(?:> no|(?<!(?:do|must|should|may|shall|will) )\bnot|, no) (?:[a-z]+ )?$/,
  dependent: anyOf(
    'if, when, whenever, unless, until, while, where, before, after, once, because, since, which, who, except, without, than, (?<!(?:sure|ensure) )that',
  ),
  limit: anyOf(
    'if, when, whenever, while, where, during, before, after, once, for, in, inside, within, on, to, from, into, against, about, that, which, of, with',
  ),
  condition: /^(?:if|when|whenever|while|during|before|after|once|for|in|inside|on) [^,]*$/,
  exception: anyOf(
    'except, unless, until (?:it is )?(?:\\w+ly )?(?:necessary|needed), other than, apart from, (?<!even )outside, (?<=thing |all )but, (?:al)?though, (?<=\\()not (?:for|in)',
  ),
  reason: anyOf('because, since, so, even, to (?:avoid|keep|ensure|prevent|make|catch), for the sake'),
  before: anyOf('before, precedes?, (?:first,? )?(?:and )?(?:only )?then'),
  after: anyOf('after'),
  yields:
    anyOf(`(?:unless|provided|except (?:when|where|if)) [^.;]{0,40}(?:project|repo|repository|codebase|team|lock ?file|otherwise)(?:'s)?,
    (?:new|greenfield) (?:projects|repos|repositories),
    (?:project|repo|repository)(?:'s|-specific|-level)? [^.;]{0,40}(?:wins?|overrides?|takes? precedence|comes? first),
    (?:follow|match|respect|use|defer to) (?:whatever )?(?:the|each|a) (?:existing )?(?:project|repo|repository)(?:'s)? [^.;]{0,30}(?:otherwise|if|when),
    (?:for|in) (?:new|greenfield|personal|my own) projects, if (?:there is )?(?:none|no [^.;]{0,30}) (?:exists?|is (?:set|configured|specified))`),
  allYield:
    anyOf(`(?:project|repo|repository|local)(?:'s|-specific|-level|-local)? [^.;]{0,50}(?:overrides?|takes? (?:precedence|priority)|wins?|supersedes?) [^.;]{0,30}(?:these|this|global|here|conflicts?),
    (?:these|this file)[^.;]{0,50}(?:overridden|superseded) by [^.;]{0,20}(?:project|repo)`),
  atMost: anyOf(
    'at most, max(?:imum)?, under, below, less than, fewer than, shorter than, up to, within, limit(?:ed)?, cap(?:ped)?, <=?',
  ),
  atLeast: anyOf('at least, min(?:imum)?, above, over, more than, longer than, greater than, exceeds?, exceeding, >=?'),
  orLess: /^%?(?: [a-z]+){0,2},? \(?(?:or (?:less|fewer|lower|older|earlier)|max(?:imum)?|tops|at most|limit)\b/,
  orMore:
    /^%?\+|^%?(?: [a-z]+){0,2},? \(?(?:(?:or|and) (?:more|higher|newer|later|above|greater)|min(?:imum)?|at least)\b/,
  numbers: 'one two three four five six seven eight nine ten'.split(' '),
});
