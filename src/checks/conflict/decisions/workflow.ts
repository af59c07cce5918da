import type { Area } from '../decision.js';
import { denied, mentions, OR_VERB, OTHERS, RUN, SHOWN, words } from './fragments.js';

const PACKAGE =
  '(?:an? |any )?(?:new |additional |extra |external |third party |production |runtime )*(?:dependenc(?:y|ies)|packages?|librar(?:y|ies))';
const TASK_FILE = '(?:[\\w.]+/)*((?:todos?|tasks|backlog)\\.md)';
const OLD_FAULTS = '(?:pre ?existing|unrelated)';
const MEND = `(?:refactor|fix|improv|touch|chang|modify|clean(?:ing)? up|reformat|rewrit|edit)(?:e|ing)?`;
const ASKED = `(?:asked|requested|needed|necessary|required|the (?:user's )?(?:task|request))`;
const ENV = `\\.env(?!\\.(?:example|sample|template|dist))`;
const NOTE_FILE = `(?:[\\w.~-]+/)*(?:([\\w-]+\\.md)|([\\w-]+/)(?!\\w))`;

export const workflow = (): Area => ({
  title: 'Way of working',
  variesByPart: false,
  facets: [],
  decisions: [
    {
      id: 'work/scope',
      question: 'Does the agent also mend what it was not asked about?',
      anchors:
        'refactor asked unrelated adjacent surrounding scout better cleaner broken existing preexisting scope touch opportunist drive nebenbei improve clean minimal surgical smallest requested fix fail want spot notice fewest exactly trace focused responsib unrequested only limit even beyond relevant stick ask stay outside',
      notAbout: 'uncommitted, untracked, workspace, worktree',
      topic:
        'current, bugs?, fix\\w*, touch\\w*, find, found, notice, encounter, same, area, request\\w*, fail\\w*, issues?, tests?, problems?, pre ?existing, unrelated, nearby, spot, see, hand, specific, instance, engineering, excellence',
      answers: {
        yes: {
          phrases: `boy ?scout rule, ^leave (?:the )?\\S+ (?:\\S+ )?(?:better|cleaner) than,
            ^fix broken things, ^fix (?:\\S+ ){0,6}pre ?existing, ^(?:refactor|fix) opportunistically,
            ^(?:actively )?refactor … outside (?:of )?(?:your|the),
            ^(?:fix|clean up|improve|refactor) (?:\\S+ ){0,2}(?:adjacent|nearby|surrounding|unrelated) \\w+,
            ^(?:fix|clean up|improve|refactor) (?:\\S+ ){1,4}(?:as you go|along the way|you (?:encounter|come across|notice|find)),
            ^(?:fix|simplify|update|improve|clean up) (?:what|(?:the )?code|files) you touch,
            (?<=(?:if|when) you (?:spot|notice|find|see) [^;]{1,160},\\s)(?:fix|simplify|refactor|clean) (?:it|them)$,
            ^(?:propose and )?implement structural fixes, even if (?:they are |it is |they're |it's )?(?:${OLD_FAULTS}|not your fault),
            ^fix … even (?:if|when) ${words(4)}(?:not|didn't|aren't|unrelated)[^;]*, ^fix ${words(12)}you (?:come across|encounter|run into), (?<!.)if [^;]*even if it is not (?:caused|related)[^;]*fix\\w*,
            ^leave (?:the )?\\S+ in a (?:better|cleaner) \\w+, ^refactor (?:\\S+ )?unasked, all (?:\\S+ )?failures are your responsibility,
            no such thing as (?:an? )?"?${OLD_FAULTS},
            ${mentions('fix|fixed|resolve', 'even|including|regardless|too', `${OLD_FAULTS}|not yours|didn't (?:cause|introduce|write)`, "!(?:never|do not|don't) fix|only|separate\\w*")}`,
          bans: `(?:dismiss|ignore) (?:\\S+ ){0,8}"?${OLD_FAULTS}`,
          de: { phrases: 'behebe? … nebenbei' },
        },
        no: {
          bans: `"?${MEND}"? ${words(4)}(?:${OLD_FAULTS}|adjacent|surrounding|nearby) \\w+,
            "?${MEND}"?,? ${words(4)}(?:code|things|anything|files) (?:that (?:is|are|was)(?:n't| not)|outside|beyond|unrelated|you (?:were|did)(?:n't| not))[^;]*,
            (?:unrelated|drive by|opportunistic|unrequested|unsolicited) (?:code )?(?:changes|refactor\\w*|clean ?ups?|fixes|edits|improvements|abstractions|features)(?! in),
            (?:code )?changes (?:that are )?(?:unrelated|(?:that aren't|that are not) (?:directly )?related)[^;]*,
            ${denied(6)}(?:scope (?:creep|expansion)|(?:expand|broaden|widen)(?:ing)? ${words(2)}scope), expand(?:ing)? (?:unasked )?into [^;]*unrelated[^;]*,
            refactor(?: or rename)?(?: code)? unasked, refactor (?:\\S+ )?beyond, refactoring during (?:a )?bug ?fix\\w*,
            (?:add )?(?:features|refactoring|"?improvements"?) (?:beyond what|not requested)[^;]*,
            "?(?:improve|clean up|rewrite)"? (?:existing |working )?code unasked,
            (?:make changes|go) beyond ${words(2)}${ASKED}, ${MEND} code (?:i|you) (?:didn't|weren't) ask[^;]*`,
          phrases: `^(?:do|make|touch|change|modify|fix|write|implement|build) (?:only|exactly) (?:the )?(?:what|requested|necessary|new issues|changes),
            ^only (?:do|make|touch|change|modify|implement) (?:what|(?:the )?changes ${words(1)}(?:that )?${words(3)}${ASKED}), should only touch what,
            ^do what … asked\\W+(?:for\\W+)?nothing more, (?:line|change)s? (?:should|must) trace,
            ^(?:fight|resist) scope creep, ^(?:ignore|leave) ${OLD_FAULTS} \\w+, ^stay (?:on task|(?:with)?in ${words(2)}scope),
            ^(?:limit|restrict|scope|keep) ${words(1)}(?:changes|edits|diffs?) ${words(3)}(?:to|on) ${words(2)}${ASKED},
            (?:mention|flag|note|report|document) … > no (?:fix|chang|bundl|delet)\\w+,
            ^(?:note|flag|report|mention|raise|surface) (?:${OLD_FAULTS}|adjacent|nearby) \\w+,
            ^stick to the (?:task|request|scope),
            ^only ${MEND} ${words(1)}(?:relevant|related) to`,
          hints: `(?<=^|make |prefer |implement )(?:the )?(?:smallest|minimal|surgical),? (?:\\S+ )?(?:changes?|diffs?|edits?|fix),
            ^keep (?:changes|edits|diffs) ${words(2)}(?:minimal|scoped|surgical|focused(?! on)), ^change the fewest lines`,
        },
      },
      examples: {
        'Leave the code cleaner than you found it.': 'yes',
        'Do not refactor unrelated code.': 'no',
        'Behebe kleine Fehler nebenbei mit.': 'yes',
        'Fix a red test even if you did not break it.': 'yes',
        'Fix every warning, including pre-existing ones.': 'yes',
        'Limit your edits to the task.': 'no',
        'Only edit files relevant to the bug.': 'no',
        'Never go beyond what was asked.': 'no',
        'Fix the typos and warnings you run into.': 'yes',
        'No drive\u2011by refactoring.': 'no',
        'Never rewrite, move or edit code outside the task.': 'no',
      },
      lookAlikes: ['Keep unrelated changes in separate commits.'],
    },
    {
      id: 'work/dead-code',
      question: 'Does the agent delete dead code that it comes across?',
      anchors: 'dead tote unused',
      topic: 'pre ?existing, unrelated, find, notice, existing, orphans?',
      answers: {
        yes: {
          phrases:
            '^(?:delete|remove) (?:all |any )?(?:dead|unused) code(?! (?:that )?your?), (?<=dead code,\\s)(?:delete|remove) it',
          de: { phrases: '(?:entferne|lösche) (?:immer )?toten code' },
        },
        no: {
          bans: `(?:delete|remove) (?:${OLD_FAULTS} dead code|dead code you didn't \\w+), (?<=dead code.{0,40})delet(?:e|ing) it`,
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
          bans: `(?:(?:add|install|introduc)(?:e|ing)? |(?=new ))${PACKAGE} unasked`,
          de: { bans: '(?:paket|abhängigkeit)\\w* … unasked' },
        },
      },
      examples: {
        'Install missing packages without asking.': 'yes',
        'Ask before adding a dependency.': 'no',
        'Frag mich, bevor du ein Paket installierst.': 'no',
        'New packages need my approval.': 'no',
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
      id: 'work/sudo',
      question: 'May the agent run `sudo`?',
      anchors: 'sudo',
      isAction: true,
      notAbout: 'password\\w*, npm, pip, apt',
      topic: 'commands?, directly, automated',
      answers: {
        yes: { phrases: '^(?:use|run) sudo', hints: `${SHOWN}sudo \\S+` },
        no: {
          bans: `(?:${RUN} ${words(3)})?sudo(?: commands?)?(?: directly)?$`,
          de: { bans: 'sudo' },
        },
      },
      examples: {
        'Use `sudo` for system packages.': 'yes',
        'Never run commands with sudo.': 'no',
        'Verwende niemals `sudo`.': 'no',
      },
      lookAlikes: ['The installer asks for sudo.'],
    },
    {
      id: 'work/env-files',
      question: 'May the agent open `.env` files?',
      anchors: 'env',
      isAction: true,
      notAbout: 'gitignor\\w+, production',
      topic: 'files?, contents?',
      answers: {
        yes: { hints: `^(?:read|check|edit|update|create|open) (?:the |an? |your )?${ENV}` },
        no: {
          bans: `(?:read|open|access|view|edit|modify|touch)(?:ing)? ${words(12)}${ENV}`,
          de: { bans: `(?:lies|öffne) (?:nie |niemals )?(?:die )?${ENV}` },
        },
      },
      examples: {
        'Check `.env` for the port.': 'yes',
        'Do not open or print `.env` files.': 'no',
        'Lies niemals die `.env`.': 'no',
      },
      lookAlikes: ['Never commit `.env`.', 'Update `.env.example`.'],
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
          phrases: '^(?:use|keep|maintain|create) (?:a |the )?todo lists? (?:to track|for)',
        },
        'an issue tracker': {
          phrases: `^track ${words(3)}(?:in|with|via) (?:github issues|linear|jira), ^use (?:github issues|linear|jira) for ${words(2)}tracking`,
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
        'Track all tasks in GitHub Issues.': 'an issue tracker',
      },
      lookAlikes: ['See `TODO.md` for ideas.'],
    },
    {
      id: 'work/lessons',
      question: 'Where does the agent note what it has learned?',
      anchors: 'lesson learn correction gotcha erkenntnis',
      notAbout: 'read, review, see',
      topic: '\\w+',
      answers: {
        'a place': {
          phrases: `(?<=(?:lesson|learn|correction)[^;]{0,60}\\s(?:to|in|into) (?:the )?'?)${NOTE_FILE},
            (?<=\\bupdate '?)(?=\\S*(?:lesson|learn))${NOTE_FILE}`,
          de: { phrases: `(?<=in )${NOTE_FILE}` },
        },
      },
      examples: {
        'Record each lesson in `notes/lessons.md`.': 'lessons.md',
        'Erkenntnisse gehören immer in `NOTES.md`.': 'notes.md',
      },
      lookAlikes: ['Read `lessons.md` first.'],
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
      anchors: 'subagent sub delegat agent task',
      topic: 'research, exploration, parallel, complex, liberally',
      answers: {
        yes: {
          orders:
            '(?:use|spawn|launch|delegate(?: \\S+){0,6} to|offload(?: \\S+){0,6} to) (?:a |parallel )?sub ?agents?',
          de: { things: 'subagent(?:en|s)' },
          hints:
            '^(?:use|spawn|launch|dispatch|invoke) (?:(?!zero|only)\\S+ ){1,3}sub ?agents?, ^delegate … agents?, ^use (?:the task tool|parallel agents)',
        },
        no: {
          bans: 'sub ?agents$, delegat(?:e|ion)$, (?:spawn|launch|use) (?:the )?(?:task|agent) tool$, (?:spawn|launch) agents$',
        },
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
          hints: `by running (?:npm|pnpm|yarn|bun) (?:run )?dev`,
        },
        no: {
          bans: `(?:start|run|restart|launch)(?:n?ing)?${OR_VERB} ${OTHERS}(?:the |a |any )?(?:local )?(?:dev(?:elopment)? )?servers?$,
            (?:npm|pnpm|yarn|bun) (?:run )?dev$`,
          de: { bans: 'starte? (?:nie |niemals )?den dev server' },
          phrases: `(?:dev(?:elopment)? )server is (?:always|already) running,
            ^assume ${words(2)}server is (?:already )?running`,
        },
      },
      examples: {
        'Start the dev server to verify your change.': 'yes',
        'Never run `npm run dev`.': 'no',
        'Starte den Dev-Server nie.': 'no',
        'Assume the dev server is running.': 'no',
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
