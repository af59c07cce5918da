import type { Area } from '../decision.js';
import { FOLDER, mentions, NOT, OR_VERB, USER, words } from './fragments.js';

const APPROVAL = `(?:approval|confirmation|permission|sign off|go ahead|explicit go|ok(?:ay)?)`;
const WORK =
  '(?:implement\\w*|cod(?:e|ing)|(?:code |file |or )*(?:edits|changes)(?<=no [^;]{4,24})|(?:begin |start )?writ(?:e|ing) (?:any )?code|(?:mak|apply)(?:e|ing)? (?:any )?(?:code |file )?(?:changes|edits|modifications)|(?:touch|edit|modify|chang)(?:e|ing)? (?:any )?(?:files?|code|anything)|(?:execut|perform|mak)(?:e|ing)? (?:any )?(?:file |code )(?:edits|changes)(?:,?\\s(?:or )?\\w+){0,3}|start(?:ing)? (?:work\\w*|coding|implement\\w*|to \\w+)|execut(?:e|ing|ion)|edit(?:ing)?|proceed(?:ing)?|act(?:ing)?|tak(?:e|ing) (?:any )?action)';
const UNCLEAR = '(?:unclear|ambigu\\w+|unsure|uncertain\\w*|not (?:sure|clear)|in doubt|vague|underspecified)';
const AUTONOMY =
  '(?:work|operate|proceed|act|continue|execute|run|be)(?:ing)? (?:fully |completely |immediately )?(?:unasked(?! yourself)|independently|unattended|autonomous)';
const KEPT = '(?:save|write|stor|keep|persist|put|plac|creat|updat|live|go|located|belong)\\w*';

