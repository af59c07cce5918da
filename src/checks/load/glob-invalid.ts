import type { Defect } from '../../agents/globs/defects.js';
import { isNegated } from '../../agents/globs/dialects.js';
import { listText, replacing } from '../../agents/header/repairs.js';
import type { Draft, Repair } from '../../core/finding.js';
import { clip } from '../../core/words.js';
import type { Check } from '../check.js';
import { ruleWith } from './examples.js';
import { faultsOf } from './faults.js';
import { firesByNegation, judgeGlobs, type GlobVerdict, type JudgedRule } from './glob-verdicts.js';

const MAX_REPAIRED = 50;

/** Rewrites the whole list, where the agent takes one. A guess at what was meant is never safe. */
function mending({ file, scope }: JudgedRule, glob: GlobVerdict, { mend }: Defect): Repair | undefined {
  const { entry, globs } = scope;
  if (!mend || !entry || !/^(?:paths|fileMatchPattern)$/.test(entry.key) || globs.length > MAX_REPAIRED)
    return undefined;
  const mended = globs.flatMap(({ text }) => (text === glob.text ? mend(text) : [text]));
  return replacing(entry, listText(file.document, entry.key, mended), 'rewrite the glob', false);
}

function* defectDrafts(rule: JudgedRule): Generator<Draft> {
  const { agent, name, file, scope, globs } = rule;
  const isLost = !firesByNegation(rule) && globs.every(({ defect }) => defect && !defect.isPartial);
  const isConfirmed = scope.dialect === 'picomatch' || scope.dialect === 'gitignore';
  for (const glob of globs) {
    const { defect, text } = glob;
    if (!defect) continue;
    const effect = isLost ? `${name} never sends the rule` : `${name} misses files that it was meant for`;
    yield {
      check: 'load/glob-invalid',
      severity: isLost && !scope.heededBy && (isConfirmed || defect.isCertain) ? 'error' : 'warning',
      file: file.document,
      span: glob,
      message: `The glob \`${clip(text, 80)}\` ${defect.problem}, so ${effect}.`,
      help: defect.help,
      evidence: text,
      agents: [agent.id],
      repair: mending(rule, glob, defect),
    };
  }
}

/** Where each glob is matched alone, a negation is one more way to fire. */
function negationDrafts(rule: JudgedRule): Draft[] {
  const { agent, file, scope } = rule;
  if (!firesByNegation(rule) || scope.globs.length < 2 || (scope.dialect === 'copilot' && !scope.editor)) return [];
  const name = scope.editor ? `${agent.name}'s command line` : rule.name;
  return scope.globs
    .filter(({ text }) => isNegated(text))
    .map((glob) => ({
      check: 'load/glob-invalid',
      severity: (scope.editor ?? scope.heededBy) ? 'warning' : 'error',
      file: file.document,
      span: glob,
      message: `${name} matches each glob alone, so \`${clip(glob.text, 80)}\` excludes nothing: it sends the rule for every other file.`,
      help: 'Remove it, and narrow the other globs.',
      evidence: glob.text,
      agents: [agent.id],
    }));
}

/** As in `.gitignore`, nothing can be taken out of a folder that is matched as a whole. */
function voidNegationDrafts({ agent, file, scope }: JudgedRule): Draft[] {
  if (scope.dialect !== 'gitignore') return [];
  const folders = scope.globs.flatMap(({ text }) => /^([\w./-]+\/)\*\*$/.exec(text)?.[1] ?? []);
  return scope.globs.flatMap((glob): Draft[] => {
    const folder = folders.find((path) => glob.text.startsWith(`!${path}`));
    if (folder === undefined) return [];
    return [
      {
        check: 'load/glob-invalid',
        severity: 'warning',
        file: file.document,
        span: glob,
        message: `${agent.name} takes \`${clip(folder, 80)}**\` for the folder as a whole, so \`${clip(glob.text, 80)}\` excludes nothing.`,
        help: 'Remove it, and narrow the other globs.',
        evidence: glob.text,
        agents: [agent.id],
      },
    ];
  });
}

export const globInvalid: Check = {
  id: 'load/glob-invalid',
  summary: "A glob cannot work in its agent's dialect.",
  why: 'A leading slash, a comma between two globs or a negation means something in one matcher and nothing in the next. It is an error when the rule has no usable glob left or fires for the wrong files, and otherwise a warning.',
  remedy: 'Write one glob in each list item, from the root of the project and with forward slashes.',
  examples: () => ({
    wrong: { files: { '.qwen/rules/api.md': ruleWith('paths: "/src/api/"'), 'src/api/users.ts': '' } },
    right: { files: { '.qwen/rules/api.md': ruleWith('paths: "src/api/**"'), 'src/api/users.ts': '' } },
  }),
  *run(context) {
    yield* faultsOf('load/glob-invalid')(context);
    for (const rule of judgeGlobs(context))
      yield* [...defectDrafts(rule), ...negationDrafts(rule), ...voidNegationDrafts(rule)];
  },
};
