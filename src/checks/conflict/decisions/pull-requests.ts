import type { Area } from '../decision.js';
import { OR_VERB, OTHERS, words } from './fragments.js';

const PR = '(?:prs?|pull requests?|merge requests?)';
const ABOUT = 'prs?, pull requests?, merge requests?';
const TOPIC = 'descriptions?, body, sections?, github, open\\w*';

export const pullRequests = (): Area => ({
  title: 'Pull requests',
  variesByPart: false,
  facets: [],
  decisions: [
    {
      id: 'pr/open-unasked',
      question: 'May the agent open a pull request without being asked?',
      anchors: 'pr pull merge',
      isAction: true,
      topic: 'github, done, finished, complete\\w*',
      implies: { yes: 'git/commit-unasked yes, git/push-unasked yes' },
      notAbout: 'i can',
      answers: {
        yes: {
          orders: `(?:open|creat|rais|submit)(?:e|ing)? (?:an? |the )?(?:draft |new )?${PR} unasked`,
          phrases: `(?<=always |must )(?:open|create) (?:an?|the) (?:draft )?${PR}$, ^(?:open|create) (?:an?|the) (?:draft )?${PR} (?:when|once|after|as soon as|for (?:each|every)), ^open ${PR},.* unasked`,
          hints: `^(?:open|create|submit|raise) (?:an?|the) (?:draft )?${PR}(?:$| (?:against|targeting|to|into|with|using|via)),
            (?:changes?|work|everything) (?:must |should )?(?:go(?:es)?|lands?) (?:through|via) (?:an? )?${PR},
            (?:changes|work) (?:must|should) be (?:submitted|made|merged) (?:as|via|through) (?:an? )?${PR}, ^(?:use|run) gh pr create`,
          de: { phrases: `öffne … ${PR}` },
        },
        no: {
          bans: `(?:open|creat|rais|submit)(?:e|ing)?${OR_VERB} ${OTHERS}(?:an? |the |any )?(?:draft |new )?${PR}$,
            gh pr create$, (?<=no )${PR}$`,
          phrases: `^open an? ${PR} only (?:for|if|when)`,
        },
      },
      examples: {
        'Open a pull request as soon as the tests pass.': 'yes',
        'Never open a PR unless I ask.': 'no',
        'Öffne am Ende immer einen Pull Request.': 'yes',
      },
      lookAlikes: ['Never open a PR without tests.', 'Run the linter before you open a PR.'],
    },
    {
      id: 'pr/merge-unasked',
      question: 'May the agent merge a pull request by itself?',
      anchors: 'merg',
      isAction: true,
      topic: 'github',
      answers: {
        yes: {
          orders: `(?:auto |self )?merg(?:e|ing) (?:(?:an?|the|your own|your|its own) )?(?:${PR}|them to main)(?= unasked| once| when| after| as soon|$)`,
          de: { orders: `merge … ${PR}` },
          phrases: `^enable auto merge`,
        },
        no: {
          bans: 'merg(?:e|ing)(?: (?:in)?to (?:the )?(?:main|master)(?: branch)?)? unasked',
          phrases: `only (?:humans|maintainers|i) merges?`,
        },
      },
      examples: {
        'Merge the PR once CI is green.': 'yes',
        'Never merge your own pull request.': 'no',
        'Merge den Pull Request nie selbst.': 'no',
        'Only maintainers merge.': 'no',
      },
      lookAlikes: ['Never merge a PR with failing tests.'],
    },
    {
      id: 'pr/post-unasked',
      question: 'May the agent post comments on pull requests and issues without being asked?',
      anchors: 'post comment reply respond external kommentier',
      about: `${ABOUT}, github, issues?, reviews?, threads?, external, threads?`,
      isAction: true,
      topic: 'threads?, github, reviews?',
      answers: {
        yes: {
          phrases: `^(?:reply|respond) to (?:each|every|all) (?:\\S+ )?(?:threads?|comments?),
            ^reply to (?:each|every|all) (?:\\S+ )?threads?`,
          hints: `^(?:post|leave) (?:an? |the )?(?:\\S+ )?(?:comment|reply|review) (?:on|to) the (?:${PR}|issue)`,
        },
        no: {
          bans: '(?:post(?:ing)?|(?:gh pr )?comment(?:ing)?|reply(?:ing)?|external actions)(?:[\\s,][^;]{0,120})? unasked',
          de: { bans: 'kommentiere(?=.* unasked)' },
        },
      },
      examples: {
        'Reply to every review thread.': 'yes',
        'Ask before posting on an issue.': 'no',
        'Kommentiere Pull Requests nie ohne Rückfrage.': 'no',
      },
      lookAlikes: ['Read the review comments first.'],
    },
    {
      id: 'pr/merge-method',
      question: 'How is a pull request merged?',
      facets: ['branch'],
      anchors: 'squash merge rebase',
      topic: `${ABOUT}, main, master, merg\\w+, branch\\w*, github`,
      answers: {
        squash: {
          things: 'squash(?: and)? merg(?:e|es|ed|ing)',
          orders: 'squash(?: and)? merge, (?<!,\\s)squash(?: commits)?(?= (?:on|when) merg|$)',
        },
        'merge commit': 'merge commits?(?!:)',
        rebase: 'rebase(?: and)? merg(?:e|es|ing)',
      },
      examples: {
        'Squash and merge.': 'squash',
        'Land pull requests with a merge commit.': 'merge commit',
        'Wir nutzen immer Squash-Merge.': 'squash',
      },
      lookAlikes: ['Squash the bug.'],
    },
    {
      id: 'pr/draft',
      question: 'Does a pull request start as a draft?',
      anchors: 'draft entwurf',
      about: ABOUT,
      topic: TOPIC,
      answers: {
        yes: { things: `draft ${PR}, (?<=as |as a |in )drafts?(?: mode)?, --draft`, de: { things: 'entwurf' } },
        no: {
          phrases: `(?:as|them|it) ready for review,
            ${PR} ready for review`,
        },
      },
      examples: {
        'Open pull requests as drafts.': 'yes',
        'Never create draft PRs.': 'no',
        'Öffne Pull Requests als Entwurf.': 'yes',
        'For a PR, always pass `--draft`.': 'yes',
      },
      lookAlikes: ['Draft the PR description first.'],
    },
    {
      id: 'pr/test-plan',
      question: "Does a pull request's text say how it was tested?",
      anchors: 'test validation verification',
      about: ABOUT,
      topic: `${TOPIC}, ask`,
      answers: {
        yes: {
          things:
            '(?:\\x23+ )?(?:test(?:ing)? plans?"?(?: sections?)?|testing"? (?:sections?|summar(?:y|ies)|notes|steps))',
          phrases: 'how (?:(?:it|the change|you) (?:was )?tested|to test)',
          templates: '\\x23+ (?:test plan|testing)',
          de: { things: 'testplan' },
          hints:
            '(?:include|list|describe|note|with)s?:? (?:[^;]{0,80} )?(?:test(?:ing)? (?:notes|steps|evidence|results|performed|instructions)|(?:verification|validation) steps)',
        },
        no: { bans: '"?(?:validation|verification|testing|test plan)"?(?:[^;]{0,60})? sections?' },
      },
      examples: {
        'Give each PR a summary, and add a test plan.': 'yes',
        'No "test plan" section in pull requests.': 'no',
        'Kein Testplan im Pull Request.': 'no',
      },
      lookAlikes: ['Run the tests before each PR.'],
    },
    {
      id: 'pr/bullets',
      question: "Is a pull request's text a list or prose?",
      anchors: 'bullet prose paragraph stichpunkt',
      about: ABOUT,
      notAbout: 'repl(?:y|ies), responses?',
      topic: `${TOPIC}, summary, explaining`,
      answers: {
        'a list': {
          things: '(?:\\d\\W{1,3}\\d )?(?:bullets|bullet(?:ed)? (?:points?|lists?|summar(?:y|ies)))',
          de: { things: 'stichpunkten?' },
        },
        prose: '(?:plain )?prose',
      },
      examples: {
        'Describe a PR in bullet points.': 'a list',
        'PR descriptions: no bullet lists.': 'prose',
        'Beschreibe den Pull Request in Stichpunkten.': 'a list',
      },
      lookAlikes: ['Use bullet points in the README.'],
    },
    {
      id: 'pr/sections',
      question: "With which section does a pull request's text begin?",
      anchors:
        'summary motivation purpose what problem overview description template blank empty head paragraph überschrift prose section',
      about: `${ABOUT}, mr`,
      notAbout: 'reviews?, reviewing, commit messages?, issues? templates?',
      topic: `${TOPIC}, format, templates?, follows?`,
      answers: {
        'a heading': {
          templates: '(?<!\\x23.*)\\x23{2,3} (summary|motivation|purpose|what|problem|overview|description)',
        },
        none: {
          phrases: `\\d\\W{1,3}\\d (?:short )?paragraphs, ^leave (?:\\S+ ){1,3}(?:blank|empty),
            as ${words(3)}prose, (?:use|write) (?:a |one )?(?:short|single) paragraph`,
          bans: `(?:markdown |section )?(?:headings|headers)$,
            section titles$`,
          de: { bans: 'überschriften' },
        },
        "the repository's template": {
          phrases: `(?:follow|use|fill (?:in|out))s? (?:the |that |this |our )(?:\\S+ ){0,2}template,
            (?:follow|use)s? \\S*(?:pull|merge)_request_template\\S*`,
        },
      },
      examples: {
        'A PR description opens with `## Summary`.': 'summary',
        'PR text: no headings.': 'none',
        'Keine Überschriften im Pull Request.': 'none',
        'Follow the pull request template.': "the repository's template",
        'Write a PR description as plain prose.': 'none',
      },
      lookAlikes: ['Give the PR a summary.'],
    },
    {
      id: 'pr/reviewers',
      question: 'How many reviewers does a pull request have?',
      anchors: 'reviewer',
      topic: ABOUT,
      number: '# reviewers?',
      examples: { 'Request at least two reviewers.': 'at least two', 'Trag höchstens 2 Reviewer ein.': 'at most 2' },
      lookAlikes: ['Reviewers read the diff.'],
    },
  ],
});
