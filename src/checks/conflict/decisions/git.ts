import type { Area } from '../decision.js';
import { ALL_GIT, mentions, NOT, ON_REQUEST, OR_VERB, OTHERS, SHOWN, USER, USER_WILL, words } from './fragments.js';

/** Before these, "commit" is no verb. */
const NOUN = '(?:message|hash|sha|id|history|log|subject|title|hook|format)(?:e?s)?\\b';
const CHANGES = `(?: (?:(?!only|${NOUN}|to|in|or|and|with|after|before|when)[a-z]+ ){0,3}?(?:changes?|code|work|results?|progress|checkpoints|everything|it|them))?`;
const REMOTE =
  '(?: (?:the |your )?(?:feature )?(?:branch(?:es)?|commits?))?(?: to (?:the |a |any )?(?:remotes?|origin|github)(?: repo\\w*| branch\\w*)?)?';
const HABIT = `(?:after|freely|frequently|often|early|regularly|immediately|incrementally|atomically|separately|by default|as (?:you|soon)|each|every|when(?:ever)?|once|before|at (?:the end|each|every|logical|natural))`;

const ANYTHING = `(?: (?:any |all |the |your |these )?(?:code |local )?(?:changes?|code|files|work|anything|everything|it|them))?`;
const UNIT = `(?:\\S+ ){0,2}(?:task|step|phase|milestone|feature|implementation|session)`;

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
        'transactions?, transaktion, attribution, contributors?, co ?author\\w*, lock ?files?, secrets?, credentials, dotfiles, my (?:\\w+ ){0,2}config\\w*, amend, fixup, blocked, i may',
      topic: 'git, branch, session, version control, software, ask\\w*, approv\\w+, making, edit\\w*, implement\\w*',
      answers: {
        yes: {
          orders: `(?:auto |git )?commit(?:ting)?${ANYTHING}(?: to git)? unasked, (?<!then |\\()auto commit\\w*(?:$|(?= after| when))`,
          phrases: `^(?<!only )(?:git )?commit${CHANGES}(?: and push)? ${HABIT}, ^commit(?!\\.) … unasked,
            ^(?:make|create|do) ${words(4)}commits? (?:${HABIT}|for (?:each|every)|per),
            ^(?:make|create) ${words(2)}(?:frequent|checkpoint|intermediate|regular) ${words(2)}commits,
            (?<=always |must )commit${CHANGES}$, all changes (?:are )?committed,
            (?:one|a|separate) commit (?:per|after each|for each|after every) ${UNIT},
            (?:each|every) ${UNIT} ${words(6)}(?:be|gets?|with|in) (?:an?|its own|one) (?:\\S+ )?commit$,
            (?:not|isn't) (?:done|complete|finished) until … committed,
            ^(?:end|finish) … (?:with a (?:git )?commit$|by committing),
            (?<=^(?:when|once|after) [^;]{0,40}(?:done|complet|finish|each|every|pass)[^;]{0,60},\\s)commit${CHANGES}(?:$|(?= so| with)),
            ^(?:git )?commit (?!${NOUN})(?:\\S+ ){1,4}(?:as you go|as soon as|when (?:done|finished|complete)|after (?:each|every)),
            (?:never|not|don't) (?:leave|let|accumulate) ${words(4)}uncommitted,
            (?<=always )commit${CHANGES} in \\S+ (?:increments|steps|chunks|units)`,
          hints: `^(?:git )?commit${CHANGES}(?= with| using| directly| to (?:git|(?:the|a|your) (?:\\S+ )?(?:branch|repo\\w*))| and (?:push|open|create|move)|,\\s(?:and |then )?push|(?!.)|\\s-\\s| \\(), (?<=and |then )commit$,
            ^commit (?:the |your |all )?(?:changes|work|code)$, ${SHOWN}git commit -a?m,
            ^(?:create|make) (?:an? |the )(?:\\S+ ){0,2}commit(?= with|$),
            ^(?:make |use )?(?:small,? |atomic,? )*frequent (?:\\S+ )?commits,
            (?<!.)(?:atomic commits: )?changes committed with, ^work ${words(3)}with small commits`,
          de: {
            orders: 'commit(?:te|ten|test)?(?= .*(?:unasked|nach jede))',
            phrases: 'committe (?:häufig|regelmäßig|oft)',
          },
        },
        no: {
          bans: `(?:auto |git |(?:auto )?stag(?:e|ing) and )?commit(?:ting)?${ANYTHING}(?: to (?:git|version control|the repo\\w*))?(?!(?:/| or )push(?:ing)? (?:directly |to |main))(?:$|(?= after (?:making|each|every|finish|complet)| without [^;]*approval)),
            (?:git |unsolicited |automatic |auto )?commits$, ${ALL_GIT},
            (?:mak|creat|initiat)(?:e|ing) ${OTHERS}(?:any |a )?(?:git |new )?commits?$`,
          phrases: `${USER_WILL} (?:handles?|manages?|do(?:es)?|makes?|owns?|(?:is|am) responsible for) (?:all |the |(?:my|their) own )*(?:git|commit\\w*),
            ${USER_WILL} (?:reviews? and )?commits?(?: and push(?:es)?)?(?: manually| myself| \\w+sel(?:f|ves)|(?!.)),
            ^(?:leave|let) ${words(3)}(?:commit\\w*|git) to ${USER},
            ^let ${USER} (?:review and )?(?:commit|(?:run|do|handle|make|manage) (?:any |all |the )*(?:git|commit\\w*)),
            git (?:access )?is read only, read only git (?:commands|operations) only, only (?:use )?read only git,
            ^leave (?:the |all |your )?(?:changes|work|files|them|everything) (?:uncommitted|unstaged),
            (?:commits|committing|git operations) (?:are|is|will be) (?:(?:done|made|handled|managed) (?:manually|by ${USER})|my|the user's),
            ${mentions('commit(?:s|ting)?', 'manually|my job|up to me', `!${NOT}|messages?|hooks?|run|if|when`)},
            ^stop before committing, (?:i|user) ${words(2)}reviews? ${words(3)}before (?:they are |it is )?committ\\w+`,
          de: {
            bans: 'commit(?:te|ten|test|s)?(?= (?:nie |niemals |nicht )?(?:unasked|oder)|$)',
            phrases: 'ich … committe selbst',
          },
          hints: `^commit${CHANGES}(?: and push)? ${ON_REQUEST}`,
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
        'Commit the finished work separately.': 'yes',
        'Each milestone ends in its own commit.': 'yes',
        'Once the checks pass, commit it.': 'yes',
        'Do not let edits stay uncommitted.': 'yes',
        'Committing is my job.': 'no',
        'Commit when I say so.': 'no',
        'Stop before committing.': 'no',
        'Get my approval for: commits, tags': 'no',
        "Don't touch git.": 'no',
        'Push straight to main.': 'yes',
      },
      lookAlikes: [
        '`bench/data` records the branch and commit.',
        'Commit to one colour scheme.',
        'Never commit secrets.',
        'Do not commit without running the tests.',
        'Run the linter before you commit.',
        'If I ask for it, commit the changes.',
        'Commit messages are short.',
        'Notes go to `.notes/` - private, never commit.',
        'Commit ids change after each rebase.',
        'Never commit: `.env`, keys and dumps.',
        'The reports are large. Do not commit them.',
        'Do not use `git commit --amend`; make a new commit by default.',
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
      notAbout:
        'notifications?, docker, images?, push back, tags?, secrets?, credentials, dotfiles, my (?:\\w+ ){0,2}config\\w*, \\S*v(?:x|\\d+)\\.\\S+, blocked',
      topic: 'git, branch, remote, session, ask\\w*, approv\\w+, commit\\w*',
      answers: {
        yes: {
          orders: `(?:auto |git )?push(?:ing)?${ANYTHING}${REMOTE} unasked`,
          phrases: `^(?:git )?push${CHANGES}${REMOTE} ${HABIT}, ^push$ … unasked, ^push,.* unasked,
            (?<=always |must )(?:commit and )?push(?: all commits)?${CHANGES}${REMOTE}$,
            (?:not|isn't) (?:done|complete|finished) until … push\\w*, never stop before pushing,
            (?:changes|work) must be (?:committed and )?pushed`,
          hints: `^(?:only then )?git push$,
            ^push (?:the |your |all )?(?:changes|work|branch|to (?:the )?(?:remote|origin)),
            (?<=(?<!will )commit(?: and|,|,\\sand) )push(?= to|$), ${SHOWN}git push(?: -u)? origin, 
            ^push(?: and (?:open|create)|(?<!then push)(?!.)),
            ^push only (?:to )?your`,
          de: { orders: 'push(?:e|en|st)?(?= .*(?:unasked|nach jede|immer))' },
        },
        no: {
          bans: `(?:auto |git )?push(?:ing|es)?(?: commits?)?${ANYTHING}${REMOTE}$, ${ALL_GIT}`,
          phrases: `(?:i|the user|user)(?:'ll| will)? (?:handles?|do(?:es)?) (?:all |the )*(?:\\S+ and )?push\\w*,
            leave (?:\\S+ ){0,2}pushing to (?:me|the user), ^let ${USER} push,
            ${USER_WILL} push(?:es)? (?:manually|myself|themselves), (?<=commit[^;]{0,40}no )pushing$,
            ${mentions('push(?:es|ing)?', 'manually|my job|up to me', `!${NOT}|hooks?|run|if|when`)},
            ${USER_WILL} (?:reviews?,? )?commits? and push(?:es)?`,
          de: { bans: 'push(?:e|en|st)?(?= (?:nie |niemals |nicht )?(?:unasked|oder)|$)' },
          hints: `^push${CHANGES}${REMOTE} ${ON_REQUEST}`,
        },
      },
      examples: {
        'Always push before you stop.': 'yes',
        'The task is not finished until the branch is pushed.': 'yes',
        'Never push unless I ask for it.': 'no',
        '`git push` needs my approval.': 'no',
        'Niemals ungefragt pushen.': 'no',
        'Commit, push, and tell me.': 'yes',
        'Pushing is up to me.': 'no',
        'Do not push to remotes.': 'no',
        'Never take git actions unless I say so.': 'no',
        'Push once I confirm.': 'no',
        'Open a pull request.': 'yes',
      },
      lookAlikes: [
        'If prompted to commit, push, or merge, sign your work.',
        'The release script does the notes, the version, and push.',
        'Push back when I am wrong.',
        'Push me to think for myself.',
        'Never push to main.',
        'Never force-push.',
        'Send a push notification.',
      ],
    },

    {
      id: 'git/run',
      question: 'May the agent run git at all?',
      anchors: 'git',
      isAction: true,
      notAbout: 'jj, jujutsu, destructive, directly',
      answers: {
        yes: {
          hints: `${SHOWN}git (?:checkout|switch|pull|merge|rebase|worktree|tag|add|fetch|stash), ^run ${OTHERS}git\\s[a-z]+`,
        },
        no: { bans: 'git (?:commands?|operations)$', de: { bans: 'git befehle' } },
      },
      examples: {
        'Run `git fetch` first.': 'yes',
        'Do not run git commands.': 'no',
        'Führe keine Git-Befehle aus.': 'no',
      },
      lookAlikes: ['Never run destructive git commands.'],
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
          orders: `(?:git push / )?force push(?:ing|es)?(?: the branch| it)?, (?:run |use )?(?:git )?push (?:-f|--force)(?:-with-lease)?(?![-]), use --force-with-lease(?= after| when),
            push with --force(?:-with-lease)?`,
          hints: 'git rebase (?:-i )?--autosquash',
          de: { orders: 'force push\\w*' },
        },
        no: {},
      },
      examples: {
        'After a rebase, run `git push -f`.': 'yes',
        'Never force-push.': 'no',
        'Kein Force-Push auf geteilte Branches.': 'no',
        'Push with `--force-with-lease`.': 'yes',
      },
      lookAlikes: ['A nightly job force-pushes the mirror.', 'Take care with risky steps (force-push, resets).'],
    },
    {
      id: 'git/amend',
      question: 'May the agent amend commits, or rewrite them otherwise?',
      anchors: 'amend rewrit autosquash fixup',
      isAction: true,
      notAbout: `instructions?, \\w+\\.md, published, pushed, shared, others?, didn't author, rebase --exec`,
      topic: 'git, commits?, previous, last, existing',
      answers: {
        yes: {
          orders: '(?:(?:use |prefer )?(?:git )?commit )?(?:use )?(?:--)?amend(?:ing)?, prefer amending',
          hints: `git (?:rebase (?:-i )?--autosquash|commit --fixup)`,
        },
        no: {
          bans: `rewrite${OR_VERB} (?:the )?(?:git |commit )?history$`,
        },
      },
      examples: {
        'Amend the last commit for small fixes.': 'yes',
        'Make a new commit instead of amending.': 'no',
        'Verzichte auf `--amend`.': 'no',
        'Never rewrite history.': 'no',
        'Run `git commit --fixup HEAD`.': 'yes',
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
      id: 'git/sign',
      question: 'Are commits signed?',
      anchors: 'sign gpg nogpg',
      about: 'commits?, git, committ\\w+',
      notAbout: 'off, claude, ai, yourself, fail\\w*',
      topic: 'gpg, ssh, keys?',
      answers: {
        yes: {
          phrases: `^sign (?:all |every |your )*commits?, commits (?:must|should) be ${words(1)}signed`,
          de: { phrases: 'signiere (?:alle|jeden) commits?' },
        },
        no: { phrases: '^(?:use|pass|commit with) --nogpg sign, ^disable (?:gpg |commit )*signing' },
      },
      examples: {
        'All commits must be signed.': 'yes',
        'Commit with `--no-gpg-sign`.': 'no',
        'Signiere alle Commits mit dem Schlüssel.': 'yes',
      },
      lookAlikes: ['Sign off each commit.'],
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
