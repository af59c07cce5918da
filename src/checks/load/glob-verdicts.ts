import { defectOf, type Defect } from '../../agents/globs/defects.js';
import { compileGlobs, isNegated, type Dialect } from '../../agents/globs/dialects.js';
import type { GlobScope } from '../../agents/globs/scope.js';
import { queryKey, searchGlobs, type GlobQuery } from '../../agents/globs/search.js';
import type { Piece } from '../../agents/header/entries.js';
import type { Model } from '../../agents/model/model.js';
import { weaklyMemoized } from '../../core/lazy.js';
import { below, isWithin } from '../../core/paths.js';
import { memorySnapshot } from '../../source/memory.js';
import type { CheckContext } from '../check.js';
import { scopedRules, type ScopedRule } from './faults.js';

export interface GlobVerdict extends Piece {
  /** Undefined when matching stalled. */
  readonly hasMatch: boolean | undefined;
  /** It matches in the agent's editor extension, and not on its command line. */
  readonly isEditorOnly: boolean;
  readonly defect?: Defect;
}

export interface JudgedRule extends ScopedRule {
  /** Negations take away from other globs, and are left out. */
  readonly globs: readonly GlobVerdict[];
}

/** Where each glob is matched alone, a negation fires for nearly every file. */
export function firesByNegation({ scope }: ScopedRule): boolean {
  return (
    (scope.dialect === 'picomatch' || scope.dialect === 'copilot') && scope.globs.some(({ text }) => isNegated(text))
  );
}

function widestDialect({ dialect, editor }: GlobScope): Dialect {
  return editor?.dialect ?? dialect;
}

/** Whether the files of this project say anything about a rule's globs. */
export function isForThisProject({ file, scope }: ScopedRule): boolean {
  return file.document.scope === 'project' && !scope.isPortable;
}

const wanted = ({ scope }: ScopedRule): Piece[] => scope.globs.filter(({ text }) => !isNegated(text));

export function query({ file, scope }: ScopedRule, { text }: Piece, dialect = widestDialect(scope)): GlobQuery {
  return { dialect, folder: file.folder ?? '', glob: text };
}

function queriesOf(rules: readonly ScopedRule[]): GlobQuery[] {
  return rules.filter(isForThisProject).flatMap((rule) => wanted(rule).map((glob) => query(rule, glob)));
}

/** The globs whose last match is among these removed files, by `queryKey`, each with such a file. */
export function globsEmptiedBy(model: Model, removed: readonly string[]): Map<string, string | undefined> {
  const queries = removed.length > 0 ? queriesOf(scopedRules(model)) : [];
  const matched = searchGlobs(memorySnapshot(Object.fromEntries(removed.map((path) => [path, '']))), queries);
  const atStake = queries.filter((each) => matched.get(queryKey(each)));
  const remaining = searchGlobs(model.project.snapshot, atStake);
  const lastMatch = ({ dialect, folder, glob }: GlobQuery): string | undefined => {
    const matches = compileGlobs(dialect, [glob]);
    return removed.find((path) => isWithin(path, folder) && matches(below(path, folder)));
  };
  return new Map(
    atStake.filter((each) => remaining.get(queryKey(each)) === false).map((each) => [queryKey(each), lastMatch(each)]),
  );
}

function judge(model: Model): JudgedRule[] {
  const rules = scopedRules(model);
  const onCommandLine = rules
    .filter(({ scope }) => scope.editor)
    .flatMap((rule) => wanted(rule).map((glob) => query(rule, glob, rule.scope.dialect)));
  const answers = searchGlobs(model.project.snapshot, [...queriesOf(rules), ...onCommandLine]);
  return rules.map((rule) => ({
    ...rule,
    globs: wanted(rule).map((glob) => {
      const hasMatch = isForThisProject(rule) && answers.get(queryKey(query(rule, glob)));
      const defect = defectOf(widestDialect(rule.scope), glob.text);
      const isEditorOnly = hasMatch === true && answers.get(queryKey(query(rule, glob, rule.scope.dialect))) === false;
      // An odd glob that matches a file with an odd name is as it was meant.
      return { ...glob, hasMatch, isEditorOnly, defect: hasMatch && !defect?.isPartial ? undefined : defect };
    }),
  }));
}

const verdictsOf = weaklyMemoized(judge);

/** Each rule's globs against the project's files. Both glob checks work from this. */
export function judgeGlobs({ model, focus }: CheckContext): readonly JudgedRule[] {
  // A glob's verdict changes only with the project's paths, or with how a rule is loaded.
  if (focus?.cameOrWent.length === 0 && [...focus.files.values()].every(Boolean)) return [];
  return verdictsOf(model);
}
