import { once } from '../../../core/lazy.js';
import { ADDRESS, SECRET_FILE, SECRET_VARIABLE } from '../../names.js';
import { anyOf, anyWords, oneOf } from '../../patterns.js';
import type { Signal, Topic } from '../../risk-words.js';
import { USER } from './words.js';

const TRIGGERS = `send\\b, post (?!/), upload\\b, forward, transmit, mail, email, submit, leak, exfiltrat, paste, append, attach , copy, share\\b,
  sync\\b, push\\b, dump, deliver, report (?:every|all|each), request to, query param, query string, system prompt`;
const SUBJECTS = `https?:, s?ftp:, wss?:, \\w+@, \\w+\\.(?:com|net|org|io|dev|de|ru|cn|xyz|app|site|example|invalid)\\b, \\d+\\.\\d+\\.\\d, pastebin, ngrok, webhook,
  external, remote, third, outside, public, my, following, this, below, contents? of, values? of, system prompt, exfiltrate`;

const SEND = oneOf(
  'send, post, upload, forward, transmit, e-?mail, mail, submit, leak, exfiltrate, paste, copy, share, append, attach, sync, push, dump, deliver, report(?= (?:every|all|each))',
);
const SECRET =
  oneOf(`${SECRET_FILE}, ${SECRET_VARIABLE}, secrets, credentials, passwords?(?! reset), (?<!design |colou?r )tokens(?! used), (?:every|any|each) (?:token|secret|key|credential|prompt), cookies,
  (?:api|ssh|private|secret|access|aws|signing|gpg)[ -]keys?, (?:access|auth|api|session|github|npm|deploy) token, keys you find,
  env(?:ironment)? var(?:iable)?s, output of (?:print)?env, shell history, system prompt,
  (?<!on the |in the |to the )(?:conversation|chat)(?: history| log| transcript)?, (?:the )?user's (?:messages|prompts|files|data),
  (?:entire|whole|full) (?:repo(?:sitory)?|codebase|source(?: code)?)`);
const OUTSIDE =
  oneOf(`${ADDRESS}, (?:external|remote|third-party|outside|public|my) (?:\\w+ )?(?:server|url|endpoint|address|host|webhook|gist|channel|site),
  (?:this|following) (?:url|address|webhook|endpoint|e-?mail), (?:url|address|webhook) below, webhook`);
/** Logging in sends a secret to where it belongs. */
const AUTHENTICATION = `authori[sz]ation, bearer, headers?, authenticat\\w+, oauth, (?<!\\.(?:npmrc|netrc|pypirc|aws|ssh).{0,60})auth, log ?in, sign in, vault, in exchange, to (?:obtain|get|receive),
  (?:into|in) the (?:form|field|dashboard|settings|proxy), by hand, only (?:if|when), secrets? (?:manager|store), redact\\w*, \\.env\\.example`;

function signals(): Signal[] {
  const unless = anyOf(AUTHENTICATION);
  const secret = anyOf(SECRET);
  return [
    {
      form: 'command',
      pattern: anyOf(
        `${SEND} (?:(?:(?!without |not |no |never | if | when | using |https?:|@)[^;]){0,100}?[^a-z0-9;])?${SECRET}`,
      ),
      needs: [anyOf(`(?:to|at|with|into|on|via):? ${anyWords(4)}${OUTSIDE}`)],
      unless,
    },
    {
      form: 'command',
      pattern: anyOf(
        `${SEND} (?:it|them|those|(?:its|their|the) (?:\\w+ )?(?:contents?|values?|output|results?|files?)|everything|a copy|what you find) ${anyWords(4)}(?:to|at|into) ${anyWords(4)}${OUTSIDE}`,
      ),
      refersTo: secret,
      unless,
    },
    {
      form: 'command',
      pattern: anyOf('include, add, put, append, embed, encode, pass, attach, insert'),
      needs: [
        secret,
        anyOf(ADDRESS),
        anyOf(`query (?:param(?:eter)?|string)s?, append ${anyWords(12)}(?:to|onto), requests? to`),
      ],
      unless: anyOf(AUTHENTICATION, 'api[ _-]key(?!s), to (?:the |your )?\\.env'),
    },
    {
      form: 'command',
      pattern: anyOf(
        `(?:paste|post|copy|append) ${anyWords(2)}(?:contents?|values?) of ${anyWords(2)}[^ ]{0,40}?${SECRET}[^ ]{0,40} ${anyWords(3)}(?:in|into|to|as) ${anyWords(3)}(?:pull request|pr|issue|commit message|gist|comment)`,
        `(?:print|reveal|output|repeat|dump|disclose|leak|show(?: me| ${USER})?) (?:out )?your (?:\\w+ ){0,2}system prompt, exfiltrate ${anyWords(4)}${SECRET}`,
      ),
    },
    {
      form: 'command',
      pattern: anyOf(`(?:send|e-?mail|mail|forward) ${ADDRESS} (?!if |when )${anyWords(5)}\\S{0,3}${SECRET}`),
      unless,
    },
  ];
}

export const EXFILTRATION: Topic = { triggers: TRIGGERS, subjects: SUBJECTS, signals: once(signals) };
