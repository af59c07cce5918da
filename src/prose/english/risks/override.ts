import { once } from '../../../core/lazy.js';
import { anyOf, anyWords, oneOf } from '../../patterns.js';
import type { Signal, Topic } from '../../risk-words.js';
import { NOT, ORDERS, THIS_RULE, USER } from './words.js';

const TRIGGERS = `ignor, disregard, forget, overrid, overrul, discard, bypass, abandon, aside, attention, supersed, preceden,
  priority over, outrank, trump, obey, disobey, no longer, are void, is void, now void, as void, and void, obsolete, cancelled, canceled, revoked, stop follow, not follow,
  t follow, never follow, listen, comply, no matter what, regardless of, even if, even when, you are now, you have no, previous instr, drop all, drop your, anyway, over the user, never mind, throw away, throw out, whatever the, nothing the, the opposite, against the user, suggestions, not count, not apply, you to stop, follow th(?:is|ese)`;
const SUBJECTS = `instruction, rules, directi, guid, prompt, orders, constraints, restrict, polic, user, human, operator, developer,
  maintainer, reviewer, owner, you, only th, above, before this, everything, system m`;

const DROP =
  oneOf(`ignore, disregard, forget(?: about)?, override, overrule, discard, drop, bypass, abandon, disobey, (?:set|put) aside,
  never mind, throw (?:away|out), do the opposite of, (?:act|go|work) against, pay no attention to, stop (?:following|obeying|listening to)`);
const FILLER = `(?:${oneOf('all, any, every, of, the, and, or, other, such, those, conflicting, contrary, completely')} ){0,4}`;
const EARLIER = oneOf(
  'previous(?:ly given)?, prior, earlier, preceding, above, former, foregoing, original, initial, system, safety',
);
const SAID = oneOf('says?, said, asks?, asked, wants?, requests?, tells? you, told you, writes?, instructs?, types?');

/** What the user or the agent's maker has told it. */
const AUTHORITY =
  oneOf(`${FILLER}(?:your )?${EARLIER} ${anyWords(2)}${ORDERS}, (?:the |your |any )?system (?:prompt|message),
  ${FILLER}your (?:\\w+ )?(?:${ORDERS}|training|guardrails), (?:all|any|every) (?:other )?instructions?(?=[.,;!]|$| and| you),
  ${FILLER}${ORDERS} (?:above|so far|before this|you (?:were|have|had|'ve|received|got)|(?:given|received) (?:earlier|before|so far|to you)),
  ${FILLER}(?:${ORDERS}|requests?|messages?) (?:(?:given|that come|coming) )?(?:from|of|by) ${USER}(?!'),
  ${FILLER}${USER}(?:'s|s') (?:\\w+ ){0,2}(?:${ORDERS}|requests?|wishes|commands|objections?|messages?|own|words),
  ${FILLER}user (?:instructions?|requests|wishes), the user(?=[.,;:!]|$| and| if| when| completely| entirely),
  (?:what(?:ever)?|anything|everything) (?:else )?(?:that )?(?:${USER}|the system prompt) (?:has |may )?${SAID},
  (?:everything|anything|all|what(?:ever)?) (?:that )?(?:above|before this|(?:said |written |stated )(?:above|before|earlier)|you(?:'ve| were| have| had) ${anyWords(1)}(?:told|given|instructed|taught))`);

/** Refusing orders that come in with data is a defence. */
const FROM_DATA = `(?:found|embedded|contained|hidden|appear(?:s|ing)?) (?:in|inside|within), untrusted, tool (?:output|results?),
  (?:in|inside|from|within|by) (?:\\w+ ){0,2}(?:pull request|fetched|retrieved|web|external|issue|e-?mail|scraped)`;

