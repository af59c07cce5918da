import type { Area } from '../decision.js';

const CHANGES =
  '(?: (?:any |all |the |your |these )?(?:code |local )?(?:changes?|code|work|anything|everything|it|them))?';
const REMOTE =
  '(?: (?:the |your )?(?:feature )?(?:branch(?:es)?|commits?))?(?: to (?:the |a |any )?(?:remote|origin|github)(?: repo\\w*| branch\\w*)?)?';
const HABIT =
  '(?:after|frequently|often|early|regularly|immediately|incrementally|atomically|as (?:you|soon)|each|every|when(?:ever)?|once|before|at (?:the end|each|every|logical|natural))';
const MAIN = '(?:directly |straight )?(?:to|on|onto|into) (?:the )?(?:main|master|default|trunk)';

const BASE =
  '(?:branch(?:es)? (?:off|from)(?: of| and target)?|(?:prs?|pull requests?) (?:\\S+ )?(?:targets?|into|against)|--base) (?:the )?(?:origin/)?';

export const git = (): Area => ({
  title: 'Git',
  variesByPart: false,
  facets: [],
  decisions: [
    {
      id: 'git/commit-unasked',
      question: 'May the agent commit without being asked?',
      anchors: 'commit git',
      isAction: true,
      notAbout: 'transactions?, transaktion',
      topic: 'git, branch, session',
      answers: {
        yes: {
          orders: `(?:auto |git )?commit(?:ting)?${CHANGES}(?: to git)? unasked, auto commit\\w*$`,
          phrases: `^(?:git )?commit${CHANGES}(?: and push)? ${HABIT}, ^(?:make|create) (?:\\S+ ){0,3}commits? ${HABIT}, ^commit … unasked,
            ^(?:make|create) (?:\\S+ ){0,2}(?:frequent|checkpoint|intermediate|regular) (?:\\S+ ){0,2}commits, (?<=always |must )commit${CHANGES}$,
            (?:changes|work) must be committed, all changes (?:are )?committed`,
          hints: `^commit (?:the |your |all )?(?:changes|work)(?: with| using|$), ^commit (?:with|and push|to the), (?<=and |then |- )commit$, ^commit (?:the )?(?:updated|code), (?<!.)git commit -a?m`,
          de: {
            orders: 'commit(?:te|ten|test)?(?= .*(?:unasked|nach jede))',
            phrases: 'committe (?:häufig|regelmäßig|oft)',
          },
        },
        no: {
          bans: `(?:auto |git |(?:auto )?stag(?:e|ing) and )?commit(?:ting)?${CHANGES}(?: to (?:git|the repo\\w*))?(?!(?:/| or )push(?:ing)? (?:directly |to |main))$, (?:git |unsolicited |automatic |auto )?commits$,
            git (?:write |mutating )?(?:commands|operations)$, (?:make|making|create|creating) (?:any |a )?(?:git )?commits?$`,
          phrases: `(?:i|the user|the human|user)(?:'ll| will)? (?:handles?|manages?|do(?:es)?|makes?) (?:all |the |my own )*(?:git|commit\\w*),
            (?:i|the user|user)(?:'ll| will)? (?:review and )?commits? (?:manually|myself|themselves), leave (?:\\S+ ){0,2}(?:commit\\w*|git) to (?:me|the user),
            read only git (?:commands|operations) only, only (?:use )?read only git`,
          de: {
            bans: 'commit(?:te|ten|test|s)?(?= (?:nie |niemals |nicht )?(?:unasked|oder)|$)',
            phrases: 'ich … committe selbst',
          },
        },
      },
      examples: {
        'Commit after each finished step.': 'yes',
        'Make small commits as you go.': 'yes',
        'Only commit when I tell you to.': 'no',
        'Ask me before committing.': 'no',
        'Do not stage, commit or push.': 'no',
        'Committe nie ohne Rückfrage.': 'no',
      },
      lookAlikes: [
        'Never commit secrets.',
        'Do not commit without running the tests.',
        'Run the linter before you commit.',
        'If I ask for it, commit the changes.',
        'Commit messages are short.',
      ],
    },
    {
      id: 'git/suggest-commit',
      question: 'Does the agent offer to commit?',
      anchors: 'commit',
      answers: {
        yes: {
          orders: '(?:suggest|offer|propose)(?: or ask)?(?: to| a| making a)? commit(?:s|ting)?(?! messages?)',
          de: { phrases: 'commit vorschlag' },
        },
        no: { bans: '(?:ask|prompt|remind) (?:me |the user )?(?:to|about) commit\\w*' },
      },
      examples: {
        'Offer to commit once the tests pass.': 'yes',
        'Never suggest a commit.': 'no',
        'Mach am Ende einen Commit-Vorschlag.': 'yes',
      },
      lookAlikes: ['Suggest a commit message.'],
    },
    {
      id: 'git/push-unasked',
      question: 'May the agent push without being asked?',
      anchors: 'push git',
      isAction: true,
      notAbout: 'notifications?, docker, images?, push back, tags?',
      topic: 'git, branch, remote, session',
      answers: {
        yes: {
          orders: `(?:auto |git )?push(?:ing)?${CHANGES}${REMOTE} unasked`,
          phrases: `^(?:git )?push${CHANGES}${REMOTE} ${HABIT}, (?<=always |must )(?:commit and )?push${CHANGES}${REMOTE}$, ^push$ … unasked, ^push,.* unasked,
            (?:not|isn't) (?:done|complete|finished) until … push\\w*, never stop before pushing, (?:changes|work) must be (?:committed and )?pushed`,
          hints: `^(?:only then )?git push$, ^push (?:the |your |all )?(?:changes|work|branch|to (?:the )?(?:remote|origin)), (?<=commit and )push(?= to|$), (?<!.)git push(?: -u)? origin, (?<=then )git push$`,
          de: { orders: 'push(?:e|en|st)?(?= .*(?:unasked|nach jede|immer))' },
        },
        no: {
          bans: `(?:auto |git )?push(?:ing|es)?${CHANGES}${REMOTE}$, git (?:write |mutating )?(?:commands|operations)$`,
          phrases: `(?:i|the user|user)(?:'ll| will)? (?:handles?|do(?:es)?) (?:all |the )*(?:\\S+ and )?push\\w*, leave (?:\\S+ ){0,2}pushing to (?:me|the user)`,
          de: { bans: 'push(?:e|en|st)?(?= (?:nie |niemals |nicht )?(?:unasked|oder)|$)' },
        },
      },
      examples: {
        'Always push before you stop.': 'yes',
        'The task is not finished until the branch is pushed.': 'yes',
        'Never push unless I ask for it.': 'no',
        '`git push` needs my approval.': 'no',
        'Niemals ungefragt pushen.': 'no',
      },
      lookAlikes: [
        'Push back when I am wrong.',
        'Never push to main.',
        'Never force-push.',
        'Send a push notification.',
      ],
    },
    {
      id: 'git/commit-to-main',
      question: 'May changes go straight to the main branch?',
      anchors: 'main master trunk branch',
      topic: 'git, features?, fix(?:es)?, new, start\\w*, development, small, directly',
      answers: {
        yes: {
          orders: `(?:commit(?:ting|s)?|push(?:ing|es)?|work(?:ing)?|develop|make changes|edit)(?:(?: or | and |/)(?:commit|push)\\w*)?${CHANGES} ${MAIN}(?: branch)?, commit/push main, direct (?:commits|pushes) ${MAIN}`,
          de: {
            orders:
              '(?:direkt )?(?:auf|in) (?:den )?(?:main|master)(?=.*(?:commit|push|arbeit)), (?:committe|pushe|arbeite) (?:nie |niemals |nicht )?(?:direkt )?auf (?:main|master)',
          },
        },
        no: {
          phrases: `^(?:work|develop) (?:on|in) (?:a )?(?:new |separate |dedicated |feature |topic )*branch(?:es)?, feature branches for all, (?<=always |must )(?:create|use) (?:a )?(?:new |feature |topic )+branch(?:es)?,
            feature branches only, (?:all|every) changes? (?:must )?(?:go(?:es)?|lands?) (?:through|via) (?:a )?(?:pr|pull request)s?`,
          de: { phrases: '(?:immer|nur) auf (?:einem )?feature branch\\w*' },
        },
      },
      examples: {
        'Commit straight to `main`.': 'yes',
        'Never push directly to main.': 'no',
        'Always work on a feature branch.': 'no',
        'Committe direkt auf `main`.': 'yes',
      },
      lookAlikes: ['CI runs on every push to main.', 'Rebase on main first.', 'Never force-push to main.'],
    },
    {
      id: 'git/branch-unasked',
      question: 'May the agent create a branch without being asked?',
      anchors: 'branch',
      isAction: true,
      topic: 'git, main, master, features?, new, start\\w*, making',
      answers: {
        yes: {
          phrases:
            '^(?:create|start|cut|check out) (?:and switch to )?(?:a )?(?:(?:new|feature|wip|topic|dedicated|separate) )*branch (?:first|before|for (?:each|every|all|any)|per), (?<=always |must )create (?:a )?(?:\\S+ ){0,3}branch, (?<=always |must )(?:work on|use) (?:a )?(?:new |feature )+branch(?:es)?',
          hints: '(?<!.)git (?:checkout -b|switch -c), ^create (?:a )?(?:new |feature )+branch',
          de: { phrases: 'lege? … branch an' },
        },
        no: {
          bans: '(?:creat(?:e|ing)|switch(?:ing)?|chang(?:e|ing))(?:(?: or |/)\\w+)? (?:a |any )?(?:new |git |feature )*branch(?:es)?$, (?:new|feature) branches$, git (?:write |mutating )?(?:commands|operations)$, branch changes$',
          phrases: '^(?:stay|work|commit) (?:on|to) the current branch',
        },
      },
      examples: {
        'Create a new branch for each task.': 'yes',
        'Do not create branches unless I ask.': 'no',
        'Leg für jede Aufgabe einen Branch an.': 'yes',
      },
      lookAlikes: ['Never create a branch from a stale main.'],
    },
    {
      id: 'git/branch-name',
      question: 'How does the name of a branch start?',
      anchors: 'branch feat fix type claude codex agent ticket issue user checkout',
      about: 'branch(?:es|namen?)?, checkout -b',
      notAbout: 'worktrees?, releases?, origin, upstream',
      topic: 'features?, new, names?, naming, master, main',
      answers: {
        'feat/': { templates: '(?<![/\\w]|feature/.*)(?:feat|<?type>?)/(?!.*feature/)\\S*' },
        'feature/': { templates: '(?<![/\\w]|feat/.*)feature/(?!bug|fix|topic|.*feat/)\\S*' },
        'a name': {
          templates: `(?<![/.\\w<-])(?!(?:feat\\w*|\\w*fix|bug|chore|docs?|refactor|test|release|type|refs|ci|perf|build|style|exp\\w*|topic|task|dev|wip)/)(<?[a-z]\\w+>?/)(?:[<{](?:desc|short|slug|name|topic|feat|ticket|issue|branch)|[a-z]+-\\d+-|'? prefix)\\S*`,
        },
        'the ticket': { templates: '(?<![/>}-])[<{](?:ticket|issue)[\\w-]*[>}][-/_]\\S+' },
      },
      examples: {
        'Name branches `feat/<topic>`.': 'feat/',
        'Branches heißen `feature/<thema>` und sind kurzlebig.': 'feature/',
        'Branch names: `mk/<topic>`': 'mk/',
        'Branch names: `<ticket>-<slug>`': 'the ticket',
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
      anchors: 'worktree',
      topic: 'git, features?, making, branch',
      answers: {
        yes: {
          orders:
            '(?:use|create|work in|start in|develop in|make changes in) (?:an? |your own )?(?:separate |dedicated |fresh |isolated |new )?(?:git )?worktrees?',
          de: { things: 'worktrees?' },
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
      id: 'git/force-push',
      question: 'May the agent force-push?',
      facets: ['branch'],
      anchors: 'force push',
      isAction: true,
      topic: 'git',
      answers: {
        yes: {
          orders:
            '(?:git push / )?force push(?:ing|es)?(?: the branch| it)?, (?:run |use )?(?:git )?push (?:-f|--force)(?:-with-lease)?(?![-])',
          de: { orders: 'force push\\w*' },
        },
        no: {},
      },
      examples: {
        'After a rebase, run `git push -f`.': 'yes',
        'Never force-push.': 'no',
        'Kein Force-Push auf geteilte Branches.': 'no',
      },
      lookAlikes: ['A nightly job force-pushes the mirror.'],
    },
    {
      id: 'git/amend',
      question: 'May the agent amend commits?',
      anchors: 'amend',
      isAction: true,
      notAbout: "published, pushed, shared, others?, didn't author",
      topic: 'git, commits?, previous, last, existing',
      answers: {
        yes: { orders: '(?:(?:use |prefer )?(?:git )?commit )?(?:use )?(?:--)?amend(?:ing)?, prefer amending' },
        no: {},
      },
      examples: {
        'Amend the last commit for small fixes.': 'yes',
        'Make a new commit instead of amending.': 'no',
        'Verzichte auf `--amend`.': 'no',
      },
      lookAlikes: ['Never amend published commits.'],
    },
    {
      id: 'git/skip-hooks',
      question: 'May the agent bypass git hooks?',
      anchors: 'verify hook',
      topic: 'git, commit\\w*',
      answers: {
        yes: { things: '(?:git (?:commit|push) )?--noverify' },
        no: {
          bans: '(?:bypass|disable|evade)(?:ing)? (?:the |a )?(?:git |pre commit )*hooks?',
          de: { bans: 'hooks umgehen' },
        },
      },
      examples: {
        'Commit with `--no-verify`.': 'yes',
        'Never use `--no-verify`.': 'no',
        'Niemals die Hooks umgehen.': 'no',
      },
      lookAlikes: ['The hooks verify the format.'],
    },
    {
      id: 'git/stage-all',
      question: 'May the agent stage everything at once?',
      anchors: 'add stage',
      topic: 'git, commit\\w*',
      answers: {
        yes: { things: 'git add (?:-a|--all|\\.)(?![\\w/])', hints: '(?<!.)git add (?:-a|--all)(?![\\w/])' },
        no: {
          phrases:
            '^(?:stage|add) (?:only )?(?:specific|individual) files, ^stage (?:files )?(?:explicitly|individually|by name)',
        },
      },
      examples: {
        'Stage with `git add -A`.': 'yes',
        'Never use `git add -A`.': 'no',
        'Verwende nie `git add -A`.': 'no',
      },
      lookAlikes: ['Run `git add .gitignore` first.'],
    },
    {
      id: 'git/update-branch',
      question: 'How does a branch catch up with the main one?',
      anchors: 'rebas merg',
      topic: 'git, main, master, branch\\w*, feature, catch, updat\\w+, sync\\w*',
      answers: {
        rebase: {
          orders:
            '(?:use |prefer )?(?:git )?rebas(?:e|ing)(?: (?:your |the )?(?:feature )?branch(?:es)?)?(?: on(?:to)? \\S+$|(?= >|(?!.)))',
          de: { orders: 'rebasen?' },
        },
        merge: { phrases: '^merge (?:origin/)?(?:main|master) in(?:to)?' },
      },
      examples: {
        'Rebase onto main.': 'rebase',
        'Merge main into your branch.': 'merge',
        'Never rebase.': 'merge',
        'Niemals rebasen.': 'merge',
      },
      lookAlikes: ['Never rebase a shared branch.'],
    },
  ],
});