export const planning = (): Area => ({
  title: 'Planning and asking',
  variesByPart: false,
  facets: [],
  decisions: [
    {
      id: 'work/plan-approval',
      question: 'Does the agent wait for approval before it makes changes?',
      facets: ['size'],
      anchors:
        'warte review approv confirm permission plan implement just proceed autonom independent unattended ask check sign freigabe ok direkt wait let propos discuss agree straight immediately action explain walk edit change act go apply',
      notAbout:
        'commit\\w*, push\\w*, merg\\w+, deploy\\w*, destructive, delet(?:e|ing), prs?, pull requests?, releas\\w+, migrations?, install\\w*, test\\w*, lint, backwards?, services?, modules?, components?',
      topic: `plans?, implement\\w*, approv\\w+, start\\w*, non trivial, features?, bugs?, reports?,
            given, asked, something, confirm\\w*, steps, \\w+ing, clear, obvious, trivial, small, simple,
            goal, scope, plan\\w*, mid, fix\\w*, phase, required, mode, new, first, information, enough`,
      answers: {
        yes: {
          bans: `(?<!(?:unclear|ambiguous|unsure|uncertain|in doubt)[^;]*)(?<!scope.*)(?:any )?${WORK}(?: (?:any |the )?(?:changes|anything|it|work))? unasked(?! yourself),
            implement yet, (?:jump|go) straight (?:in)?to (?:code|coding|implementation)`,
          phrases: `plan … (?:for|get|await|wait for) (?:\\S+ ){0,2}${APPROVAL},
            plan … confirm (?:it )?with (?:me|the user), ^(?:get|ask for) ${APPROVAL} (?:\\S+ ){0,4}plan,
            ^(?:present|propose) (?:\\S+ ){1,3}for (?:review|approval),
            ^ask (?:me|the user) to (?:review|approve) (?:your|the) plan, plan,? stop and wait,
            ^wait for (?:\\S+ ){0,3}${APPROVAL}$,
            ^(?:present|propose|show|share|outline|explain|write|create) (?:\\S+ ){0,4}(?:plan|approach|proposal|design) … (?:wait|${APPROVAL}|approve[sd]?|alignment|agreement),
            (?:plans?|approach|proposal) (?:must|should|needs to|has to) be (?:approved|confirmed|agreed),
            ^(?:discuss|agree)(?: on)? (?:\\S+ ){0,5}before (?:implement|cod|writ|mak|start)\\w+,
            (?:act (?:up)?on|follow|execute) the approved plan, ^(?:implement|execute) only (?:what (?:was|is)|the) approved,
            ^wait for (?:\\S+ ){0,3}${APPROVAL} (?:of|on) the plan, plan ${APPROVAL} (?:is )?required,
            ^(?:propose|explain|describe|outline|discuss|present|walk through|show) ${words(7)}before (?:implement|cod|writ(?:e|ing) (?:any )?code|mak(?:e|ing) (?:them|any|changes)|edit)\\w*,
            ^(?:explain|describe|say) what you … and wait, ^confirm (?:the|your) (?:approach|plan|design)(?! (?:is|works)),
            ${mentions('plan|propose|proposal|approach', `(?:implement after|await|get|wait for|until) (?:\\S+ )?(?:${APPROVAL})`, `!${NOT}|if|once`)},
            ^discuss ${words(2)}before you (?:code|implement|start)`,
          de: { phrases: '(?<=plan.*)(?:freigabe|ok(?= warten)|bestätigung|zustimmung)' },
        },
        no: {
          phrases: `^just (?:do|fix) it(?<!(?<!.)just do it), ^${AUTONOMY}(?! (?:when|if|for|on|only)\\b), (?<=scope )act unasked,
            ^implement … unasked, bias (?:to|for|towards?) action,
            ^(?:immediately )?(?:implement|execute) (?:\\S+ ){0,2}(?:immediately|right away),
            ^(?:skip|go|jump|proceed) (?:straight|directly) (?:in)?to (?:the )?(?:implement\\w+|cod\\w+),
            (?<=,\\s)no straight to implementation,
            ^(?:make|apply) (?:the )?(?:changes|edits|fixes) (?:directly )?unasked(?! yourself),
            ^default to (?:action|implement\\w+|execution),
            (?<=always )(?:proceed|continu|mak(?:e|ing) (?:changes|edits)|edit|implement|do things)[^;]{0,60} unasked(?! yourself), ^act first, (?:have|with) full autonomy,
            ^(?:make|apply|implement) (?:the )?(?:changes?|edits|fix(?:es)?) (?:directly )?> no (?:only |just )?(?:suggest|propos|ask|describ)\\w+,
            complete ${words(3)}end to end,
            ^just (?:make|apply) the (?:changes?|edits?|fix), ^take action unasked, (?<=(?:propose|suggest),\\s)(?:just )?implement`,
          bans: `(?:ask|wait|stop|pause)(?:ing)? (?:me |the user )?for (?:my |user )?${APPROVAL}$,
            wait for (?:me|the user) to confirm,
            (?:ask|request)(?:ing)? (?:${USER} )?(?:for )?(?:\\S+ )?${APPROVAL}(?: (?:to (?:proceed|continue|fix|edit|make)|for (?:reversible|routine|obvious|every|each))\\b[^;]*|$),
            ask "?(?:should|shall) i`,
          de: { phrases: 'setze? … direkt um' },
        },
      },
      examples: {
        'Show me a plan and wait for my approval.': 'yes',
        'Check with me before making changes.': 'yes',
        'Work autonomously.': 'no',
        'Do not ask for confirmation.': 'no',
        'Leg einen Plan vor und warte auf die Freigabe.': 'yes',
        'Propose an approach, then wait.': 'yes',
        'Describe the approach before implementing it.': 'yes',
        'No edits until I say so.': 'yes',
        'Apply the fix instead of describing it.': 'no',
        "Don't ask before making changes.": 'no',
      },
      lookAlikes: [
        'Wait for approval before you deploy.',
        'The services run independently of the tests.',
        'Plan before you code.',
        'Do not write code yourself.',
      ],
    },
    {
      id: 'work/plan-first',
      question: 'Does the agent make a plan without being asked?',
      facets: ['size'],
      anchors: 'plan',
      isAction: true,
      notAbout: 'test plans?, terraform, query, pricing',
      topic: 'non trivial, complex, features?, implement\\w*, multi \\w+, steps, tasks?, ordinary, execution',
      answers: {
        yes: {
          orders: '(?:enter|use|start in|switch to) (?:the )?(?:built in )?plan mode$',
          phrases: `^(?:enter|use|start in) plan mode, ^plan (?:first|before),
            ^(?:write|create|make|propose|present|draft|formulate|show|share) (?:me )?(?:an? |the |your )?(?:\\S+ ){0,2}plan,
            ^plan … before, ^persist the plan,
            ^(?:save|write|outline|produce|prepare) (?:an? |the )?(?:\\S+ ){0,2}plan,
            ^(?:start|begin) (?:\\S+ ){0,3}with a plan, ^state (?:a|the|your) (?:\\S+ )?plan, ^(?:generate|create) (?:a )?todo list,
            (?<=never |not |n't )(?:write code|implement|start) (?:unasked|until) ${words(3)}plan`,
          de: { phrases: '(?:erstelle?|schreibe?|lege?) … plan(?:modus)?' },
        },
        no: {
          bans: `(?:creat|writ|mak)(?:e|ing)?(?: or \\w+)? (?:an? |any )?(?:implementation )?plans?(?= unasked|$),
            planning$, (?:creat|writ|mak|activat)(?:e|ing)?${OR_VERB} (?:an? |any )?plans? unasked`,
        },
      },
      examples: {
        'Write a plan before you code.': 'yes',
        'Do not create a plan unless I ask.': 'no',
        'Erstelle zuerst immer einen Plan.': 'yes',
      },
      lookAlikes: ['Do not leave plan mode early.'],
    },
    {
      id: 'work/plan-folder',
      question: 'Where are plans kept?',
      anchors: 'plan',
      notAbout: 'read, see, test plans?',
      topic: 'implementation, directory, folder, \\w+',
      answers: {
        'a place': {
          phrases: `(?<=\\b${KEPT} .*(?:in|to|under|at|as|an?) (?:the )?'?)(?:\\./)?((?:[\\w.~]+/)*?\\.?(?:\\w+-)?plan(?:s|ning)?/|plan\\.md|(?:[\\w.~]+/){2}(?=plan))\\S*,
            (?<=\\b${KEPT} (?:\\S+ ){0,3}plans?(?: files?| documents?)? (?:in|to|under|at|as) (?:the )?'?)${FOLDER}\\S*,
            (?<=\\bplans(?: \\S+){0,2} ${KEPT} (?:in|to|under|at) (?:the )?'?|(?<!.)plans:\\s)${FOLDER}\\S*,
            (?<=\\bplans (?:in|to|under) the )([\\w.-]+) (?:directory|folder)`,
          de: { phrases: '(?<=(?:in|unter) )((?:[\\w.]+/)*plans?/)' },
        },
      },
      examples: {
        'Save plans to `docs/plans/`.': 'docs/plans/',
        'Write the plan to PLAN.md.': 'plan.md',
        'Pläne liegen unter `.agent/plans/`.': '.agent/plans/',
        'Plans: `.agent/work/`': '.agent/work/',
      },
      lookAlikes: ['See `docs/plans/` for history.'],
    },
    {
      id: 'work/ask-when-unclear',
      question: 'When a request is unclear, does the agent ask?',
      anchors:
        'ask clarif assum autonom independent unattended judg frag unclear ambig unsure uncertain doubt guess question clarity',
      topic: `unclear, ambig\\w+, unsure, uncertain\\w*, doubt, requests?, requirements?, something, instructions?, intent, scope, missing, genuinely, proceeding,
        implement\\w*, details?, clear, vague, expectations?, interpretations?, multiple, valid, unklar\\w*, intent, approach, interpretations?`,
      notAbout: 'purpose, still',
      answers: {
        yes: {
          orders:
            '(?:ask(?:ing)?|come back with) (?:me |the user )?(?:for |an? )?(?:\\S+ )?(?:clarification|clarifying questions?)',
          phrases: `(?<=${UNCLEAR}(?! whether| if| about| which).{0,160}(?:[,:-]| and) (?:always |please )?)(?:ask(?! only)|confirm|clarify),
            (?<=${UNCLEAR}(?! whether| if| about| which)[^;]{0,60},\\s)never … unasked, never … unasked (?:when|if) … ${UNCLEAR},
            ^ask (?:me |the user |questions )?(?:if|when) … ${UNCLEAR},
            ask(?: \\S+){0,3} > no (?:silently )?(?:assum|guess)\\w*, (?<=(?:assume|guess)(?: -|[,;]) )ask,
            ^clarify (?:\\S+ ){0,3}(?:before|first),
            ^ask,\\s(?:don't|do not|never) (?:assume|guess), never (?:assum|guess)\\w* ${words(3)}unasked, never \\w+ (?:when|if) ${words(4)}${UNCLEAR},
            ^(?:seek|request|ask for) (?:clarification|clarity), question > no ${words(2)}(?:assumption|guess)`,
          de: { phrases: '(?<=(?:unklar|im zweifel|unsicher).*)(?:nach)?frag(?:e|en)?' },
        },
        no: {
          phrases: `^make (?:a |the |your )?(?:most )?(?:reasonable|sensible|best) (?:assumptions?|guess|choice|decision)s?,? and (?:proceed|continue|move on|carry on|keep going),
            (?<=${UNCLEAR}[,:]\\s)(?:(?:make|pick|choose|use) (?:a|the|your) (?:most )?(?:reasonable|sensible|best|likely|option|interpretation)|state (?:\\S+ )?assumptions? … (?:continue|proceed)),
            (?<=${UNCLEAR},\\s)(?:act|proceed|decide)$, ^make (?:\\S+ )?assumptions,? … (?:proceed|continue|move on), ^(?:assume|decide) > no ask\\w*,
            ^(?:use (?:your )?(?:best )?judge?ment|make ${words(1)}assumptions) > no ask\\w*, (?<!.)minimi[sz]e ${words(1)}questions,
            (?<=${UNCLEAR},\\s)(?:pick|choose) the (?:\\S+ ){1,2}(?:interpretation|option|approach),
            assumptions? > no ask\\w*`,
          bans: `ask(?:ing)? (?:me |the user )?(?:any |follow up )?questions$,
            (?:clarifying|follow up) questions$, ask(?:ing)? (?:${USER} )?for clarification$,
            (?:stop|pause) to ask$, ask unnecessar\\w+(?: questions)?,
            (?<=(?<!.)no )questions$, block on clarification$`,
          hints: `^(?:only ask|ask only) (?:when|if) ${words(3)}blocked, ^make reasonable assumptions`,
        },
      },
      examples: {
        'If a requirement is unclear, stop and ask.': 'yes',
        'Do not ask clarifying questions.': 'no',
        'Make a sensible assumption and carry on.': 'no',
        'Wenn etwas unklar ist, frag nach.': 'yes',
        "Ask, don't guess.": 'yes',
        'Seek clarification early.': 'yes',
        'Use your judgement rather than asking.': 'no',
      },
      lookAlikes: ['Ask before deleting files.'],
    },
    {
      id: 'work/pause-between-steps',
      question: 'Does the agent stop for the user after each step?',
      anchors: 'step phase task subtask going schritt plan end unattended',
      topic: 'break\\w*, smaller, parts',
      answers: {
        yes: {
          phrases: `^(?:stop|pause|wait|check in)\\w* … (?:after|between) (?:each|every) (?:sub ?)?(?:step|phase|task),
            after (?:each|every) (?:sub ?)?(?:step|phase|task),? (?:stop|pause|wait),
            (?:human|user) (?:review|approval|confirmation) (?:is )?required (?:after |at |for )?(?:each|every) (?:step|phase|task)`,
          de: { phrases: 'nach jedem schritt … (?:stopp\\w*|wart\\w+|anhalten)' },
          bans: `(?:proceed|mov|continu|go)(?:e|ing)? (?:on )?to the next (?:sub ?)?(?:step|phase|task) unasked,
            (?:start|begin) the next (?:sub ?)?(?:step|phase|task) unasked`,
        },
        no: {
          phrases: `^keep going until, ^continue working … until, complete … end to end in (?:this|one) (?:run|turn|go),
            ^complete all (?:the )?(?:steps|tasks) unasked,
            ^(?:execute|complete|finish) the (?:entire|whole|full) plan,
            ^continue (?:unasked )?(?:to|with) the next (?:step|phase|task) unasked,
            to completion,? no stopping, (?<=always )(?:move|go|proceed) (?:from|to|on)[^;]{0,40}(?:step|task|phase)[^;]{0,20} unasked`,
          bans: '(?:stop|pause|ask)(?:ping|ing)? … between (?:steps|tasks|phases)',
        },
      },
      examples: {
        'Pause for my review after each step.': 'yes',
        'Keep going until the task is done.': 'no',
        'Nach jedem Schritt auf mich warten.': 'yes',
      },
      lookAlikes: ['Run the tests after each step.'],
    },
  ],
});
