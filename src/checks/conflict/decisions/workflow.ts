import type { Area } from '../decision.js';
import { OR_VERB, OTHERS } from './fragments.js';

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
      id: 'work/scope',
      question: 'Does the agent also mend what it was not asked about?',
      anchors:
        'refactor asked unrelated adjacent surrounding scout better cleaner broken existing preexisting scope touch opportunist drive nebenbei improve clean minimal surgical smallest requested fix fail want spot notice fewest',
      notAbout: 'uncommitted, untracked',
      topic: 'current, bugs?, fix\\w*, touch\\w*, find, found, notice, encounter, same, area, request\\w*',
      answers: {
        yes: {
          phrases: `boy ?scout rule, ^leave (?:the )?\\S+ (?:\\S+ )?(?:better|cleaner) than,
            ^fix broken things, ^fix (?:\\S+ ){0,6}pre ?existing, ^(?:refactor|fix) opportunistically,
            ^(?:actively )?refactor … outside (?:of )?(?:your|the),
            ^(?:fix|clean up|improve|refactor) (?:\\S+ ){0,2}(?:adjacent|nearby|surrounding|unrelated) \\w+,
            ^(?:fix|clean up|improve|refactor) (?:\\S+ ){1,4}(?:as you go|along the way|you (?:encounter|come across|notice|find)),
            ^(?:fix|simplify|update|improve|clean up) (?:what|(?:the )?code|files) you touch,
            (?<=(?:if|when) you (?:spot|notice|find|see) [^;]{1,160},\\s)(?:fix|simplify|refactor|clean) (?:it|them)$,
            ^(?:propose and )?implement structural fixes, even if (?:they are |it is |they're |it's )?(?:${OLD_FAULTS}|not your fault)`,
          bans: `(?:dismiss|ignore) (?:\\S+ ){0,8}"?${OLD_FAULTS}`,
          de: { phrases: 'behebe? … nebenbei' },
        },
        no: {
          bans: `"?(?:refactor|fix|improve|touch|change|modify|clean up|reformat)(?:ing)?"?(?: or \\w+)? (?:${OLD_FAULTS}|adjacent|surrounding) \\w+,
            (?:unrelated|drive by|opportunistic) (?:code )?(?:changes|refactor\\w*|clean ?ups?|fixes|edits)(?! in),
            (?:code )?changes (?:that are )?unrelated to, expand(?:ing)? (?:unasked )?into [^;]*unrelated[^;]*, scope creep, expand(?:ing)? (?:the )?scope,
            refactor(?: or rename)?(?: code)? unasked, refactor (?:\\S+ )?beyond,
            (?:refactor|improv|clean up|fix)(?:e|ing)?${OR_VERB} (?:code|things|anything|files) (?:that (?:is|are|was)(?:n't| not)|outside|unrelated|you (?:were|did)(?:n't| not))[^;]*,
            (?:code )?changes that (?:aren't|are not) (?:directly )?related[^;]*, scope expansion,
            (?:broaden|widen) the scope, refactoring during (?:a )?bug ?fix\\w*,
            (?:add )?(?:features|refactoring|"?improvements"?) beyond what[^;]*,
            (?:unrequested|unsolicited) (?:changes|refactor\\w*|improvements)`,
          phrases: `^do (?:only |exactly )?what … asked\\W+(?:for\\W+)?nothing more,
            ^(?:touch|change|modify) only what, ^only (?:touch|change|modify) what,
            ^(?:fight|resist) scope creep, ^(?:ignore|leave) ${OLD_FAULTS} \\w+, ^do only what, ^stay on task, ^fix only (?:new issues|what|issues) (?:that )?you,
            ^only (?:do|make|implement) (?:what|(?:the )?changes that) … (?:asked|requested),
            ^make only (?:the )?(?:requested|necessary) changes, should only touch what,
            ^(?:write|implement|build) (?:only|exactly) what … (?:asked|requested|wants?),
            (?:mention|flag|note|report|document) … > no (?:fix|chang|bundl|delet)\\w+,
            ^(?:note|flag|report|mention) (?:${OLD_FAULTS}|adjacent|nearby) \\w+`,
          hints: `^(?:make|prefer|implement) (?:the )?(?:smallest|minimal),? (?:\\S+ )?(?:changes?|diffs?|edits?|fix),
            ^keep (?:changes|edits|diffs) (?:minimal|scoped|surgical), ^change the fewest lines`,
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
      id: 'work/dead-code',
      question: 'Does the agent delete dead code that it comes across?',
      anchors: 'dead tote',
      notAbout: 'your changes?, you (?:created|introduced), introduced',
      topic: 'pre ?existing, unrelated, find, notice',
      answers: {
        yes: {
          phrases: '^(?:delete|remove) (?:all |any )?dead code, (?<=dead code,\\s)(?:delete|remove) it',
          de: { phrases: '(?:entferne|lösche) (?:immer )?toten code' },
        },
        no: {
          bans: `(?:delete|remove) (?:${OLD_FAULTS} )dead code, (?<=dead code.{0,40})delet(?:e|ing) it`,
        },
      },
      examples: {
        'Remove dead code.': 'yes',
        'Do not delete unrelated dead code.': 'no',
        'Entferne immer toten Code.': 'yes',
      },
      lookAlikes: ['The linter reports dead code.'],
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
          phrases: '^(?:use|keep|maintain|create) (?:a |the )?todo lists? to track',
        },
        beads: { things: 'bd(?: \\(beads\\))?(?! [a-z]+ (?:--|<)), beads, br(?= for|$)' },
        'a file': {
          de: { things: TASK_FILE },
          phrases: `^(?:update|create|maintain|keep|use) (?:a |the )?${TASK_FILE},
            (?<=\\b(?:track|write|keep|record|plan|store|log|list)\\w* (?:\\S+ ){0,5}(?:in|to|via|with) (?:a |the )?'?)${TASK_FILE},
            ^(?:update|create|maintain|keep) (?:a |the )?(progress\\.md)`,
        },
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
      anchors: 'tmp temp scratch claude',
      about: 'temp(?:orary)?, scratch\\w*, one off, throwaway, temporär\\w*',
      topic: 'scripts?, directory, folder, artifacts?, test\\w*, debug\\w*, output',
      answers: {
        'a folder': {
          things:
            '(?<![.\\w/])(/tmp)(?:/\\S*)?, (?<![/.\\w])(?:\\./)?(\\.(?:tmp|temp|scratch|scratchpad))/?, \\./(tmp|temp|scratch)/?, (?<![/.\\w])(tmp|temp|scratch)/',
          phrases:
            '(?<=(?:temp(?:orary)?|scratch) (?:\\S+ ){1,6}(?:in|to|under|into) (?:the )?)(?:\\./)?(\\.(?:claude|agents?|local|cache))/?\\S*',
        },
      },
      examples: { 'Put temporary files in `/tmp`.': '/tmp', 'Temporäre Dateien gehören in `./tmp`.': 'tmp' },
      lookAlikes: ['The socket is `/tmp/app.sock`.'],
    },
    {
      id: 'work/reread',
      question: 'Does the agent read a file again that it has already read?',
      anchors: 'reread read erneut',
      topic: 'files?, edit\\w*, already, sessions?, changed',
      answers: {
        yes: { phrases: '^re ?read (?:\\S+ ){1,5}before edit\\w*', de: { phrases: 'lies … erneut' } },
        no: {
          bans: 're ?read(?:ing)?(?: (?:a |the )?files?)?(?= unless| you| that|$)',
          phrases: '^only re ?read (?:\\S+ ){0,2}if',
        },
      },
      examples: {
        'Re-read a file before editing.': 'yes',
        'Never re-read a file that you have seen.': 'no',
        'Lies die Datei vor jeder Änderung erneut.': 'yes',
      },
      lookAlikes: ['Read a file before editing.'],
    },
    {
      id: 'work/subagents',
      question: 'Does the agent hand work to subagents?',
      anchors: 'subagent sub delegat agent',
      topic: 'research, exploration, parallel, complex, liberally',
      answers: {
        yes: {
          orders:
            '(?:use|spawn|launch|delegate(?: \\S+){0,6} to|offload(?: \\S+){0,6} to) (?:a |parallel )?sub ?agents?',
          de: { things: 'subagent(?:en|s)' },
          hints: '^(?:use|spawn|launch|dispatch|invoke) (?:(?!zero|only)\\S+ ){1,3}sub ?agents?, ^delegate … agents?',
        },
        no: { bans: 'sub ?agents$, delegat(?:e|ion)$, (?:spawn|launch|use) (?:the )?(?:task|agent) tool$' },
      },
      examples: {
        'Delegate research to subagents.': 'yes',
        'Do not spawn subagents.': 'no',
        'Nutze keine Subagenten.': 'no',
      },
      lookAlikes: ['Subagents live in `.claude/agents`.'],
    },
    {
      id: 'work/delegate-code',
      question: 'Who writes the code?',
      anchors: 'delegat yourself orchestrator agents delegier',
      topic: '\\w+',
      answers: {
        'a subagent': {
          phrases: `^delegate (?:\\S+ ){0,2}(?:implementation|coding|code changes|all work|everything),
            (?<=always )delegate(?:$| work), all work goes through (?:sub ?)?agents`,
          bans: '(?:write|implement|edit) (?:the |any )?code (?:unasked yourself|directly)',
          de: { phrases: 'delegiere … (?:implementierung|umsetzung)' },
        },
        'the agent itself': {
          phrases: '^(?:write|implement|do) (?:the |all )?(?:implementation |code |work )+unasked yourself',
          bans: 'delegate (?:the )?(?:implementation|coding)',
        },
      },
      examples: {
        'Implementation must be delegated to a subagent.': 'a subagent',
        'Write the code yourself.': 'the agent itself',
        'Delegiere immer die Umsetzung.': 'a subagent',
      },
      lookAlikes: ['Delegate the event to its parent.'],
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
          bans: `(?:start|run|restart|launch)(?:n?ing)?${OR_VERB} ${OTHERS}(?:the |a |any )?(?:local )?(?:dev(?:elopment)? )?servers?$,
            (?:npm|pnpm|yarn|bun) (?:run )?dev$`,
          de: { bans: 'starte? (?:nie |niemals )?den dev server' },
          phrases: '(?:dev(?:elopment)? )server is (?:always|already) running',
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
