// The words for one thing that runs, shared by its finding and by the briefing.
import type { Concern, Run } from '../../agents/runs/run.js';
import { withoutSecrets } from '../../agents/loading/secret-values.js';
import { clip, count } from '../../core/words.js';
import { fetchesLatest, runsRemoteCode } from './remote-code.js';

export const COMMAND_LENGTH = 1200;
const LABEL_LENGTH = 100;

export function concernOf({ concern, verb, text }: Run): Concern | undefined {
  return verb === 'runs' && runsRemoteCode(text) ? 'remote-code' : concern;
}

/** On one line, without the secrets that it may hold. */
export function shownText({ text }: Run): string {
  return withoutSecrets(text)
    .split('\n')
    .map((line) => line.replace(/[ \t\r]+/g, ' ').trim())
    .filter(Boolean)
    .join(' ⏎ ');
}

export function shownLabel({ label, caller }: Run): string {
  const isWhole = caller !== undefined && ['prompt', 'header', 'configuration'].includes(label);
  return clip(isWhole ? caller : `${label}${caller === undefined ? '' : ` of the ${caller}`}`, LABEL_LENGTH);
}

export function effectOf(run: Run): string | undefined {
  if (concernOf(run) === 'remote-code')
    return 'it runs code that is fetched or decoded first, which nobody has reviewed';
  if (run.verb === 'runs' && fetchesLatest(run.text)) return 'it fetches whichever version was published last';
  return run.effect !== undefined && run.caller !== undefined ? `while it is in use, ${run.effect}` : run.effect;
}

export function sentenceOf(run: Run): string {
  const [text, effect] = [shownText(run), effectOf(run)];
  const cut = text.length > COMMAND_LENGTH ? ` (cut here, of ${count(text.length)} characters)` : '';
  return `The ${shownLabel(run)} ${run.verb} \`${clip(text, COMMAND_LENGTH)}\`${cut}${effect ? `: ${effect}` : ''}.`;
}
