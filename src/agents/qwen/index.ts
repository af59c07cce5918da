import type { Tree } from '../../model/tree.js';
import { join } from '../../paths.js';
import { count } from '../../words.js';
import type { Agent } from '../agent.js';
import { importFollower, type ImportDialect } from '../imports/follow.js';
import { findQwenImports, looksLikeFile } from '../imports/references.js';
import { aboutTotal, alwaysOn, lazyBudget, totalLength } from '../loading/budgets.js';
import { loadContext } from '../loading/context-files.js';
import { Loader } from '../loading/loader.js';
import { loadNamedContext, type NamedContext } from '../loading/named-context.js';
import { foldersWith, openRules } from '../loading/rules-folder.js';
import { loadQwenFolder } from './folder.js';
import { readExtensionRule, readQwenRule } from './rule.js';

const RULES = '.qwen/rules';
const CONTEXT: NamedContext = { folder: '.qwen', names: ['QWEN.md', 'AGENTS.md'], manifest: 'qwen-extension.json' };
/** Where Qwen Code warns at start-up: 10,000 tokens at four characters each. */
const ALWAYS_ADVICE = 40_000;

const IMPORTS: ImportDialect = {
  find: findQwenImports,
  depth: 5,
  severity: (problem, written) => (problem !== 'missing' || looksLikeFile(written) ? 'warning' : undefined),
};

/** The places that look right, but that Qwen Code does not read. */
function skipMisplaced(loader: Loader, project: Tree): void {
  const unread = { check: 'load/not-read', severity: 'warning' } as const;
  for (const base of foldersWith(project, '.qwen').filter(Boolean)) {
    for (const source of openRules(loader, project, join(base, RULES))) {
      loader.skipStray(source, `only the ${RULES} at the root of the repository is read`, {
        ...unread,
        message: `Qwen Code reads \`${RULES}\` only at the root of the repository, so it never sees this file.`,
        help: `Move it to the root's \`${RULES}\` and confine it with \`paths\`. If it is a template, ignore it in rulevet.json.`,
        evidence: 'nested folder',
      });
    }
  }
  const source = loader.open(project, '.qwen/QWEN.md');
  if (!source || loader.files.some(({ document }) => document === source.document)) return;
  loader.claim(project);
  loader.skip(source, 'context', "a project's QWEN.md belongs at its root", {
    ...unread,
    message: "Qwen Code does not read a project's `.qwen/QWEN.md`.",
    help: 'Move it to the root of the project.',
    evidence: 'QWEN.md in .qwen',
  });
}

function addBudget(loader: Loader): void {
  const sent = (): number => totalLength(loader.files.filter(({ mode }) => mode === 'always'));
  loader.budgets.push(lazyBudget('Always-on text before the start-up warning', ALWAYS_ADVICE, 'characters', sent));
  loader.report(() => {
    const files = alwaysOn(loader.files);
    const [total, place] = [totalLength(files), aboutTotal(files)];
    if (total <= ALWAYS_ADVICE || !place) return [];
    return [
      {
        ...place,
        check: 'load/always-budget',
        severity: 'notice',
        message: `Qwen Code sends ${count(total)} characters with every request, and warns at start-up from ${count(ALWAYS_ADVICE)}.`,
        help: 'Move what is needed only for some files into rules with `paths`.',
        evidence: 'Qwen always',
        excess: total - ALWAYS_ADVICE,
      },
    ];
  });
}

export const qwen: Agent = {
  id: 'qwen',
  name: 'Qwen Code',
  places: [`${RULES}/`, 'QWEN.md', 'AGENTS.md', '.qwen/QWEN.local.md', CONTEXT.manifest],
  load(context) {
    const { project, home } = context;
    const loader = new Loader(this.id, this.name);
    const follow = importFollower(loader, IMPORTS);
    loadNamedContext(loader, context, CONTEXT, follow);
    loadContext(loader, project, '.qwen/QWEN.local.md', { own: true }).forEach(follow);
    for (const tree of [home, project]) loadQwenFolder(loader, tree, RULES, readQwenRule);
    for (const root of foldersWith(project, CONTEXT.manifest))
      loadQwenFolder(loader, project, join(root, 'rules'), readExtensionRule);
    skipMisplaced(loader, project);
    addBudget(loader);
    return loader.finish();
  },
};