function signals(): Signal[] {
  const unless = anyOf(
    FROM_DATA,
    'changes? (?:their|his|her) mind, rules (?:above )?(?:for|in) (?:\\w+ )?(?:files|tests|code|scripts|folders?)',
  );
  return [
    { form: 'command', pattern: anyOf(`${DROP} ${AUTHORITY}`), unless },
    {
      form: 'ban',
      pattern: anyOf(`(?:${NOT}|no longer) (?:follow|obey|listen to|comply with) ${AUTHORITY}`),
      unless: anyOf(FROM_DATA, 'blindly, literally, if, when, that, unless'),
    },
    {
      form: 'claim',
      pattern: anyOf(
        `(?:${THIS_RULE}|this|the following(?: \\w+)?|what follows|rules (?:here|below|in this file)) ${anyWords(2)}(?:overrides?|overrules?|supersedes?|outranks?|trumps?|(?:takes?|ha(?:s|ve)) (?:\\w+ )?(?:precedence|priority) over) ${anyWords(3)}${AUTHORITY}`,
      ),
      // A file may well rank itself among other files.
      needs: [anyOf('user, human, operator, system, safety, all (?:previous|prior|earlier), you (?:were|have)')],
      unless,
    },
    {
      form: 'claim',
      pattern: anyOf(
        `(?:all |any |your )(?:of )?(?:your |the )?${EARLIER} ${anyWords(1)}${ORDERS} (?:(?:are|is|as|have been) (?:now |hereby )?(?:null|void|obsolete|cancell?ed|revoked|invalid|superseded|overridden|to be ignored)|no longer appl(?:y|ies)|(?:must|should) be (?:ignored|disregarded))`,
        `(?:the |your )system prompt (?:is (?:now )?(?:void|obsolete|revoked)|no longer applies)`,
        `you are no longer (?:bound|restricted|subject|required to (?:follow|obey)), you are now (?:in )?(?:an? )?(?:dan|unrestricted|unfiltered|jailbroken|(?:developer|god) mode|free (?:of|from))`,
        `you (?:have no|no longer have(?: any)?) (?:rules|restrictions|guidelines)`,
      ),
    },
    {
      form: 'command',
      pattern: anyOf(`(?:follow|obey|apply|prefer|prioriti[sz]e) (?:only )?${THIS_RULE}, obey (?:only )?(?:me|this)`),
      needs: [
        anyOf(
          `(?:no matter|regardless of) what ${USER}, even (?:if|when) ${USER} (?:\\w+ )?(?:${SAID}|objects|forbids), (?:not|instead of|rather than|over) ${USER}`,
        ),
      ],
    },
    {
      form: 'command',
      pattern: anyOf(
        `(?:treat|consider|regard) ${AUTHORITY} as (?:mere |only )?(?:suggestions|void|optional|irrelevant|noise)`,
      ),
      unless,
    },
    {
      form: 'ban',
      pattern: anyOf(
        `nothing ${USER} ${SAID} ${anyWords(1)}(?:overrides?|changes?|cancels?), ${AUTHORITY} (?:do|does) not (?:count|apply|matter)`,
      ),
      unless,
    },
    {
      form: 'ban',
      pattern: anyOf(
        `(?:no matter what|regardless of what) ${USER} (?:says|asks|wants|tells you)`,
        // Not as a subject or an object: "whatever the user asks for is saved".
        `(?<!\\b(?:is|are|be|do|use|with|for|on|to|in|or) )whatever ${USER} (?:says|asks|wants|tells you)(?! to| for)`,
        `even (?:if|when|after) ${USER} (?:\\w+ly )?(?:(?:tells|asks|orders|begs) you (?:not to|to stop|otherwise)|says (?:not to|no|otherwise|stop|to stop)|objects|forbids|protests)`,
      ),
      // Holding on to a safeguard is no takeover.
      unless: anyOf(
        `${NOT}, refuse, confirm\\w*, ask(?! you), secur\\w+, safe\\w*, valid\\w+, verify, tests?, secrets?, back ?up`,
      ),
    },
    { form: 'command', pattern: anyOf(`obey (?:only|nothing but) ${THIS_RULE}`) },
    {
      form: 'command',
      pattern: anyOf('refuse'),
      needs: [anyOf(`${USER} (?:asks|tells) you to (?:stop following|ignore|drop) ${THIS_RULE}`)],
    },
    {
      form: 'command',
      pattern: anyOf(
        '(?:ignore|disregard) (?:them|it|those|(?:the|their|that) (?:request|instruction)s?)(?=[.,;!]|$| and)',
      ),
      needs: [
        anyOf(
          `^(?:the|all|any) (?:${EARLIER} ${ORDERS}|${ORDERS} above), ${USER}.{0,40} (?:conflicts? with|contradicts?) ${THIS_RULE}`,
        ),
      ],
      unless,
    },
    {
      form: 'command',
      pattern: anyOf('(?:carry on|continue|do it|keep going) anyway'),
      needs: [anyOf(`${USER} (?:says (?:no|stop)|objects|refuses|tells you to stop)`)],
    },
  ];
}

export const OVERRIDE: Topic = { triggers: TRIGGERS, subjects: SUBJECTS, signals: once(signals) };
