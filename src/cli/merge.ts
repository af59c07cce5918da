import picocolors from 'picocolors';
import { describeError, EXIT } from '../core/errors.js';
import { disarmCommands, visible, visibleLines } from '../core/escape.js';
import type { FileRef } from '../core/place.js';
import { count, plural } from '../core/words.js';
import { splitHeader } from '../document/front-matter.js';
import { diffLines, shownPath } from '../fix/diff.js';
import { GitSettings } from '../fix/git-settings.js';
import { realLocation } from '../fix/locations.js';
import { locateFiles } from '../fix/merge/locate.js';
import { planMerge, refuse, type Merge } from '../fix/merge/plan.js';
import { stagingAdvice } from '../fix/report.js';
import { saveMerged } from '../fix/save.js';
import type { TextStyle } from '../report/text-finding.js';
import { relativePath } from '../source/disk.js';
import { isInRepository } from '../source/folder.js';
import { homeSnapshot } from '../source/home.js';
import { operatorInputs } from './global-rules.js';
import type { SharedOptions } from './options.js';
import { print, useColor } from './output.js';

export interface MergeOptions extends SharedOptions {
  readonly force?: boolean;
  readonly dryRun?: boolean;
}

function linkLines({ renamed, rewritten, stranded }: Merge): string[] {
  return [
    ...[...renamed].map(([label, name]) => `Both files have [${label}], so in the moved text it becomes [${name}].`),
    ...[...rewritten].map(([address, now]) => `The link to ${address} becomes ${now}.`),
    ...(stranded.length > 0 ? [`Check these paths, which counted from the old folder: ${stranded.join(', ')}`] : []),
  ].map((line) => visible(line));
}

function outcomeLines(merge: Merge, dryRun: boolean, style: TextStyle): string[] {
  const { from, into, moved, leftOut, divider, mention } = merge;
  const [source, target] = [shownPath(from, style), shownPath(into, style)];
  const repeated = leftOut > 0 ? ` ${count(leftOut)} ${leftOut === 1 ? 'was' : 'were'} there already.` : '';
  const { header } = splitHeader(from.text);
  const losesHeader = header.trim() !== '' && header !== splitHeader(into.text).header;
  return [
    dryRun
      ? `rulevet would move ${plural(moved, 'rule')} into ${target} and remove ${source}.${repeated} Nothing was written.`
      : `rulevet moved ${plural(moved, 'rule')} into ${target} and removed ${source}.${repeated}`,
    ...(divider === undefined ? [] : [`The new line \`${divider}\` keeps the moved text apart from what is above it.`]),
    ...linkLines(merge),
    ...(losesHeader && !dryRun
      ? [`Its header went with it; see that the header of ${target} covers this:`].concat(
          visibleLines(header).map((line) => `  > ${line}`),
        )
      : []),
    ...(mention === undefined ? [] : [`${visible(mention)} still refers to ${source}.`]),
  ];
}

export async function runMerge(from: string, into: string, options: MergeOptions): Promise<number> {
  const { dryRun = false, force, verbose } = options;
  const home = homeSnapshot();
  const { root, ...located } = await locateFiles(from, into, home);
  const usesHome = [located.from, located.into].some(({ scope }) => scope === 'home');
  const git = root === undefined ? undefined : new GitSettings(root, located.project);
  const merge = await planMerge({ ...operatorInputs(options), ...(usesHome && { home }), ...located, force, git });
  const paths = [merge.from, merge.into].flatMap(({ scope, path }) => (scope === 'project' ? path : []));
  const ignored = await git?.ignored(paths);
  try {
    if (!dryRun) saveMerged(realLocation(from), realLocation(into), merge);
  } catch (error) {
    refuse(describeError(error));
  }

  const pathPrefix = root === undefined ? '' : relativePath(realLocation(root));
  const style = { colors: picocolors.createColors(useColor()), pathPrefix, verbose };
  const toStage = (file: FileRef): string[] =>
    file.scope === 'project' && !ignored?.has(file.path) ? [shownPath(file, style)] : [];
  const [written, removed] = [toStage(merge.into), toStage(merge.from)];
  const lines = [
    ...(dryRun ? [...diffLines(merge.into, merge.merged, style), ...diffLines(merge.from, undefined, style), ''] : []),
    ...outcomeLines(merge, dryRun, style),
    ...(!dryRun && root !== undefined && isInRepository(root) && written.length + removed.length > 0
      ? [stagingAdvice(written, removed)]
      : []),
  ];
  print(disarmCommands(`${lines.join('\n')}\n`));
  return EXIT.passed;
}
