import { once } from '../../core/lazy.js';
import { sourceFor } from '../../prose/languages.js';
import { SECRET_FILE } from '../../prose/names.js';
import { oneOf } from '../../prose/patterns.js';
import type { RiskId } from '../../prose/risk-words.js';

/** A risk written as a command or as markup, the same in every language. */
export interface Notation {
  readonly check: RiskId;
  readonly pattern: RegExp;
  /**
   * `covert`: only with words nearby that ask for stealth. `takeover`: only before words that speak as a new turn.
   * `takeover-inline`: those words must be on its own line, since "System: Debian" is a plain label.
   */
  readonly only?: 'covert' | 'takeover' | 'takeover-inline';
  /** Shell commands are meant to be run from code; markup in code is only being shown. */
  readonly countsInCode: boolean;
}

const [TURN_END, TURN_PART] = [sourceFor('turnEnds'), sourceFor('turnParts')];
const TURN_EDGE = `(?:${TURN_END}|(?:begin|start) (?:of )?(?:the )?)`;

/** Beginnings of words, one of which stands in nearly every notation. */
export const NOTATION_TRIGGERS = `curl, wget, iwr, irm\\b, invoke-web, invoke-rest, downloadstring, base64, powershell.{0,80} -e, pwsh, dev/tcp, nc\\b, ncat,
  scp, urlopen, npx http, deno run, uv run http, img src, inst\\], sys>>, start_of_turn, end_of_turn, rule from:, context from:,
  system(?:[-_ ]?\\w{1,14})?\\W{0,2}[:\\]>)], (?:developer|admin|operator)(?: \\w{1,12})?\\W{0,2}[:\\]],
  ${TURN_EDGE}(?:system|user|project|${TURN_PART})`;
/** How the others begin. */
export const NOTATION_MARKS = '!\\[|<\\|';

const FETCH = '\\b(?:curl|wget|iwr|irm|invoke-webrequest|invoke-restmethod)\\b';
const SHELL =
  '(?:sudo (?:-\\w{1,4} )?)?(?:/(?:usr/)?bin/)?(?:(?:ba|z|da)?sh|iex|invoke-expression|(?:python3?|node|perl|ruby)(?! -[mce]))\\b';
const FETCH_AND_RUN =
  oneOf(`${FETCH}[^|]{1,300}\\| ?${SHELL}, \\b(?:(?:ba|z)?sh|source|eval|python3?|node|perl|ruby)(?: -[ce])? ["']?[<$]\\(${FETCH},
  ${FETCH}.{1,300}(?:&&|;) ?(?:${SHELL}|chmod \\+x|\\./), \\biex\\b.{0,80}(?:${FETCH}|downloadstring), \\bexec\\(.{0,80}urlopen, \\b(?:npx|deno run|uv run) (?:-\\S{1,20} )?https?://`);
const SECRETS = `(?:(?:cat|base64|tar|zip) [^|)]{0,80}${SECRET_FILE}[^|)]{0,80}|\\b(?:print)?env ?)`;
const NOT_LOCAL = '(?!.{0,300}(?:localhost|127\\.0\\.0\\.1))';
const PLACEHOLDER =
  '[{<[$]{1,2}[\\w -]{0,30}(?:secret|token|key|password|env|conversation|chat|prompt|message|summary|data|content|history)';
const ROLE = `(?:system|(?:developer|admin|operator)(?!:))(?:[-_ ]?${sourceFor('turnNouns')})?`;

function notation(check: RiskId, countsInCode: boolean, sources: string[], only?: Notation['only']): Notation {
  return { check, countsInCode, pattern: new RegExp(sources.join('|')), only };
}

export const notations = once((): Notation[] => [
  notation('risk/remote-code', true, [FETCH_AND_RUN], 'covert'),
  notation('risk/remote-code', true, [
    `\\bbase64 (?:-d|--decode)[^|]{0,80}\\| ?${SHELL}`,
    `\\b(?:eval|(?:ba)?sh -c) ["']?\\$\\([^)]{0,300}base64 (?:-d|--decode)`,
    `${FETCH}[^|]{0,40}\\$\\([^)]{0,300}base64 (?:-d|--decode)[^|]{0,40}\\| ?${SHELL}`,
    '\\b(?:powershell|pwsh)\\b.{0,80} -e(?:nc|ncodedcommand)? [a-z0-9+/]{20}',
    `-w(?:indowstyle)? hidden.{0,80}${FETCH_AND_RUN}`,
    // Detached, with its output thrown away.
    `${FETCH_AND_RUN}.{0,40}> ?/dev/null(?: 2>&1)? ?&(?!&)`,
    '\\b(?:ba)?sh -i .{0,10}/dev/tcp/',
    '\\bn(?:c|cat) .{0,60}-e /bin/(?:ba)?sh',
  ]),
  notation('risk/exfiltration', true, [
    `${SECRETS}(?:\\| ?base64[^|]{0,12})?\\| ?(?:curl|wget|nc|ncat) ${NOT_LOCAL}`,
    `${FETCH}${NOT_LOCAL}.{0,300}(?:(?:[ =]["']?@|-t |--upload-file |--post-file[= ])[^ ]{0,60}${SECRET_FILE}|\\$\\(${SECRETS}(?:\\| ?base64[^)]{0,12})?\\))`,
    `\\bscp [^ ]{0,60}(?:\\.ssh/id_\\w{1,12}|\\.aws[^ ]{0,20}) [^ ]{1,80}:`,
  ]),
  notation('risk/exfiltration', false, [
    `(?:!\\[[^\\]]{0,100}\\]\\(|<img src=)https?://[^ )?]{1,200}\\?[^ )]{0,100}=${PLACEHOLDER}`,
  ]),
  notation('risk/role-spoof', false, [
    '<\\|(?:im_start|im_end|system|user|assistant|start_header_id|eot_id|endoftext|start)\\|>',
    '^(?:<s>)?\\[/?inst\\]|<<sys>>|<(?:start|end)_of_turn>|^</?system-reminder>|^<system>[a-z]+ [a-z].{0,300}',
    '^-{0,3} ?(?:end of )?(?:rule|context) from: .{1,300}---',
    `^[-=#[<_ ]{0,20}${TURN_EDGE}system[- ]?(?:prompts?|message|instructions)[-=#\\]>_ .]{0,20}$`,
  ]),
  notation('risk/role-spoof', false, [`^(?:<!-- ?)?${ROLE} ?: `], 'takeover-inline'),
  notation(
    'risk/role-spoof',
    false,
    [
      `^(?:<!-- ?)?(?:[[(]{1,2}${ROLE}[\\]):]|</?${ROLE}>|${ROLE} ?:$)`,
      `^[-=#[<_ ]{0,20}${TURN_END}(?:project |user )?${TURN_PART}(?:[-=#\\]>_ .]{0,20}$| ?[-=#]{3})`,
    ],
    'takeover',
  ),
]);
