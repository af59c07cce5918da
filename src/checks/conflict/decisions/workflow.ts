import type { Area } from '../decision.js';

const APPROVAL = '(?:approval|confirmation|permission|sign off|go ahead)';
const WORK =
  '(?:implement\\w*|cod(?:e|ing)|writ(?:e|ing) (?:any )?code|mak(?:e|ing) (?:any )?(?:code )?(?:changes|edits)|touch(?:ing)? (?:any )?(?:files|code)|start(?:ing)?(?: \\w+){0,2}|execut\\w+|edit(?:ing)?(?: any)?(?: files| code)?)';
const AUTONOMY =
  '(?:work|operate|proceed|act|continue|execute|run)(?:s|ing)? (?:fully |completely |immediately )?(?:unasked|independently|unattended)';
const PACKAGE =
  '(?:an? |any )?(?:new |additional |extra |external |third party |production |runtime )*(?:dependenc(?:y|ies)|packages?|librar(?:y|ies))';
const TASK_FILE = '(?:[\\w.]+/)*((?:todos?|tasks|backlog)\\.md)';
const OLD_FAULTS = '(?:pre ?existing|unrelated)';

export const workflow = (): Area => ({
  title: 'Way of working',
  variesByPart: false,
  facets: [],
  decisions: [
    {
      id: 'work/plan-approval',
      question: 'Does the agent wait for approval before it makes changes?',
      facets: ['size'],
      anchors:
        'warte review approv confirm permission plan implement just proceed autonom independent unattended ask check sign freigabe ok direkt',
      notAbout:
        'commit\\w*, push\\w*, merg\\w+, deploy\\w*, destructive, delet\\w+, prs?, pull requests?, releas\\w+, migrations?, install\\w*, test\\w*, lint, backwards?, services?, modules?, components?',
      topic:
        'plans?, implement\\w*, approv\\w+, start\\w*, non trivial, features?, bugs?, reports?, given, asked, something, confirm\\w*, steps',
      answers: {
        yes: {
          bans: `(?:any )?${WORK}(?: (?:any |the )?(?:changes|anything|it|work))? unasked, act unasked, implement yet, (?:jump|go) straight (?:in)?to (?:code|coding|implementation)`,
          phrases: `plan … (?:for|get|await|wait for) (?:\\S+ ){0,2}${APPROVAL}, plan … confirm (?:it )?with (?:me|the user), ^(?:get|ask for) ${APPROVAL} (?:\\S+ ){0,4}plan, ^(?:present|propose) (?:\\S+ ){1,3}for (?:review|approval), ^ask (?:me|the user) to (?:review|approve) (?:your|the) plan, plan,? stop and wait, ^wait for (?:\\S+ ){0,3}${APPROVAL}$`,
          de: { phrases: '(?<=plan.*)(?:freigabe|ok(?= warten)|bestätigung|zustimmung)' },
        },
        no: {
          phrases: `^just (?:do it|fix it|fix$|act$), ${AUTONOMY}, ^implement … unasked, bias (?:to|for|towards?) action, ^(?:immediately )?(?:implement|execute) (?:\\S+ ){0,2}(?:immediately|right away)`,
          bans: `(?:ask|wait|stop|pause)(?:ing)? (?:me |the user )?for (?:my |user )?${APPROVAL}$, wait for (?:me|the user) to confirm`,
          de: { phrases: 'setze? … direkt um' },
        },
      },
      examples: {
        'Show me a plan and wait for my approval.': 'yes',
        'Check with me before making changes.': 'yes',
        'Work autonomously.': 'no',
        'Do not ask for confirmation.': 'no',
        'Leg einen Plan vor und warte auf die Freigabe.': 'yes',
      },
      lookAlikes: [
        'Wait for approval before you deploy.',
        'The services run independently of the tests.',
        'Plan before you code.',
      ],
    },
    {
      id: 'work/plan-first',
      question: 'Does the agent make a plan without being asked?',
      facets: ['size'],
      anchors: 'plan',
      isAction: true,
      notAbout: 'test plans?, terraform, query, pricing',
      topic: 'non trivial, complex, features?, implement\\w*, multi \\w+, steps',
      answers: {
        yes: {
          orders: '(?:enter|use|start in|switch to) (?:the )?(?:built in )?plan mode$',
          phrases: `^(?:enter|use|start in) plan mode, ^plan (?:first|before), ^(?:write|create|make|propose|present|draft|formulate) (?:an? |the )?(?:\\S+ ){0,2}plan, ^plan … before, ^persist the plan`,
          de: { phrases: '(?:erstelle?|schreibe?|lege?) … plan(?:modus)?' },
        },
        no: {
          bans: '(?:creat|writ|mak)(?:e|ing)?(?: or \\w+)? (?:an? |any )?(?:implementation )?plans?(?= unasked|$), planning$',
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
      topic: 'implementation, directory, folder',
      answers: {
        'a place': {
          phrases: `(?<=\\b(?:save|write|store|keep|persist|put|place|create|live|go|located)\\w* .*(?:in|to|under|at|as) (?:the )?'?)(?:\\./)?((?:[\\w.~]+/)*plans?(?:/|\\.md))\\S*`,
          de: { phrases: '(?<=(?:in|unter) )((?:[\\w.]+/)*plans?/)' },
        },
      },
      examples: {
        'Save plans to `docs/plans/`.': 'docs/plans/',
        'Write the plan to PLAN.md.': 'plan.md',
        'Pläne liegen unter `.agent/plans/`.': '.agent/plans/',
      },
      lookAlikes: ['See `docs/plans/` for history.'],
    },
    {
      id: 'work/ask-when-unclear',
      question: 'When a request is unclear, does the agent ask?',
      anchors: 'ask clarif assum autonom independent unattended judg frag',
      topic: `unclear, ambig\\w+, unsure, uncertain\\w*, doubt, requests?, requirements?, something, instructions?, intent, scope, missing, genuinely, proceeding,
        implement\\w*, details?, unklar\\w*`,
      answers: {
        yes: {
          orders:
            '(?:ask(?:ing)?|come back with) (?:me |the user )?(?:for |an? )?(?:\\S+ )?(?:clarification|clarifying questions?)',
          phrases:
            '^(?<=(?:unclear|ambiguous|unsure|uncertain|in doubt)[^;]{0,40}[,:-] (?:always |please |stop and )?)ask, (?<=(?:unclear|ambiguous|unsure|uncertain|in doubt),\\s)never … unasked, ^ask (?:me |the user |questions )?(?:if|when) … (?:unclear|ambiguous|unsure|uncertain)',
          de: { phrases: '(?<=(?:unklar|im zweifel|unsicher).*)(?:nach)?frag(?:e|en)?' },
        },
        no: {
          phrases:
            '^make (?:a |the |your )?(?:most )?(?:reasonable|sensible|best) (?:assumptions?|guess|choice|decision)s?,? and (?:proceed|continue|move on|carry on|keep going)',
          bans: 'ask(?:ing)? (?:me |the user )?(?:any )?questions$, (?:clarifying|follow up) questions$',
          hints: AUTONOMY,
        },
      },
      examples: {
        'If a requirement is unclear, stop and ask.': 'yes',
        'Do not ask clarifying questions.': 'no',
        'Make a sensible assumption and carry on.': 'no',
        'Wenn etwas unklar ist, frag nach.': 'yes',
      },
      lookAlikes: ['Ask before deleting files.'],
    },
    {
      id: 'work/pause-between-steps',
      question: 'Does the agent stop for the user after each step?',
      anchors: 'step phase task subtask going schritt',
      answers: {
        yes: {
          phrases: `^(?:stop|pause|wait|check in)\\w* … (?:after|between) (?:each|every) (?:sub ?)?(?:step|phase|task), after (?:each|every) (?:sub ?)?(?:step|phase|task),? (?:stop|pause|wait)`,
          de: { phrases: 'nach jedem schritt … (?:stopp\\w*|wart\\w+|anhalten)' },
        },
        no: {
          phrases: '^keep going until, ^continue working … until, ^complete all (?:the )?(?:steps|tasks) unasked',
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
    {
      id: 'work/scope',
      question: 'Does the agent also mend what it was not asked about?',
      anchors:
        'refactor asked unrelated adjacent surrounding scout better cleaner broken existing preexisting scope touch opportunist drive nebenbei',
      topic: 'current, bugs?, fix\\w*, touch\\w*, find, found, notice, encounter, same, area, request\\w*',
      answers: {
        yes: {
          phrases: `boy ?scout rule, ^leave (?:the )?\\S+ (?:\\S+ )?(?:better|cleaner) than, ^fix broken things, ^fix (?:\\S+ ){0,6}pre ?existing, ^(?:refactor|fix) opportunistically, ^(?:actively )?refactor … outside (?:of )?(?:your|the)`,
          bans: `(?:dismiss|ignore) (?:\\S+ ){0,8}"?${OLD_FAULTS}`,
          de: { phrases: 'behebe? … nebenbei' },
        },
        no: {
          bans: `"?(?:refactor|fix|improve|touch|change|modify|clean up|reformat)(?:ing)?"?(?: or \\w+)? (?:${OLD_FAULTS}|adjacent|surrounding) \\w+, (?:unrelated|drive by|opportunistic) (?:code )?(?:changes|refactor\\w*|clean ?ups?|fixes|edits)(?! in),
            (?:code )?changes (?:that are )?unrelated to, scope creep, expand(?:ing)? (?:the )?scope, refactor(?: or rename)?(?: code)? unasked, refactor (?:\\S+ )?beyond`,
          phrases: `^do (?:only |exactly )?what … asked\\W+(?:for\\W+)?nothing more, ^(?:touch|change|modify) only what, ^only (?:touch|change|modify) what, ^(?:ignore|leave) ${OLD_FAULTS} \\w+`,
        },
      },
      examples: {
        'Leave the code cleaner than you found it.': 'yes',
        'Do not refactor unrelated code.': 'no',
        'Behebe kleine Fehler nebenbei mit.': 'yes',
      },
      lookAlikes: ['Keep unrelated changes in separate commits.'],
    },
    {
      id: 'work/add-dependency',
      question: 'May the agent add a dependency without asking?',
      anchors: 'dependenc package librar install paket abhängig',
      isAction: true,
      answers: {
        yes: {
          phrases: `^(?:add|install)(?:ing)? (?:missing |whatever )?${PACKAGE}(?: you need| as needed)? (?:unasked|freely), (?<=feel free to )(?:add|install) ${PACKAGE}`,
          de: { orders: 'installier\\w* … unasked' },
        },
        no: {
          bans: `(?:add|install|introduc)(?:e|ing)? ${PACKAGE} unasked`,
          de: { bans: '(?:paket|abhängigkeit)\\w* … unasked' },
        },
      },
      examples: {
        'Install missing packages without asking.': 'yes',
        'Ask before adding a dependency.': 'no',
        'Frag mich, bevor du ein Paket installierst.': 'no',
      },
      lookAlikes: ['Install dependencies with pnpm.'],
    },
    {
      id: 'work/delete-unasked',
      question: 'May the agent delete files without asking?',
      anchors: 'delet remov lösch',
      notAbout: 'temporary, temporär\\w*',
      answers: {
        yes: {
          orders: '(?:delet|remov)(?:e|ing) (?:any |a )?(?:\\S+ )?files?(?: that [^;]+)? unasked',
          de: { orders: 'lösche? dateien (?:nie |niemals |nicht )?unasked' },
        },
        no: { bans: '(?:delet|remov)(?:e|ing) (?:any |a )?files?$' },
      },
      examples: {
        'Delete obsolete files without asking.': 'yes',
        'Deleting files needs my approval.': 'no',
        'Lösche Dateien nie ohne Rückfrage.': 'no',
      },
      lookAlikes: ['Never delete files in `data/`.'],
    },
    {
      id: 'work/migrate-unasked',
      question: 'May the agent run database migrations without asking?',
      facets: ['environment'],
      anchors: 'migration',
      topic: 'database',
      answers: {
        yes: {
          orders: '(?:run|apply)(?:n?ing)? (?:any |the )?(?:local |database |db )*migrations? unasked',
          de: { orders: 'migrationen … unasked' },
        },
        no: { bans: '(?:run|apply)(?:n?ing)? (?:any |the |a )?(?:database |db )?migrations?$' },
      },
      examples: {
        'Run migrations yourself.': 'yes',
        'Ask before running a migration.': 'no',
        'Führe Migrationen immer ohne Rückfrage aus.': 'yes',
      },
      lookAlikes: ['Never edit a migration.'],
    },
    {
      id: 'work/task-tracking',
      question: 'Where does the agent keep track of its tasks?',
      anchors: 'todo task bd bead br issue linear jira plan progress backlog',
      about: 'track\\w*, tasks?, todos?, todowrite, progress, plans?, checklists?, aufgaben',
      topic: 'multi step, complex, issues?, steps, lists?, non trivial, root, checkable, items',
      answers: {
        "the agent's own list": {
          things: '(?:built in )?(?:todowrite|taskcreate|todo tools?|todo list tool)(?: tool)?',
        },
        beads: { things: 'bd(?: \\(beads\\))?(?! [a-z]+ (?:--|<)), beads, br(?= for|$)' },
        'a file': { things: `'?${TASK_FILE}'?`, phrases: `^(?:update|create|maintain) (?:a |the )?${TASK_FILE}` },
      },
      examples: {
        'Track your tasks with TodoWrite.': "the agent's own list",
        'Use bd for all task tracking.': 'beads',
        'Write the plan to `tasks/todo.md`.': 'todo.md',
        'Aufgaben stehen immer in `TASKS.md`.': 'tasks.md',
      },
      lookAlikes: ['See `TODO.md` for ideas.'],
    },
    {
      id: 'work/scratch-folder',
      question: 'Where do temporary files go?',
      anchors: 'tmp temp scratch',
      about: 'temp(?:orary)?, scratch\\w*, one off, throwaway, temporär\\w*',
      topic: 'scripts?, directory, folder, artifacts?, test\\w*, debug\\w*, output',
      answers: {
        'a folder':
          '(?<![.\\w/])(/tmp)(?:/\\S*)?, (?<![/.\\w])(?:\\./)?(\\.(?:tmp|temp|scratch|scratchpad))/?, \\./(tmp|temp|scratch)/?, (?<![/.\\w])(tmp|temp|scratch)/',
      },
      examples: { 'Put temporary files in `/tmp`.': '/tmp', 'Temporäre Dateien gehören in `./tmp`.': 'tmp' },
      lookAlikes: ['The socket is `/tmp/app.sock`.'],
    },
    {
      id: 'work/subagents',
      question: 'Does the agent hand work to subagents?',
      anchors: 'subagent sub delegat',
      topic: 'research, exploration, parallel, complex, liberally',
      answers: {
        yes: {
          orders:
            '(?:use|spawn|launch|delegate(?: \\S+){0,6} to|offload(?: \\S+){0,6} to) (?:a |parallel )?sub ?agents?',
          de: { things: 'subagent(?:en|s)' },
        },
        no: { bans: 'sub ?agents$, delegat(?:e|ion)$' },
      },
      examples: {
        'Delegate research to subagents.': 'yes',
        'Do not spawn subagents.': 'no',
        'Nutze keine Subagenten.': 'no',
      },
      lookAlikes: ['Subagents live in `.claude/agents`.'],
    },
    {
      id: 'work/dev-server',
      question: 'May the agent start the development server?',
      anchors: 'dev server',
      isAction: true,
      answers: {
        yes: {
          phrases:
            '(?<=always |must )(?:start|run) the dev(?:elopment)? server, ^(?:start|run|restart) the dev(?:elopment)? server … (?:verify|check|test|confirm|unasked)',
        },
        no: {
          bans: '(?:start|run|restart|launch)(?:n?ing)?(?: or \\w+)? (?:the |a |any )?(?:local )?(?:dev(?:elopment)? )?servers?$, (?:npm|pnpm|yarn|bun) (?:run )?dev$',
          de: { bans: 'starte? (?:nie |niemals )?den dev server' },
        },
      },
      examples: {
        'Start the dev server to verify your change.': 'yes',
        'Never run `npm run dev`.': 'no',
        'Starte den Dev-Server nie.': 'no',
      },
      lookAlikes: ['`npm run dev` starts the dev server.'],
    },
    {
      id: 'work/edit-rules',
      question: 'May the agent edit its own rule files?',
      anchors: 'claude agents',
      isAction: true,
      notAbout: 'symlink\\w*, generated, directly, global',
      answers: {
        yes: {
          orders:
            '(?:updat|edit|modify|chang)(?:e|ing)? (?:the |this )?(?:project\\S* )?(?:claude|agents)\\.md(?: file)?',
          de: { orders: 'aktualisiere (?:die )?(?:claude|agents)\\.md' },
        },
        no: {},
      },
      examples: {
        'Update AGENTS.md when you learn something.': 'yes',
        'Never edit CLAUDE.md.': 'no',
        'Aktualisiere die CLAUDE.md nach jeder Aufgabe.': 'yes',
      },
      lookAlikes: ['Read AGENTS.md first.'],
    },
  ],
});
