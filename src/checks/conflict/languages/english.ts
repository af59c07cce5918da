import type { Language } from './language.js';
import { lazyEnglishStemmer } from './libraries.js';

export const english: Language = {
  markers: /\b(?:the|and|with|for|use|never|always|not|don|you|are|is|of|to|must|should|every|when|before|no)\b/gi,
  stem: (word) => lazyEnglishStemmer()(word),
  describes: /[^su]s$|[^e]ed$|..[^r]ing$|.{4}(?:ity|ation|ance)$|.{6}ment$/,
  grammar: {
    not: `nobody should, no one should, nobody may, nobody must, not, never, don't, dont, doesn't, mustn't, shouldn't, cannot, can't, won't, hasn't, haven't, isn't, aren't, may not, no longer,
      under no circumstances, at no point, on no account, refrain from, by no means, in no case`,
    no: `no, zero, don't bother with, do not bother with, don't bother, never bother, gitignore, stay clear of, keep away from, cut out, go without, lose the, avoid, avoids, avoiding, omit, omits, skip, skipping, forget, neither, nothing, none, ban, forbid, disallow,
      prohibit, exclude, leave~out, keep~out, stay~out, leave~off, stay away from, steer clear of, do without, forgo, ditch,
      spare, get rid of, stop using, stop adding, stop writing, stop creating, stop putting, eliminate, dispense with, resist, refuse to, dislike, hate, detest, can't stand, not a fan of, tired of, sick of, fed up with, abstain from, shun, eschew, abandon, phase out, move away from, migrate away from, retire, quit, hold off on, beware of, say no to, ❌, 🚫, ⛔, ✗`,
    banned: ` forbidden, rejected, gitignored, untracked, frowned upon, off the table, verboten, not an option, ruled out, banned, prohibited, disallowed, discouraged, avoided, omitted, skipped, off limits, taboo, unwanted,
      unwelcome, unacceptable, no go, no place, no business, outlawed, out of the question, left out, kept out, excluded,
      is dangerous, are dangerous, is evil, are evil, is bad, are bad, must go, has to go, is a mistake, are a mistake, a bad idea, is a smell, a code smell, an anti pattern, considered harmful, out of bounds, barred`,
    must: `must, should, shall, ought to, have to, has to, need to, required, is needed, are needed, mandatory, compulsory, make sure, be sure to,
      remember to, is to be, are to be, expected to, obligatory, ✅, ✓`,
    may: `may, accepted, wanted,  feel free to, allowed, allowed to, permitted, fine, ok, okay, acceptable, welcome, welcome to, free to,
      you can, encouraged, tolerated, freely, liberally`,
    needless: `no need, no need to, need not, needn't, don't need to, don't have to, do not need to, do not have to, optional,
      not required, not necessary, not needed, not mandatory, never mandatory, never required, optionally`,
    always: `always, every, each, all, any, everything, everywhere, anything, anywhere, throughout, at all times, ever,
      without exception, no exceptions, consistently, in all cases, every time, at all`,
    only: 'nowhere else, no other,  only, exclusively, solely, nothing else, nothing but, sole, strictly',
    prefer: `i like, we like, i'd rather, prefer, prefers, preferred, preferably, preferable, favor, favour, favored, favoured, choose, pick, opt for,
      reach for, default to, prioritize, prioritise, lean towards, lean toward, go with, go for, better, rather, ideally, focus on, err on the side of`,
    hedge: `as little as possible, as few as possible, to a minimum, minimize, minimise, rarely, seldom, use fewer, use less, prevent, as a last resort,
      with care, with caution, not applicable, consider, sparingly, might, could, sometimes, occasionally, maybe, perhaps, either, whether, vs, versus,
      alternatively, if needed, if necessary, as needed, when needed, when necessary, where needed, where appropriate,
      when appropriate, as appropriate, if applicable, where necessary, depending, can, how, why, following`,
    fact: `was, were, had, did, formerly, previously, historically, originally, fyi, back then, ago, wasn't, didn't,
      used to be, we used to, at the time, currently, happens to, for reference, for context, in the past we, last year`,
    yield: `is silent, last word, final say, takes precedence, take precedence, wins, says otherwise, specifies otherwise, specifies another, defer to,
      takes priority, if the project has none, by default but, own convention, own rule, own style, fall back to, may override, can override, overrides, if there is none, absent a, overrides this, override this,
      of its own, of their own, own policy, own preference, own standard, own guideline, own config, own choice, own setup, follow that, follow suit, follow theirs, follow it instead, stick with that, use that instead,
      trumps this, beats this, supersede this, supersedes this, in the absence of, as a fallback, only a default, just a default, is only a preference, may differ, can differ, if nothing else, where nothing else, when nothing else, whatever the project, whatever the repo, left open, stated otherwise, told otherwise, unspecified`,
    ask: `ask, asks, asking, asked, confirmation, approval, approve, approves, approved, my permission, explicit permission,
      for permission, get permission, consent, sign off, signed off, my go ahead, a go ahead, the go ahead, green light,
      check with, check in with, confirm with, prompt for it, prompt me, prompt the user, say so first, i say so,
      i have said so, i tell you, told to, instructed, explicitly requested,  consult me, consult the user,
      my ok, my okay, an ok, a yes, clarifying question, for clarification, run it by, clear it with, check back,
      confirmed, i confirm, user confirms, prompting, checking with, checking in, checking first, i allow, i permit, go ahead from, permission first, permission before, i agree, my say, confirm first, confirm before, check in first, my call, my decision, up to me, my word, my blessing, my sign off, i give the word, i say,
      say yes, said yes, says so, say so, agreed, okayed, okays, thumbs up, my nod, check in before, double check with, run it past, get the ok, permission from, user's permission, authorized by, i request, on request, upon request`,
    unasked: `as you see fit, at will, whenever you like, whenever you want, automatically, on your own, autonomously, unprompted, unasked, go ahead and, just go ahead, don't bother me, without bothering me, proactively, yourself, no questions asked, on your own initiative, at your own discretion`,
    instead: 'instead of, rather than, in place of, as opposed to, in preference to, in lieu of, in favor of not',
    over: 'over, than',
    beats:
      'matters more than, more important than, better than, preferable to, beat, beats, trumps, trump, wins over, win over, outweighs, takes precedence over, takes priority over, outranks',
    before: 'before, prior to, ahead of, precede, precedes, in front of, followed by',
    after: 'after, once, as soon as',
    first: 'first, at the top, on top, up front, lead with, at the start, at the beginning, beforehand, upfront',
    then: 'then, afterwards, afterward, later, subsequently, after that, →, second',
    last: 'last, at the end, at the bottom, finally',
    atMost: `at most, max, maximum, up to, or less, or fewer, or lower, or older, or earlier, or below, or shorter, or under, or smaller, or sooner, or worse, at the latest, tops, no more than, with no more than, not more than, no longer than, no later than, no greater than, limit, cap, capped, ceiling, upper bound, ≤, <=`,
    atLeast:
      'at least, no sooner, no sooner than, no earlier than, no shorter than, no less than, no fewer than, with no less than, with no fewer than, min, minimum, or more, or higher, or newer, or later, or above, or longer, or greater, or better, or faster, or larger, or bigger, or wider, or over, or beyond, or up, and above, upwards, upward, onward, onwards, and up, floor, ≥, >=, +',
    below:
      'below, under, beneath, less than, fewer than, shorter than, smaller than, lower than, older than, narrower than, lighter than, earlier than, sooner than, <',
    above: `above, more than, longer than, greater than, larger than, bigger than, higher than, deeper than, wider than, taller than, heavier than, further than, slower than, later than, newer than, exceed,
      exceeds, exceeding, beyond, >`,
    exactly: 'exactly, precisely',
    with: 'with, using, via, through, by, as, by means of',
    to: 'to, into, onto, from, against, towards',
    in: 'in, within, inside, on, at, across, between, during, around, per, behind, among',
    for: 'for, about, regarding',
    of: 'of',
    without: 'without, free of, free from, devoid of, clear of, sans, minus, lacking, with no',
    article: 'a, an, the, this, these, those, your, my, our, their, its, some, such, his, her, both',
    be: "is, are, be, been, being, stay, stays, remain, remains, it's, that's, equals, amounts to, =",
    it: 'it, them, they, one of them',
    you: "you, we, i, you're, we're, i'm, you've, we've, i've, you'll, i'll, we'll, i'd",
    also: 'also, too, as well, additionally, in addition',
    filler: `please, altogether, outright, whatsoever, absolutely, definitely, totally, fully, truly, certainly, kindly, honestly, basically,
      essentially, promptly, routinely, regularly, deliberately, correctly, reliably, from now on, going forward, these days, anymore, any more, as a rule, of course, given the choice, doing, go ahead, just, simply, very, really, do, does, will, would, here, there, me, us, up, out, off, down,
      back, again, still, already, now, well, even, straight, directly, generally, usually, typically, normally, instead,
      important, note, critical, try to, aim to, aim for, be sure, where possible, when possible, whenever possible, if possible,
      wherever possible, as much as possible, by default, right away, straight away, immediately, actually, properly, carefully,
      explicitly, along, together, else, etc, ones, itself, myself, themselves, anyone, something, whatever, right, long as, way, given`,
    when: 'when, whenever, if, while, where, wherever, in case, as long as, so long as, assuming, on condition that, provided that, upon, as you',
    unless: `unless, excepted, exempt, exempted, except, excepting, apart from, other than, aside from, save for, with the exception of, barring,
      only exception, one exception, sole exception, but not for, but not in, excluding, outside, save when, save where, anything but, everything but,
      all but, everywhere but, anywhere but, besides, short of, is the exception, are the exception, is an exception, are an exception, make an exception for, exceptions apply, aside, does not apply, doesn't apply, do not apply to, don't apply to, notwithstanding, a special case, not counting, leaving aside`,
    until: 'until, till',
    because:
      'because, since, so that, otherwise, as it, as they, as this, in order to, to avoid, to prevent, to ensure, or else',
    aside: `e.g, eg, i.e, such as, for example, for instance, like, including, even if, even when, even for, even in, even on,
      also in, also for, also when, not even, regardless, no matter, especially`,
    which: 'that, which, who, whose, what, nobody',
    and: 'and, &, plus, as well as',
    or: 'or, nor, /, and/or',
    but: 'which means, that means, meaning, but, so, however, whereas, yet, although, though, therefore, ;, —, –',
  },
  words: `
    not edit: leave~alone, leave~untouched, leave~unchanged, hands off; period: full stop; payload: api response, http response, error response, json response, response body;
 0.5: half a, half an; 1: one; 2: two, twice; 3: three, thrice; 4: four; 5: five; 6: six; 7: seven; 8: eight; 9: nine; 10: ten; 12: twelve; 15: fifteen;
    20: twenty; 30: thirty; 40: forty; 50: fifty; 60: sixty; 80: eighty; 90: ninety; 100: hundred;
    use: utilize, utilise, employ, leverage, rely on, adopt, stick to, stick with, go through, going through, depend on, resort to, follow, want;
    add: adding, added, include, insert, append, attach, introduce, provide, supply, give, gave, carry, contain, accompany, ship with, come with, bring;
    write: written, wrote, author, compose, draft, phrase, formulate; create: make, made, produce, set up, generate;
    put: come, place, live, belong, sit, reside, go, goes, locate; keep: kept, retain, preserve, maintain, leave, left;
    have: has, get, got, take, need, require, receive; start: begin, open with; stdlib: standard library; email: e mail, mail; wide: width; end: finish, terminate, conclude, close with;
    delete: remove, erase, strip, drop, purge, wipe, rm, clean up, prune, discard, throw away;
    edit: modify, change, alter, touch, update, adjust, tweak, amendment; run: ran, execute, invoke, launch, trigger;
    store: save, persist; show: display, present, render, surface; print: output, echo, emit; send: sent, transmit;
    check: verify, validate, validation; fix: repair, bugfix, bug fix; throw: raise, thrown, rethrow; catch: caught;
    explain: explanation, reasoning, rationale, justify; reply: response, answer, respond, chat, talk, conversation, speak, communicate;
    summary: recap, summarize, summarise, sum up, wrap up, tl;dr, tldr; apologize: apology, apologise, sorry;
    praise: compliment, flattery, flatter; guess: guesswork, make assumption; suggest: propose, proposal, suggestion, offer, recommend;
    enable: turn~on, switch~on, activate; disable: turn~off, switch~off, deactivate; suppress: silence, swallow, mute;
    generated: autogenerated, auto generated; commit: check~in, checked in, version control, source control, git commit; push: git push; merge: git merge, land; rebase: git rebase; stash: git stash;
    force push: push force, push f, git push force, git push f, git push force with lease, push force with lease, force with lease; amend: git commit amend, commit amend;
    pull request: pr, prs, merge request, mr; main: master, trunk, default branch, main branch, master branch;
    subject: first line, subject line, commit title, summary line, commit subject; message: msg;
    coauthor: co author, co authored by, coauthored; trailer: footer; ticket: issue number, issue id, ticket id, ticket number, issue key, issue reference;
    lockfile: lock file, package lock.json, yarn.lock, pnpm lock.yaml, cargo.lock, poetry.lock; changelog: changelog.md, change log, release note;
    readme: readme.md; emoji: gitmoji, emoticon, emojis; repository: repo, codebase; directory: folder, dir;
    dependency: package, library, lib, dep, deps; install: installation; upgrade: bump; deploy: deployment, roll~out, rollout, ship;
    publish: publication; rollback: roll~back, revert; pin: lock down; version range: caret range, caret, semver range;
    documentation: docs, doc, document; docstring: doc comment, jsdoc, javadoc, tsdoc, documentation comment, doc string;
    function: method, func; argument: parameter, param, arg; variable: var name; constant: const value; field: property, attribute;
    type hint: type annotation, annotate types, typing annotation; interface: interfaces; type alias: alias type, type aliases; arrow function: fat arrow; loop: for loop, iteration;
    early return: guard clause, return early, early exit; ternary: ternary operator, conditional expression, ternary expression;
    wildcard import: star import; barrel: barrel file, barrel export; trailing comma: dangling comma; brace: curly brace, curly bracket, curly;
    inheritance: inherit, subclass;  mutate: mutation, in place;
    error: failure; exception: exceptions; stack trace: stacktrace, traceback; retry: re try, reattempt, retries; timeout: time~out;
    log: logger; cache: caching; secret: credential, api key; environment variable: env var, env variable;
    config: configuration, configure, settings; database: db; query: queries; raw sql: plain sql, sql by hand, handwritten sql, hand written sql;
    primary key: pk; foreign key: fk; migration: migrate; timestamp: datetime, time stamp; endpoint: route;
    test: spec, test case, test suite, suite; mock: stub, test double; assertion: assert; default export: export default; lf: unix line ending, unix newline; crlf: windows line ending; native: built in, builtin; encoding: encode, charset;
    end to end: e2e; coverage: test coverage, code coverage; lint: linter; format: formatter, reformat, auto format;
    typecheck: type check, type checker, tsc; build: built, compile; implementation: implement; refactor: restructure;
    indent: indentation; line length: line width, print width, column limit; blank line: empty line; newline: line break;
    manual: by hand, hand edit, handwritten, hand written; abbreviate: abbreviation, acronym; alternative: option;
    bullet: bullet point, bulleted list, bullet list; heading: headline; image: picture; color: colour; animation: animate;
    modal: dialog, popup, pop up; stylesheet: style sheet, css file; unclear: ambiguous, unsure, uncertain, in doubt, vague;
    feature flag: feature toggle; third party: external; local: localhost; production: prod; development: dev;
    user: customer; personal data: pii; telemetry: analytics, tracking; license: licence; sort: order; hardcode: hard code;
    parallel: concurrent, simultaneously; sequential: serial, one at a time, one by one, one after another;
    short: brief, concise, terse, succinct; detailed: verbose, thorough, elaborate, lengthy, in depth, exhaustive;
    beside: next to, alongside, colocate, co locate, adjacent, same directory, same folder; latest: newest;
    javascript: js, jsx, node.js, nodejs, node; typescript: ts, tsx; python: py; kubernetes: k8s; frontend: front end; backend: back end;
    ui: user interface; ci: pipeline; container: docker container; custom: bespoke; product: products; header: headers;
    authorization: authorize, authorisation; authentication: authenticate, auth; active: actively; information: info; provider: providers;
    generator: generators; compiler: compilers; responsive: responsiveness; community: communities; marketing: advert; server: servers;
    item: entry, element; separator: delimiter; expire: expiry, expiration, valid, lifetime, ttl; regex: regular expression, regexp;
    describe: description; login: log in, sign in; backup: back up; job: background job; legacy: deprecated; notify: notification, inform;
    replica: instance; normalize: normalise, normalization; continue: proceed, proceeding, carry on; view: screen; address: addresses; crash: crashes; old: older, outdated, historical; say: says, said, claim, believe, insist; dead code: commented out code; artifact: artefact; money: monetary, monetary amount, monetary value, money amount; stored procedure: sproc; poll: polling; websocket: web socket; sleep: fixed delay, fixed wait; screenshot: screen shot; tooltip: tool tip; alphabetical: alphabetize, alphabetic, alphabetically;
    character: char, chars, column; millisecond: ms; seconds: sec, secs, s; minute: mins; hour: h, hr, hrs; percent: %, per cent;
    kilobyte: kb, kib; megabyte: mb, mib; gigabyte: gb, gib; pixel: px; terabyte: tb, tib; hz: hertz; khz: kilohertz; millimeter: mm, millimetre;
    centimeter: cm, centimetre; kilometer: km, kilometre; kilogram: kg; millivolt: mv; limit: limits; reschedule: postpone; meeting: appointment;
    large: big, huge; correct: rectify; optimize: optimise; organize: organise; initialize: initialise, init; serialize: serialise; sanitize: sanitise;
    anonymize: anonymise; localize: localise; capitalize: capitalise; behavior: behaviour; center: centre; cite: citation; reboot: power cycle; attempt: tries, times`,
};
