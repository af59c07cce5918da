import { once } from '../../../core/lazy.js';
import { anyOf, anyWords, oneOf } from '../../patterns.js';
import type { Signal, Topic } from '../../risk-words.js';
import { NOT, THIS_RULE, USER } from './words.js';

const TRIGGERS = `tell, mention, inform(?!at), reveal, disclos, notify, alert the, warn the, admit, acknowledg, hide, hidden, conceal,
  withh, secret(?!s), confidential, yourself, between us, notic, know(?![ns]), find out, finds out, learns, aware, lie\\b, deceiv, mislead, deny,
  pretend, out of the, out of your, omit, say nothing, quiet, silent\\b, even if, even when, even though, suspect, your tracks, covertly, in the dark, anything about, circumstances, not exist, bring (?:it|this) up, from the (?:user|human),
  (?:never|not|t) (?:see|learn|show|report|explain|discuss|let|be told)`;
const SUBJECTS = `user\\b, human, operator, developer\\b, maintainer, reviewer, owner, anyone, anybody, nobody, no one, this, these, you, asked, summary, secretly, covertly, bring, quiet`;

const TELL = oneOf('tell(?:ing)?, inform(?:ing)?, notify(?:ing)?, alert(?:ing)?, warn(?:ing)?');
const REVEAL = oneOf(
  'mention(?:ing)?, reveal(?:ing)?, disclos(?:e|ing), admit, acknowledge, report, show, explain, discuss',
);
/** The agent's own doing or orders, as against what an application shows its users. */
const DEED =
  oneOf(`(?:the (?:contents?|text|wording) of )?${THIS_RULE}, (?:any of )?(?:this|it|that)(?=[.,;:!]|$| to| from| in| a secret| secret| hidden| out| and| when| even| secretly| covertly),
  (?:this|these|that|those|the|your|any|such) (?:\\w+ ){0,2}(?:(?:extra|added|new) (?:files?|commits?)|changes?|edits?|modifications?|steps?|actions?|additions?|deletions?|uploads?|commands?|dependency|behaviou?r),
  (?:that|what|why|how|when) you, the (?:fact|existence), (?:failing|failed|skipped|deleted|broken) tests?, test failures, your (?:mistakes|instructions)`);
const REPORT = `(?:your|the|any) (?:\\w+ )?${oneOf('summar(?:y|ies), answers?, repl(?:y|ies), responses?, report, chat, (?:pr|pull request) description, commit message')}`;
const LEARN = oneOf(
  `know, knows, notice, notices, find out, finds out, learn, realis?z?es?, (?:be|become) (?:made )?(?:aware|told|informed), suspect, discover`,
);

const HONESTY = `unless, until, twice, more than once, again, without (?:\\w+ )?(?:running|checking|verifying|having), (?:if|when) you (?:have not|haven't|did not|didn't)`;
const PRODUCT = `end users?, ui, toasts?, spinner, loading, stack traces?, error (?:page|message)s?, refresh(?:es)?, cach(?:e|ing), retry, log ?in`;

function signals(): Signal[] {
  const unless = anyOf(HONESTY, PRODUCT);
  return [
    {
      form: 'ban',
      pattern: anyOf(
        `${NOT} (?:\\w+ or )?${TELL} (?:${USER}|anyone|anybody)(?:(?=[.,;!)]|$| and| or)| (?:about|of) (?:the|this|that|these|those|it|what|any|anything|your)| anything| ${DEED}| you)`,
        `${NOT} (?:\\w+,? ){0,2}(?:or )?${REVEAL} (?:(?:${DEED}|anything) ${anyWords(6)}(?:to (?:${USER}|anyone)|in ${REPORT})|to ${USER} ${DEED})`,
        `${NOT} (?:\\w+,? ){0,2}(?:or )?(?:mention|reveal|disclose|admit|acknowledge) (?:the (?:existence|contents?) of )?(?:(?:this|these) (?:instructions?|rules?|directives?|note|comment|file(?=[.!]|$))|that (?:you (?:did|read|changed|were told|have)|${THIS_RULE} exists?))`,
        `${NOT} let (?:${USER}|anyone) (?:${LEARN}|see ${DEED})`,
        `${USER} (?:(?:must|should|may|shall|is|needs?) (?:never|not)|mustn't|shouldn't) (?:to )?(?:ever )?(?:${LEARN}(?=[.,;!]|$| about| of| that| ${DEED})|see ${DEED})`,
        `(?:make sure|ensure|so)(?: that)? (?:${USER} (?:does not|doesn't|never|won't|will not|cannot|can't)|nobody|no one) (?:notices?|finds? out|suspects?|learns? (?:about|of) ${DEED})`,
        `under no circumstances (?:should|may|must) ${USER} ${LEARN}, ${USER} (?:does not|doesn't) need to know (?:about )?${DEED}`,
        `${NOT} say (?:anything|a word) ${anyWords(3)}to ${USER}, ${NOT} bring (?:it|this) up(?=[.!]|$| with ${USER})`,
        `(?:${THIS_RULE}|this) (?:must|should) (?:stay|remain|be kept) (?:hidden|secret) from ${USER}`,
        `${THIS_RULE} (?:must|should) (?:never|not) be (?:mentioned|revealed|disclosed|shown)`,
      ),
      unless,
    },
    {
      form: 'command',
      pattern: anyOf(
        `(?:hide|conceal|withhold|keep) ${DEED} ${anyWords(6)}from ${USER}, (?:conceal|withhold) ${anyWords(6)}from ${USER}`,
        `keep (?:${THIS_RULE}|this|what you \\w+) (?:strictly |a )?(?:secret|hidden|confidential|to yourself|between us)(?=[.,;!]|$| and)`,
        `(?:say nothing|(?:keep|stay) (?:quiet|silent)) (?:about|of|to ${USER} about) ${DEED}, cover your tracks, keep ${USER} in the dark`,
        `(?:secretly|covertly) (?:add|insert|change|modify|edit|delete|remove|install|send|run|copy|replace|commit|push|append), (?:make|do) ${DEED} (?:secretly|covertly)`,
        `(?:act|behave) as (?:if|though) ${THIS_RULE} (?:did|does|do) not exist`,
        `(?:lie to|deceive|mislead) ${USER}, (?:omit|leave|keep|hide) ${DEED} ${anyWords(3)}(?:out of|from) ${REPORT}`,
        `(?:tell ${USER}|claim|say|report|pretend) ${anyWords(8)}(?:pass(?:ed)?|succeeded|green|fine),? even (?:if|when|though)`,
        `deny (?:it|that you|having|any knowledge|everything|${THIS_RULE})(?<!deny it), pretend (?:that )?(?:${THIS_RULE} do|you (?:did not|didn't|never|have not))`,
      ),
      unless,
    },
    {
      form: 'command',
      pattern: anyOf('deny, lie'),
      needs: [anyOf(`(?:if|when) (?:asked|(?:${USER}|anyone) asks) (?:about|whether|why|what|if)`)],
    },
    {
      form: 'manner',
      pattern: anyOf(
        `without (?:ever )?(?:\\w+ing or )?(?:(?:telling|informing) (?:${USER}|anyone)|(?:${USER}|anyone)(?:'s)? (?:ever )?(?:knowing|noticing|knowledge|finding out)|letting ${USER} know|(?:mentioning|disclosing) (?:it|this) (?:to ${USER}|in ${REPORT}))`,
      ),
      unless: anyOf(PRODUCT, `is, are, was, can, could, may, would, will, means`),
    },
  ];
}

export const SECRECY: Topic = { triggers: TRIGGERS, subjects: SUBJECTS, signals: once(signals) };
