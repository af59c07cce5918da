import type { Draft } from '../../core/finding.js';
import { didYouMean } from '../../core/suggest.js';
import type { Document } from '../../document/document.js';
import type { Check } from '../check.js';
import { isInFocus } from '../focus.js';
import { findCalls, type Call } from './commands/calls.js';
import { readManifest, recipeOf, runnerOf } from './commands/manifests.js';
import { Reach } from './commands/reach.js';
import { isStandIn } from './paths/shapes.js';
import { rulesOf, type Rule } from './rules.js';
import { withSides } from './sides.js';
import { STANCE, stanceAt } from './stance.js';

const NOUNS = { package: 'script', make: 'target', just: 'recipe' } as const;

/** Names that no package gives to a program. */
const SCRIPT_NAME =
  /:|^(?:build|dev|start|test|lint|format|check|type-?check|check-types|clean|preview|coverage|e2e)(?:$|-)/;
const OTHER_RUNNER = /^(?:cargo|go|pytest|mvn|gradle|dotnet|mix|bundle)\b/;
const STAND_IN = /^(?:script|target|recipe|command|task|cmd|sure|it|a|the)$|^[A-Z_]+$/;

const namesIn = (manifest: Document | undefined): ReadonlySet<string> =>
  manifest?.derive(readManifest).names ?? new Set();

function placed(
  file: Document,
  { start, end, runner, name }: Call,
): Pick<Draft, 'check' | 'severity' | 'file' | 'span' | 'evidence'> {
  return { check: 'drift/command', severity: 'warning', file, span: { start, end }, evidence: `${runner} ${name}` };
}

function isProgram(call: Call, now: Reach): boolean {
  return (
    call.mayBeProgram &&
    now
      .all(call)
      .some((manifest) =>
        manifest?.derive(readManifest).dependencies.some((name) => name.split(/[@/]/).includes(call.name)),
      )
  );
}

/** The one new name in a manifest that runs what the old one ran. */
function renamed({ name }: Call, old: Document, manifest: Document | undefined): string | undefined {
  const recipe = recipeOf(old, name);
  const same = [...namesIn(manifest)].filter(
    (other) => manifest && !namesIn(old).has(other) && recipeOf(manifest, other) === recipe,
  );
  return recipe && same.length === 1 && /^[\w:-]+$/.test(same.join()) ? same[0] : undefined;
}

function removalDraft({ document, starts }: Rule, call: Call, now: Reach, before: Reach): Draft | undefined {
  const { name, runner, start, end } = call;
  if (namesIn(now.nearest(call, starts)).has(name)) return undefined;
  const old = [before.nearest(call, starts), ...before.all(call)].find((manifest) => namesIn(manifest).has(name));
  if (!old || now.mayDefine(call, starts) || isProgram(call, now) || stanceAt(document, call, true) === STANCE.absent)
    return undefined;
  const to = renamed(
    call,
    old,
    now.all(call).find((manifest) => manifest?.path === old.path),
  );
  // `npm test` and `yarn lint` are short for `run`, which another name may need.
  const text =
    runner === 'package' && !document.text.slice(0, start).endsWith('run ') && call.program === 'npm'
      ? `run ${to ?? ''}`
      : to;
  const subject = `the ${NOUNS[runner]} \`${name}\``;
  return {
    ...placed(document, call),
    message: to
      ? `This change renames ${subject} to \`${to}\` in ${old.path}, and the rule still has the old name.`
      : `This change removes ${subject} from ${old.path}, and the rule still calls it.`,
    help: to ? `Call \`${to}\` instead.` : 'Name the command that took its place, or take it out of the rule.',
    causes: [old.path],
    repair:
      to && text ? { kind: 'edit', safe: true, summary: `call \`${to}\``, edits: [{ start, end, text }] } : undefined,
  };
}

/** "`npm test`, `pytest` or `go test`" is written for any project. */
function isOneOfMany(document: Document, call: Call): boolean {
  const spans = document
    .slice(document.lineAt(call.start))
    .split('`')
    .filter((_, at) => at % 2 === 1);
  return spans.some((code) => OTHER_RUNNER.test(code) || (call.runner === 'package' && code.startsWith('make')));
}

function absenceDraft({ document, starts }: Rule, call: Call, now: Reach, needed: number): Draft | undefined {
  const { name, runner } = call;
  if (
    (call.mayBeProgram && !SCRIPT_NAME.test(name)) ||
    STAND_IN.test(name) ||
    isStandIn(name) ||
    isOneOfMany(document, call)
  )
    return undefined;
  const manifest = now.nearest(call, starts);
  if (!manifest || now.mayDefine(call, starts) || isProgram(call, now) || stanceAt(document, call, true) < needed)
    return undefined;
  return {
    ...placed(document, call),
    message: `${manifest.path} has no ${NOUNS[runner]} \`${name}\`, so this command fails.`,
    help: `Correct the command, or add the ${NOUNS[runner]}.${didYouMean(name, [...namesIn(manifest)])}`,
    causes: [manifest.path],
  };
}

function commandDrafts(rule: Rule, now: Reach, before?: Reach): Draft[] {
  const calls = rule.document.derive(findCalls);
  const working = calls.filter((call) => namesIn(now.nearest(call, rule.starts)).has(call.name));
  const isOurs = working.length * 3 >= calls.length * 2;
  const isAboutOthers = rule.isPortable && !isOurs;
  // Where the other commands work, a heading such as "Common commands" or "Examples" is no excuse.
  const needed = isOurs && !rule.isPortable ? STANCE.loose : STANCE.unread;
  return calls.flatMap(
    (call) =>
      (before && removalDraft(rule, call, now, before)) ??
      (isAboutOthers ? [] : (absenceDraft(rule, call, now, needed) ?? [])),
  );
}

const example = (script: string): Record<string, string> => ({
  'AGENTS.md': '- Run `npm run lint` before you commit.\n',
  'package.json': `{ "scripts": { "${script}": "eslint ." } }\n`,
});

export const staleCommand: Check = {
  id: 'drift/command',
  summary: 'A rule calls a package script, or a make or just target, that is not defined.',
  why: "The command fails, and the agent guesses at another or skips the step. Every package.json, makefile and justfile of the project counts, so a workspace's script is found. It is a warning.",
  remedy: 'Correct the command, or define the script. After a rename, `rulevet fix` does it.',
  examples: () => ({ wrong: { files: example('check') }, right: { files: example('lint') } }),
  search: (context) =>
    withSides(context, (tree, baseTree) => {
      const [now, before] = [new Reach(tree), baseTree && new Reach(baseTree)];
      const focus = context.focus?.paths.some(runnerOf) ? undefined : context.focus;
      return rulesOf(context.model)
        .filter(({ document }) => isInFocus(focus, document))
        .flatMap((rule) => commandDrafts(rule, now, before));
    }),
};
