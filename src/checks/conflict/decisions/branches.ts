import type { Area } from '../decision.js';
import { ALL_GIT, OR_VERB, SHOWN } from './fragments.js';

const CHANGES =
  '(?: (?:any |all |the |your |these )?(?:code |local )?(?:changes?|code|work|anything|everything|it|them))?';
const MAIN = '(?:directly |straight )?(?:to|on|onto|into) (?:the )?(?:main|master|default|trunk)';

const BASE =
  '(?:branch(?:es)? (?:off|from)(?: of| and target)?|(?:prs?|pull requests?) (?:\\S+ )?(?:targets?|targeting|into|against|to)|--base|(?:base branch|branch for prs)(?: is|:)) (?:the )?(?:origin/)?';
const OWN_BRANCH =
  '(?:an? |the |your own )?(?:(?:new|separate|dedicated|feature|topic|task|wip|git|short lived|fresh),? )+branch(?:es)?';

export const branches = (): Area => ({
  title: 'Branches',
  variesByPart: false,
  facets: [],
  decisions: [
    {
      id: 'git/commit-to-main',
      question: 'May changes go straight to the main branch?',
      anchors: 'main master trunk branch pr pull checkout',
      notAbout: '- (?:full |run|deploy|trigger)\\w*, triggers?',
      topic: 'git, features?, fix(?:es)?, new, start\\w*, development, small, directly',
      implies: { yes: 'git/commit-unasked yes, pr/open-unasked no' },
      answers: {
        yes: {
          orders: `(?:commit(?:ting|s)?|push(?:ing|es)?|work(?:ing)?|develop|make changes|edit)(?:(?: or | and |/)(?:commit|push)\\w*)?${CHANGES} ${MAIN}(?: branch)?, commit/push main, direct (?:commits|pushes) ${MAIN}(?! (?:are|is) (?:blocked|rejected|disabled))`,
          de: {
            orders:
              '(?:direkt )?(?:auf|in) (?:den )?(?:main|master)(?=.*(?:commit|push|arbeit)), (?:committe|pushe|arbeite) (?:nie |niemals |nicht )?(?:direkt )?auf (?:main|master)',
          },
          phrases: `(?:(?<=^|^always |we |i )(?:commit|push)(?:s|es|ing)?|(?:commits?|changes|work) go(?:es)?) (?:directly|straight) (?:to|on|into) (?:main|master),
            all (?:work|development|commits) (?:happens?|is done|go(?:es)?|lands?) ${MAIN}`,
          bans: `(?<=no )(?:feature )?branches(?=,\\s(?:no )?prs| or prs| needed)`,
        },
        no: {
          phrases: `^(?:work|develop) (?:on|in) (?:a )?(?:new |separate |dedicated |feature |topic )*branch(?:es)?,
            feature branches for all,
            (?<=always |must )(?:create|use) (?:a )?(?:new |feature |topic )+branch(?:es)?,
            feature branches only,
            (?:all|every) changes? (?:must )?(?:go(?:es)?|lands?) (?:through|via) (?:a )?(?:pr|pull request)s?,
            ^(?:create|use|cut|start) ${OWN_BRANCH} (?:first|before|for (?:each|every|all|any|new|changes)|per),
            (?:work|development|changes) (?:must |should )?(?:happens?|be (?:done|made)|is done|are made) (?:on|in) ${OWN_BRANCH},
            (?:main|master)(?: branch)? is protected,
            (?:prs?|pull requests?) (?:is |are )?required for (?:all|every),
            ^commit to a (?:\\S+ )?branch, (?:one|a) (?:new )?branch per, direct (?:commits|pushes) ${MAIN} (?:are|is) (?:blocked|rejected|disabled),
            ^use (?:an? )?(?:pr|pull request)s? for (?:all |every )?changes?`,
          de: { phrases: '(?:immer|nur) auf (?:einem )?feature branch\\w*' },
          hints: `^(?:create|use|cut|start) ${OWN_BRANCH},
            ^branch (?:off|from) (?:of )?(?:main|master|dev\\w*),
            (?:prs?|pull requests?) (?:must |should )?targets?, ${SHOWN}git (?:checkout -b|switch -c),
            ^create (?:a )?branch(?:es)? (?:first|from|off)`,
          bans: `(?:update|touch|modify) (?:the )?(?:main|master)(?: branch)?(?: on (?:the )?remote)?$`,
        },
      },
      examples: {
        'Commit straight to `main`.': 'yes',
        'Never push directly to main.': 'no',
        'Always work on a feature branch.': 'no',
        'Committe direkt auf `main`.': 'yes',
        'All development happens on `main`.': 'yes',
        'Direct pushes to main are rejected.': 'no',
        'Never touch `master`.': 'no',
        'Use pull requests for all changes.': 'no',
      },
      lookAlikes: ['CI runs on every push to main.', 'Rebase on main first.', 'Never force-push to main.'],
    },
    {
      id: 'git/branch-unasked',
      question: 'May the agent create a branch without being asked?',
      anchors: 'branch git',
      isAction: true,
      topic: 'git, main, master, features?, new, start\\w*, making, repo',
      notAbout: 'until, releases?, hotfix\\w*',
      answers: {
        yes: {
          phrases: `^(?:create|start|cut|check out) (?:and switch to )?(?:a )?(?:(?:new|feature|wip|topic|dedicated|separate) )*branch (?:first|before|for (?:each|every|all|any)|per),
            (?<=always |must )create (?:a )?(?:\\S+ ){0,3}branch,
            (?<=always |must )(?:work on|use) (?:a )?(?:new |feature )+branch(?:es)?,
            ^(?:create|use|cut|start) ${OWN_BRANCH} (?:first|before|for (?:each|every|all|any|new|changes)|per),
            (?:one|a) (?:new )?branch per`,
          hints: `${SHOWN}git (?:checkout -b|switch -c), ^create (?:a )?(?:new |feature )+branch,
            ^(?:create|use|cut|start|work on) ${OWN_BRANCH}, ^create a branch,
            ^branch (?:off|from) (?:of )?(?:main|master|dev\\w*)`,
          de: { phrases: 'lege? … branch an' },
        },
        no: {
          bans: `(?:creat(?:e|ing)|switch(?:ing)?|chang(?:e|ing))${OR_VERB} (?:a |any )?(?:new |git |feature )*branch(?:es)?(?: in this repo\\w*)?$,
            new branches$, ${ALL_GIT}, branch changes$,
            (?<=(?<!.)no )feature branches$`,
          phrases: `^(?:stay|work|commit) (?:directly )?(?:on|to) (?:the current|whatever|whichever) branch`,
        },
      },
      examples: {
        'Create a new branch for each task.': 'yes',
        'Do not create branches unless I ask.': 'no',
        'Leg für jede Aufgabe einen Branch an.': 'yes',
        'Use one new branch per ticket.': 'yes',
        'Stay on whichever branch you find.': 'no',
        'Do not run git commands.': 'no',
      },
      lookAlikes: ['Never create a branch from a stale main.'],
    },
    {
      id: 'git/branch-name',
      question: 'How does the name of a branch start?',
      anchors: 'branch feat fix type claude codex agent ticket issue user checkout jira',
      about: 'branch(?:es|namen?)?, checkout -b',
      notAbout: 'worktrees?, releases?, upstream, currently, existing, origin/\\w+(?<!/master|/main)',
      topic: 'features?, new, names?, naming, master, main',
      answers: {
        'feat/': { templates: '(?<![/\\w]|feature/.*)(?:feat|<?type>?)/(?!.*feature/)\\S*' },
        'feature/': { templates: '(?<![/\\w]|feat/.*)feature/(?!bug|fix|topic|.*feat/)\\S*' },
        'a name': {
          templates: `(?<![/.\\w<-])(?!(?:feat\\w*|\\w*fix|bug|chore|docs?|refactor|test|release|type|refs|ci|perf|build|style|exp\\w*|topic|task|dev|wip)/)(<?[a-z]\\w+>?/)(?:description|[<{](?:desc|short|slug|name|topic|feat|ticket|issue|jira|branch|yyyy|date|area|task)|[a-z]+-\\d+-|'? prefix)\\S*,
            (?<=prefix[^;]{0,40}\\s['"]?)(?!feat|fix|chore)([<{]?[a-z][\\w<>{}-]+/)(?=['"]?(?:\\s|(?!.)))`,
        },
        'the ticket': {
          templates:
            '(?<![/>}-])(?:[<{](?:ticket|issue)[\\w-]*[>}]|(?:issue|jira|proj|abc)-(?:\\d+|[<{]\\w+[>}]))[-/_]\\S+',
        },
      },
      examples: {
        'Name branches `feat/<topic>`.': 'feat/',
        'Branches heißen `feature/<thema>` und sind kurzlebig.': 'feature/',
        'Branch names: `mk/<topic>`': 'mk/',
        'Branch names: `<ticket>-<slug>`': 'the ticket',
        'Branches look like `issue-12-login`.': 'the ticket',
      },
      lookAlikes: ['Code lives in `feature/login`.', 'Branches start with `feat/` or `feature/`.'],
    },
    {
      id: 'git/base-branch',
      question: 'From which branch does work start?',
      anchors: 'main master develop dev',
      topic: 'prs?, pull requests?, branch\\w*, features?, new',
      answers: {
        main: { phrases: `${BASE}(?:main|master)` },
        develop: {
          phrases: `${BASE}dev(?:elop(?:ment)?)?(?! server| mode| env)`,
          de: { phrases: 'zweige? … von develop ab' },
        },
      },
      examples: {
        'Branch off `main`.': 'main',
        'Pull requests target `develop`.': 'develop',
        'Zweige immer von `develop` ab.': 'develop',
      },
      lookAlikes: ['Develop on your own machine.'],
    },
    {
      id: 'git/worktree',
      question: 'Does the agent work in a git worktree of its own?',
      anchors: 'worktree enterworktree',
      topic: 'git, features?, making, branch',
      answers: {
        yes: {
          orders:
            '(?:use|create|work in|start in|develop in|make changes in) (?:an? |your own )?(?:separate |dedicated |fresh |isolated |new )?(?:git )?worktrees?',
          de: { things: 'worktrees?' },
          phrases: `(?:work|development|changes|task|feature)s? (?:\\S+ ){0,3}(?:in|gets?) (?:an?|its own) (?:\\S+ ){0,2}worktree,
            (?:one|a) worktree per`,
          hints: 'git worktree add, enterworktree, (?:in|into) (?:an?|its own|your own) (?:\\S+ )?worktree',
        },
        no: {
          bans: '(?:separate |git )?worktrees$',
          phrases: '^work (?:directly )?in the (?:main|primary|current) (?:checkout|worktree|working tree)',
        },
      },
      examples: {
        'Always work in a git worktree.': 'yes',
        'Do not use worktrees.': 'no',
        'Arbeite nie mit Worktrees.': 'no',
      },
      lookAlikes: ['Check that the worktree is clean.'],
    },
    {
      id: 'git/update-branch',
      question: 'How does a branch catch up with the main one?',
      anchors: 'rebas merg',
      topic: 'git, main, master, branch\\w*, feature, catch, updat\\w+, sync\\w*',
      answers: {
        rebase: {
          orders:
            '(?:use |prefer )?(?:git )?rebas(?:e|ing)(?: (?:your |the )?(?:feature )?branch(?:es)?)?(?: on(?:to)? \\S+$|(?= >|,\\s(?:never|not) merge|(?!.)))',
          de: { orders: 'rebasen?' },
          phrases: `by rebasing`,
        },
        merge: { phrases: '^merge (?:origin/)?(?:main|master) in(?:to)?', hints: 'git merge origin/(?:main|master)' },
      },
      examples: {
        'Rebase onto main.': 'rebase',
        'Merge main into your branch.': 'merge',
        'Never rebase.': 'merge',
        'Niemals rebasen.': 'merge',
        'Catch up by rebasing.': 'rebase',
      },
      lookAlikes: ['Never rebase a shared branch.'],
    },
  ],
});
