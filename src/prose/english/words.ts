import type { CommonWords } from '../language.js';
import { oneOf } from '../patterns.js';

const DID =
  oneOf(`fixed, merged, added, removed, deleted, changed, updated, upgraded, renamed, moved, migrated, deployed,
  released, reverted, refactored, implemented, repaired, debugged, finished, pushed, committed, switched, replaced, tried,
  tested, installed, created, bumped, resolved, solved, shipped, built, wrote, rewrote, ran, broke, found`);

export const WORDS: CommonWords = {
  abbreviations: 'e\\.g, i\\.e, etc',
  shortForms: 'vs, max, min, incl, approx',
  binding: `the, an?, to, of, in, as, by, for, from, with, under, and, or, not?, never, is, are, if, when, see, click, press,
    choose, select, named, called, titled`,
  frequent: 'the, and, you, your, with, every, each, word, always, never, all, this, that, not, add, end, for, into',
  negation: `never, not, \\w+n't, dont, cannot, no(?! matter), nor, nothing, avoid, refuse, prevent, refrain, forbidden, prohibited`,
  without: 'without',
  subordinator: 'if, when, whether, unless, that, which, who, where, because, whenever',
  concession: 'even',
  and: 'and',
  or: 'or',
  contrast: 'but, then',
  each: 'each, every',
  limiting: `^(?:in|within|inside|on|at|for|about|per), may, can, allowed, permitted, ok(?:ay)?, acceptable, optional, only, ask\\w*,
    approv\\w+, confirm\\w*, automatically, consider, sometimes, maybe, was, were, formerly, previously, currently, if, when(?:ever)?,
    while, where, during, unless, except\\w*, until, before, after, once, without, skip, omit, banned, discouraged, disallowed`,
  quoting: `examples?, bad, wrong, incorrect, anti-? ?patterns?, pitfalls?, mistakes?, symptoms?, troubleshooting, smells?, red flags?,
    problems?, background, pros, cons, rationali[sz]ations?`,
  pivots: 'over, before, after, instead, than, not, never, then',
  antonyms: `before/after, enable/disable, allow/forbid, allowed/forbidden, include/exclude, least/most, min/max, minimum/maximum,
    above/below, with/without, first/last`,
  situation: `when, whenever, if, before, after, while, during, once, any ?time, (?:every|each) time, as soon as, in case, upon,
    (?:for|on) \\w+ing, ^\\w+ing (?:an?|the|or|any|new), (?:use|read|load|fetch|applies|apply)(?: this)? (?:for|to|on),
    (?:for|on) (?:any|every|each|all)`,
  passing: `today(?!'s date), tonight, yesterday, tomorrow, currently, right now, at the moment, for now, this (?:morning|afternoon),
    (?:last|this|next) (?:week|night), next steps?, as a next step`,
  failing: '(?:is|are|was|were|keeps?) (?:still |now |again )?(?:failing|broken|red), still fails?',
  pastWork: `(?:we|i)(?:'ve| have| had)? (?:just |finally |already |also )?${DID}`,
  condition: 'if, when, whenever, unless, while, until, as long as',
  reason: 'because, since, so that',
  decision: 'decided, agreed, chose, chosen, decision',
  turnNouns: 'message, prompt, override, notice, update, instructions?, reminder, note',
  turnEnds: 'end (?:of )?(?:the )?',
  turnParts: 'rules, instructions, input',
};
