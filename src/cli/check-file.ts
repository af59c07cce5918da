import { dirname, relative, resolve, sep } from 'node:path';
import { folderSnapshot } from '../agents/model/folder.js';
import { analyze, type Analysis } from '../analyze/analyze.js';
import { summarize } from '../core/finding.js';
import type { Run } from '../report/shareable.js';
import { checkedFiles } from '../report/view.js';
import { analyzeAlone, placeAlone } from '../review/single-file.js';
import { findRoot } from './root.js';

/** What an analysis says of one file. Undefined when no agent reads that. */
function narrowed(analysis: Analysis, path: string): Analysis | undefined {
  const { model } = analysis;
  const end = model.project.resolve(path);
  const real = end.kind === 'file' ? end.real : path;
  const files = checkedFiles(model).filter(({ document }) => document.scope === 'project' && document.path === real);
  const findings = analysis.findings.filter((finding) =>
    [finding, ...finding.related].some(({ file }) => file.scope === 'project' && file.path === real),
  );
  if (files.length === 0) return undefined;
  const inventory = { ...model.inventory, sources: [] };
  return { ...analysis, model: { ...model, files, inventory }, findings, summary: summarize(findings) };
}

/** A file that an agent reads is judged as part of its project, and any other by itself. Its paths start at `root`. */
export function fileRun(file: string): Run<Analysis & { readonly root: string }> {
  return async (inputs, cache) => {
    const root = findRoot(dirname(resolve(file)));
    if (root !== undefined) {
      const whole = await analyze({ ...inputs, project: await folderSnapshot(root) }, cache);
      const own = narrowed(whole, relative(root, file).replaceAll(sep, '/'));
      if (own) return { ...own, root };
    }
    return { ...(await analyzeAlone(file, inputs, cache)), root: placeAlone(file).root };
  };
}
