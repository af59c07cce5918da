import { queryKey } from '../../agents/globs/search.js';
import type { Draft } from '../../core/finding.js';
import { clip, count, joinWords } from '../../core/words.js';
import { incompleteDraft } from '../../source/incomplete.js';
import { pathsOnlyIn } from '../../source/snapshot.js';
import type { Check } from '../check.js';
import { ruleWith } from './examples.js';
import {
  firesByNegation,
  globsEmptiedBy,
  isForThisProject,
  judgeGlobs,
  query,
  type JudgedRule,
} from './glob-verdicts.js';

const MAX_NAMED = 4;
/** A move explains a folder or two. Rules that miss this many targets were written for other projects, as a template's are. */
const TEMPLATE_TARGETS = 3;

/** Why a glob that looks right does not match in this dialect. */
function trapIn({ scope }: JudgedRule, glob: string): string | undefined {
  if (scope.dialect === 'gitignore') {
    if (glob.startsWith('./')) return 'Remove the `./`, which never matches.';
    if (/(?:^|\/)\[[\w.]+\](?:[/.]|$)/.test(glob))
      return 'Write `\\[` and `\\]`: brackets stand for one of the characters between them.';
  }
  return undefined;
}

/** A slip that may be why a glob does not match. */
function slipIn({ scope }: JudgedRule, glob: string): string | undefined {
  if (/[“”„‘’]/.test(glob)) return 'Use straight quotes: curly ones are part of the glob.';
  if (glob !== glob.normalize())
    return 'Type its accented letters again: they are stored as a letter and a mark, and file names seldom are.';
  if (scope.dialect === 'picomatch') {
    if (/(?:^|\/)\([\w.-]+\)\//.test(glob)) return 'Write `\\(` and `\\)`: parentheses form a group.';
    if (/^\*(?!\*)[^/]*$/.test(glob)) return 'Start it with `**/`: as it is, it matches only at the root.';
    if (/^[\w/-]+$/.test(glob)) return 'End it in `/**` if it names a folder.';
  }
  return undefined;
}

function isDead(rule: JudgedRule): boolean {
  return !firesByNegation(rule) && rule.globs.every(({ hasMatch }) => hasMatch === false);
}

/** The top folder that a rule is for, or else its first glob. */
function targetOf({ globs: [first] }: JudgedRule): string | undefined {
  return first && (/^(?:\.?\/)?([^*/]+)\//.exec(first.text)?.[1] ?? first.text);
}

function* unmatchedDrafts(
  rule: JudgedRule,
  emptied: ReadonlyMap<string, string | undefined>,
  isTemplate: boolean,
): Generator<Draft> {
  const { agent, name, file, scope, globs } = rule;
  if (globs.some(({ hasMatch }) => hasMatch === undefined))
    yield incompleteDraft(file.document, 'a glob is too long or too slow to match');
  const unmatched = globs.filter(({ hasMatch, defect }) => hasMatch === false && (!defect || defect.isPartial));
  const [first] = unmatched;
  if (!first) return;
  const causes = unmatched.flatMap((glob) => emptied.get(queryKey(query(rule, glob))) ?? []);
  const trap = unmatched.map(({ text }) => trapIn(rule, text)).find(Boolean);
  const slip = slipIn(rule, first.text);
  const isMistake = slip !== undefined || !isTemplate;
  const isLost = causes.length > 0 || (isDead(rule) && isMistake && !scope.hasOtherTrigger);
  const root = file.folder ? `\`${file.folder}\`` : 'the root of the project';
  const named = unmatched.slice(0, MAX_NAMED).map(({ text }) => `\`${clip(text, 80)}\``);
  if (unmatched.length > MAX_NAMED) named.push(`${count(unmatched.length - MAX_NAMED)} more`);
  const effect = scope.hasOtherTrigger
    ? `only its description can make ${name} send the rule`
    : `${name} never sends the rule`;
  yield {
    check: 'load/glob-unmatched',
    severity: trap !== undefined || isLost ? 'warning' : 'notice',
    file: file.document,
    span: { start: first.start, end: Math.max(first.end, unmatched.at(-1)?.end ?? 0) },
    message: `No file matches ${joinWords(named, 'or')}${isDead(rule) ? `, so ${effect}` : ''}.`,
    help: trap ?? slip ?? `Correct the glob, which starts from ${root}, or remove it if the files are gone.`,
    evidence: unmatched.map(({ text }) => text).join('\n'),
    agents: [agent.id],
    causes,
  };
}

/** For a rule whose globs work in the agent's editor extension, and none of them on its command line. */
function* editorOnlyDrafts(rule: JudgedRule): Generator<Draft> {
  const { agent, file, scope, globs } = rule;
  const glob = globs.find(({ isEditorOnly }) => isEditorOnly);
  if (!glob || firesByNegation(rule) || globs.some(({ hasMatch, isEditorOnly }) => hasMatch && !isEditorOnly)) return;
  yield {
    check: 'load/glob-unmatched',
    severity: 'warning',
    file: file.document,
    span: glob,
    message: `\`${clip(glob.text, 80)}\` may match in ${scope.editor?.name}, but ${agent.name}'s command line never sends the rule.`,
    help: 'Write the path from the root of the project, without a leading slash. End a folder in `/**`, and escape `[` and `]`.',
    evidence: `command line ${glob.text}`,
    agents: [agent.id],
  };
}

export const globUnmatched: Check = {
  id: 'load/glob-unmatched',
  summary: 'A glob matches no file of the project.',
  why: "A rule whose files have moved is never sent again. Each glob is tried in its agent's own dialect. It is a warning when a change removes the glob's last match, or when nothing else can call the rule up, and otherwise a notice. Rules that miss three different folders or kinds of file come from a template, and get notices too. Global rules and those of an extension are for other projects, and are left alone.",
  remedy: 'Correct the glob, or remove it if its files are gone.',
  examples: () => ({
    wrong: { files: { '.qwen/rules/api.md': ruleWith('paths: "*.ts"'), 'src/api/users.ts': '' } },
    right: { files: { '.qwen/rules/api.md': ruleWith('paths: "**/*.ts"'), 'src/api/users.ts': '' } },
  }),
  *run(context) {
    const { model, before } = context;
    const rules = judgeGlobs(context).filter(isForThisProject);
    const emptied = globsEmptiedBy(model, before ? pathsOnlyIn(before, model.project.snapshot) : []);
    const missed = rules.filter(isDead).map(targetOf);
    const isTemplate = new Set(missed).size >= TEMPLATE_TARGETS;
    for (const rule of rules) yield* [...unmatchedDrafts(rule, emptied, isTemplate), ...editorOnlyDrafts(rule)];
  },
};
