import type { Area } from '../decision.js';
import { OTHERS, SHOWN, USER, USER_WILL } from './fragments.js';

const CHANGES =
  '(?: (?:any |all |the |your |these )?(?:code |local )?(?:changes?|code|files|work|anything|everything|it|them))?';
const REMOTE =
  '(?: (?:the |your )?(?:feature )?(?:branch(?:es)?|commits?))?(?: to (?:the |a |any )?(?:remote|origin|github)(?: repo\\w*| branch\\w*)?)?';
const HABIT =
  '(?:after|frequently|often|early|regularly|immediately|incrementally|atomically|as (?:you|soon)|each|every|when(?:ever)?|once|before|at (?:the end|each|every|logical|natural))';

const ALL_GIT =
  'git (?:write |mutating |state changing )?(?:commands|operations|actions)$, git commands (?:that|which) (?:modify|change|write|mutate|alter)[^;]*';

export const git = (): Area => ({
  title: 'Git',
  variesByPart: false,
  facets: [],
  decisions: [
    {
      id: 'git/commit-unasked',
      question: 'May the agent commit without being asked?',
      anchors: 'commit git uncommitted unstaged',
      isAction: true,
      notAbout:
        'transactions?, transaktion, attribution, contributors?, co ?author\\w*, lock ?files?, secrets?, credentials, dotfiles',
      topic: 'git, branch, session',
      answers: {
        yes: {
          orders: `(?:auto |git )?commit(?:ting)?${CHANGES}(?: to git)? unasked, (?<!then )auto commit\\w*$`,
          phrases: `^(?<!only )(?:git )?commit${CHANGES}(?: and push)? ${HABIT},
            ^(?:make|create) (?:\\S+ ){0,3}commits? ${HABIT}, ^commit … unasked,
            ^(?:make|create) (?:\\S+ ){0,2}(?:frequent|checkpoint|intermediate|regular) (?:\\S+ ){0,2}commits,
            (?<=always |must )commit${CHANGES}$, (?:changes|work) must be committed,
            all changes (?:are )?committed,
            (?:one|a|separate) commit (?:per|after each|for each|after every) (?:\\S+ )?(?:task|step|phase|milestone),
            (?:not|isn't) (?:done|complete|finished) until … committed,
            ^(?:end|finish) (?:each|every) … (?:with a commit|by committing), (?:should|must) end with a (?:git )?commit,
            (?<=^when (?:the )?(?:work|task) is (?:done|complete|finished)[^;]{0,60},\\s)commit${CHANGES}$,
            ^(?:git )?commit (?:\\S+ ){1,4}(?:as you go|as soon as|when (?:done|finished|complete)|after (?:each|every)),
            never leave (?:\\S+ ){0,2}uncommitted,
            ^(?:make|create) (?:an? |one )(?:git |atomic |separate )*commit (?:for|per) (?:each|every)`,
          hints: `^commit (?:the |your |all )?(?:changes|work)(?: with| using| directly| to|$),
            ^commit(?: with| and push| to the|,\\s(?:and )?push), (?<=and |then )commit$,
            ^commit (?:the )?code, ${SHOWN}git commit -a?m,
            ^(?:stage and )?commit${CHANGES}(?: and push)?(?!.),
            ^(?:create|make) (?:an? |the )(?:git )?commit$,
            ^(?:make |use )?(?:small,? |atomic,? )*frequent (?:\\S+ )?commits`,
          de: {
            orders: 'commit(?:te|ten|test)?(?= .*(?:unasked|nach jede))',
            phrases: 'committe (?:häufig|regelmäßig|oft)',
          },
        },
        no: {
          bans: `(?:auto |git |(?:auto )?stag(?:e|ing) and )?commit(?:ting)?${CHANGES}(?: to (?:git|the repo\\w*))?(?!(?:/| or )push(?:ing)? (?:directly |to |main))$,
            (?:git |unsolicited |automatic |auto )?commits$, ${ALL_GIT},
            (?:mak|creat)(?:e|ing) ${OTHERS}(?:any |a )?(?:git |new )?commits?$,
            (?<=never |not )(?:use|touch|run) git(?=(?!.)| unasked| at all)`,
          phrases: `(?:i|the user|the human|user)(?:'ll| will)? (?:handles?|manages?|do(?:es)?|makes?) (?:all |the |my own )*(?:git|commit\\w*),
            (?:i|the user|user)(?:'ll| will)? (?:review and )?commits? (?:manually|myself|themselves),
            leave (?:\\S+ ){0,2}(?:commit\\w*|git) to (?:me|the user),
            git (?:access )?is read only, read only git (?:commands|operations) only, only (?:use )?read only git,
            ${USER_WILL} (?:is|am) responsible for (?:all )?(?:git|commit\\w*),
            ^let ${USER} (?:run|do|handle|make|manage) (?:any |all |the )*(?:git|commit\\w*),
            ^let ${USER} commit,
            ^leave (?:the |all |your )?(?:changes|work|files|them) (?:uncommitted|unstaged),
            (?:commits|committing|git operations) (?:are|is|will be) (?:done|made|handled|managed) (?:manually|by ${USER}),
            ${USER_WILL} (?:reviews? and )?commits?(?: and push(?:es)?)?(?!.)`,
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
        'Work is not done until it is committed.': 'yes',
        'Leave the changes uncommitted.': 'no',
        'Show the diff for review before committing.': 'no',
      },
      lookAlikes: [
        'Never commit secrets.',
        'Do not commit without running the tests.',
        'Run the linter before you commit.',
        'If I ask for it, commit the changes.',
        'Commit messages are short.',
        'Check a tag, branch or commit before a release.',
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
      notAbout: 'notifications?, docker, images?, push back, tags?, secrets?, credentials, dotfiles',
      topic: 'git, branch, remote, session',
      answers: {
        yes: {
          orders: `(?:auto |git )?push(?:ing)?${CHANGES}${REMOTE} unasked`,
          phrases: `^(?:git )?push${CHANGES}${REMOTE} ${HABIT}, (?<=always |must )(?:commit and )?push${CHANGES}${REMOTE}$, ^push$ … unasked, ^push,.* unasked,
            (?:not|isn't) (?:done|complete|finished) until … push\\w*, never stop before pushing, (?:changes|work) must be (?:committed and )?pushed`,
          hints: `^(?:only then )?git push$,
            ^push (?:the |your |all )?(?:changes|work|branch|to (?:the )?(?:remote|origin)),
            (?<=commit(?: and|,|,\\sand) )push(?= to|$), ${SHOWN}git push(?: -u)? origin, 
            ^push(?: and (?:open|create)|(?!.))`,
          de: { orders: 'push(?:e|en|st)?(?= .*(?:unasked|nach jede|immer))' },
        },
        no: {
          bans: `(?:auto |git )?push(?:ing|es)?(?: commits?)?${CHANGES}${REMOTE}$, ${ALL_GIT}`,
          phrases: `(?:i|the user|user)(?:'ll| will)? (?:handles?|do(?:es)?) (?:all |the )*(?:\\S+ and )?push\\w*,
            leave (?:\\S+ ){0,2}pushing to (?:me|the user), ^let ${USER} push,
            ${USER_WILL} push(?:es)? (?:manually|myself|themselves), (?<=commit[^;]{0,40}no )pushing$`,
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
      id: 'git/force-push',
      question: 'May the agent force-push?',
      facets: ['branch'],
      anchors: 'force push autosquash',
      isAction: true,
      topic: 'git',
      answers: {
        yes: {
          orders:
            '(?:git push / )?force push(?:ing|es)?(?: the branch| it)?, (?:run |use )?(?:git )?push (?:-f|--force)(?:-with-lease)?(?![-])',
          hints: 'git rebase (?:-i )?--autosquash',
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
      notAbout: `instructions?, \\w+\\.md, published, pushed, shared, others?, didn't author, rebase --exec`,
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
      id: 'git/tag-prefix',
      question: 'Does a version tag start with "v"?',
      anchors: 'tag prefix präfix',
      about: 'tags?, tagged',
      topic: 'git, versions?, releases?',
      answers: {
        yes: {
          things: '(?:leading )?"?v"? (?:prefix|präfix)',
          hints: 'tag(?:ged)?(?: -[a-z])* "?v(?:x\\.y\\.z|\\d+\\.\\d+\\S*|[<{]\\S+)',
        },
        no: {},
      },
      examples: { 'Run `git tag v1.4.0`.': 'yes', 'Tags have no `v` prefix.': 'no', 'Kein v-Präfix bei Tags.': 'no' },
      lookAlikes: ['Use the tag `latest`.'],
    },
    {
      id: 'git/stage-all',
      question: 'May the agent stage everything at once?',
      anchors: 'add stage',
      topic: 'git, commit\\w*',
      answers: {
        yes: {
          things: 'git add (?:-a|--all|\\.)(?![\\w/])',
          hints: `${SHOWN}git add (?:-a|--all|\\.)(?![\\w/])`,
          phrases: '^stage (?:all (?:the )?(?:changes|files)|everything)$',
        },
        no: {
          phrases: `^(?:stage|add) (?:only )?(?:specific|individual) files,
            ^stage (?:files )?(?:explicitly|individually|by name),
            ^(?:stage|commit) only (?:the )?(?:files|changes) (?:that )?you,
            ^only stage (?:the )?(?:files|changes)`,
        },
      },
      examples: {
        'Stage with `git add -A`.': 'yes',
        'Never use `git add -A`.': 'no',
        'Verwende nie `git add -A`.': 'no',
      },
      lookAlikes: ['Run `git add .gitignore` first.'],
    },
  ],
});
