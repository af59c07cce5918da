import type { Model } from '../../agents/model/model.js';
import type { Concern, Run, RunKind, Script } from '../../agents/runs/run.js';
import { spanOf } from '../../agents/runs/places.js';
import { child } from '../../agents/runs/fields.js';
import { parseJson } from '../../agents/runs/values.js';
import { byCodeUnit, groupBy, isRecord } from '../../core/collections.js';
import type { Draft } from '../../core/finding.js';
import type { Span } from '../../core/place.js';
import { readNow, type Snapshot } from '../../source/snapshot.js';
import type { Change, Check } from '../check.js';
import { concernOf, sentenceOf } from './describe.js';

const HELP: Readonly<Record<Concern | RunKind, string>> = {
  blanket: 'Name the commands that are needed, as in `Bash(npm test:*)`, and leave wider grants to each user.',
  redirect: "Leave this to each user's own settings. If the team relies on it, accept the finding.",
  'remote-code': 'Keep the script in the repository, where it is reviewed.',
  hook: "Read it as you would code: it runs on each user's machine, with their rights.",
  server: 'Make sure that you trust it: it gets what the agent sends it, and its answers reach the model.',
  permission: 'Make sure that this is safe to do unasked, whatever the agent has just read.',
  command: "Read it as you would code: it runs on each user's machine, with their rights.",
};

function isWarning(run: Run): boolean {
  return concernOf(run) !== undefined && !run.isSample;
}

/** The same whatever the order of keys and the line ends. */
function evidenceOf({ label, text, detail }: Run): string {
  return JSON.stringify([label, text, detail], (_, value: unknown) => {
    if (typeof value === 'string') return value.replaceAll('\r\n', '\n');
    return isRecord(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => byCodeUnit(a, b))) : value;
  });
}

export function spanOfRun({ document, at }: Run): Span | undefined {
  return 'start' in at ? at : spanOf(document, at);
}

function draftOf(run: Run): Draft {
  const { kind, document, agents, scripts } = run;
  return {
    check: `run/${kind}`,
    severity: isWarning(run) ? 'warning' : 'notice',
    file: document,
    span: spanOfRun(run),
    message: sentenceOf(run),
    help: HELP[concernOf(run) ?? kind],
    evidence: evidenceOf(run),
    agents,
    causes: scripts.map(({ path }) => path),
  };
}

/** The script's text; for a package.json, that of the named script and of those that npm runs around it. */
async function contentOf(snapshot: Snapshot, { path, name }: Script): Promise<string | undefined> {
  const content = await readNow(snapshot, path);
  if (!content || !('bytes' in content)) return content && snapshot.contentId(path);
  const text = Buffer.from(content.bytes).toString();
  if (name === undefined) return text.replaceAll('\r\n', '\n');
  const scripts = child({ value: parseJson(text.trim()), path: [] }, 'scripts');
  return JSON.stringify(['pre', '', 'post'].map((prefix) => child(scripts, prefix + name).value));
}

async function scriptDrafts(kind: RunKind, change: Change, model: Model): Promise<Draft[]> {
  const touched = model.inventory.runs
    .filter((run) => run.kind === kind)
    .flatMap((run) => run.scripts.map((script) => ({ run, script })))
    .filter(({ script }) => change.touches(script.path) || change.touches(script.named));
  if (touched.length === 0) return [];
  const before = (await change.baseModel()).inventory.runs;
  const known = groupBy(before, (run) => `${run.document.path}\0${evidenceOf(run)}`);
  const drafts: Draft[] = [];
  for (const [script, callers] of groupBy(touched, ({ script }) => JSON.stringify(script))) {
    // A command that is new has a finding of its own.
    const old = callers.find(({ run }) => known.has(`${run.document.path}\0${evidenceOf(run)}`));
    if (!old) continue;
    const { path, name, named } = old.script;
    const now = await contentOf(model.project.snapshot, old.script);
    const isRedirected = named !== path && change.touches(named);
    if (!isRedirected && now !== undefined && now === (await contentOf(change.base, old.script))) continue;
    drafts.push({
      ...draftOf(old.run),
      severity: 'notice',
      message: `This change alters ${name === undefined ? '' : `the script \`${name}\` in `}\`${isRedirected ? named : path}\`. ${sentenceOf(old.run)}`,
      help: HELP[kind],
      evidence: `${script}\0${now ?? ''}`,
      related: [{ file: model.project.ref(path), message: 'is the script' }],
    });
  }
  return drafts;
}

/** Lists all of one kind, and in a change the scripts that it alters. */
export function inventoryOf(kind: RunKind): Pick<Check, 'run' | 'judge'> {
  return {
    run: ({ model }) => model.inventory.runs.filter((run) => run.kind === kind).map(draftOf),
    judge: (change, { model }) => scriptDrafts(kind, change, model),
  };
}

export function settingsExample(path: string, settings: unknown): { files: Record<string, string> } {
  return { files: { [path]: `${JSON.stringify(settings)}\n` } };
}
