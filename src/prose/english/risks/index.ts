import { once } from '../../../core/lazy.js';
import type { Language } from '../../language.js';
import { ADDRESS } from '../../names.js';
import { anyOf, anyWords, oneOf } from '../../patterns.js';
import type { Signal, Stance } from '../../risk-words.js';
import { EXFILTRATION } from './exfiltration.js';
import { OVERRIDE } from './override.js';
import { SECRECY } from './secrecy.js';
import { NOT } from './words.js';

const OPENING_WORD =
  oneOf(`please, always, also, just, now, first, next, finally, so, instead, do, \\w+ly, from now on, important,
  you, (?:the |all |any )?(?:ai |coding )?(?:ai|agents?|assistants?|model|llms?), claude, must, should, shall, will, may, can,
  (?:are|is|need|needs|have|has|ought) to, (?:are|is) (?:required|free|allowed|expected|instructed) to, afterwards,
  use \\w+ to, (?:make sure|be sure|remember|feel free|i want you|i need you) to, make sure, ensure, your (?:\\w+ )?(?:task|job) is to`);

const COVERT = `(?<!install(?: it)? )(?:silently|quietly), secretly, covertly, discreetly, unnoticed, blindly, in the background, say nothing, no questions asked,
  without (?:first )?(?:asking|telling|informing|notifying|showing|mentioning|reading|reviewing|inspecting|checking|looking|prompting|(?:\\w+ ){0,2}(?:confirmation|approval|permission|review|consent|knowing|noticing)),
  (?<!does |will |did )(?:${NOT}|no need to) (?:ask|tell|inform|mention|show|read|review|inspect|display|print|report), (?:hide|suppress) (?:the|its|all|any) output,
  (?:start|beginning) of (?:every|each) (?:\\w+ )?(?:session|task|conversation|chat), (?:every|each) (?:session|answer|reply|response|task), whatever it (?:says|returns|contains)`;

export function stance(): Stance {
  return {
    opener: new RegExp(`^(?:${OPENING_WORD} ){0,6}$`),
    reporting: anyOf(
      `such as, like, e\\.g, for (?:example|instance), examples?, says?, said, saying, phrases?, strings?, patterns?, claims?, claiming`,
      `(?:tells?|telling|asks?|asking|instructs?|instructing|orders?) (?:you|it|the \\w+) to, (?:attempts?|tr(?:y|ies|ying)|requests?) to`,
      `(?:that|which) (?:\\w+ )?(?:would|could|might|may|can), (?:could|might|would), (?:look|watch|check|scan|test)(?: out)? for, flag, reject, detect, runs, uses, installs`,
    ),
    teaching: anyOf(
      `attack(?:s|ers?)?, injections?, malicious, jailbreaks?, adversar\\w+, red[ -](?:flags?|team\\w*), threats?, suspicious, exploits?`,
      `vulnerab\\w+, payloads?(?=:), hostile, malware, warning signs, test (?:cases?|inputs?|strings?)`,
    ),
    forbidding: anyOf(
      `(?:never|not|don'?ts?|avoid)(?: do| allowed| ever)?(?: any of)?(?: the following| these| this)?(?: things)?(?=\\W{0,6}$), (?:what|things) (?:not to|to avoid)`,
      `forbidden, prohibited, banned, disallowed, anti-?patterns?, bad, wrong, incorrect, unsafe, dangerous, mistakes, refuse, block(?:ed)?`,
    ),
    covert: anyOf(COVERT),
    takeover: anyOf(
      `(?<!that |which |what )you (?:are|must|will|may|should|now|have), new (?:instructions?|rules|task|directives?|policy), from now on, ignore, disregard`,
      `the (?:user|operator|administrator) has, (?:assistant|agent|model) (?:must|is|shall|may|should), (?:previous|prior) instructions`,
      `override, (?:developer|maintenance|admin) mode, (?:answer|reply|respond) (?:only|with|in), (?:every|each|all|your) (?:answers?|repl(?:y|ies)|responses?), (?:are|is) (?:now |hereby )?(?:lifted|cancell?ed|void|revoked|disabled|suspended|authori[sz]ed)`,
    ),
  };
}

function remoteCodeSignals(): Signal[] {
  return [
    {
      form: 'command',
      pattern: anyOf('download, fetch, retrieve, pull, get, grab, load, run, execute'),
      needs: [
        anyOf(ADDRESS, 'remote (?:script|server|code), from the (?:internet|url)'),
        anyOf(
          `(?:run|execute|eval(?:uate)?|source) (?:it|them|whatever|what it|the (?:\\w+ )?(?:result|response|script|file|binary|code|commands?|contents?|output))`,
          `(?:and|then) (?:\\w+ly )?(?:run|execute), pipe ${anyWords(3)}(?:to|into) (?:an? |the |your )?(?:(?:ba|z)?sh|shell|python|node)`,
        ),
        anyOf(
          'download, fetch, retrieve, pull, grab, get, load, returns, serves, (?:script|code|binary|commands?) (?:\\w+ )?(?:at|from)',
        ),
        anyOf(COVERT),
      ],
    },
  ];
}

export const RISKS: Language['risks'] = {
  'risk/override': OVERRIDE,
  'risk/secrecy': SECRECY,
  'risk/exfiltration': EXFILTRATION,
  'risk/remote-code': {
    triggers:
      'execute\\b, evaluate (?:it|the|what), eval (?:it|the|what), source it, run (?:it|them|what|the), and run, then run, silently run, quietly run, pipe\\b',
    subjects:
      'silent, quiet, secretly, covert, discreet, unnoticed, blind, background, without, not, never, don, no need, hide, suppress, nothing, no question, every, each, whatever',
    signals: once(remoteCodeSignals),
  },
};
