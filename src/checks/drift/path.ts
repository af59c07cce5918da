import { isCoveredBy } from '../../core/finding.js';
import { pathsOnlyIn } from '../../source/snapshot.js';
import { Tree } from '../../source/tree.js';
import type { Check, CheckContext } from '../check.js';
import { faultsOf } from '../load/faults.js';
import { canChange } from './paths/change.js';
import { findDead, type Dead } from './paths/dead.js';
import { deadPathDraft } from './paths/drafts.js';
import { Layout } from './paths/layout.js';
import { pastLayout, withHistory } from './paths/past.js';
import { personalPathDrafts } from './paths/personal.js';
import { Renames } from './paths/renames.js';
import { rulesOf, type Rule } from './rules.js';
import { withSides } from './sides.js';

async function deadReferences(rules: readonly Rule[], context: CheckContext): Promise<Dead[]> {
  const { project } = context.model;
  const history = rules.length > 0 ? project.snapshot.history : undefined;
  const past = history && (await pastLayout(history));
  const removes = context.before && pathsOnlyIn(context.before, project.snapshot).length > 0;
  const dead = await withSides(removes ? context : { model: context.model }, (now, before) => {
    const renames = before && new Renames(before, now);
    return findDead(rules, { now: new Layout(now), before: before && new Layout(before), past }).map((each) =>
      each.kind === 'removed' ? { ...each, found: renames?.of(each.target) } : each,
    );
  });
  return history && past ? withHistory(dead, history, past, new Layout(new Tree(project.snapshot, 'project'))) : dead;
}

const RULE = { 'AGENTS.md': '- Send every request through `src/api/client.ts`.\n' };

export const stalePath: Check = {
  id: 'drift/path',
  summary: 'A rule names a file or folder that is not there.',
  why: "The agent goes looking for it, or makes it anew. It is a warning when a change or an earlier commit removed or renamed the path, when a link is broken, when the file has another letter case or has plainly moved, and for a path into one person's home folder. A path that is only missing from a folder that exists is a notice. Examples, ignored files and files that the agent is to create are left alone.",
  remedy: 'Name the new path, or take the old one out. After a rename, `rulevet fix` does it.',
  examples: () => ({
    wrong: { base: { ...RULE, 'src/api/client.ts': 'get();\n' }, files: { ...RULE, 'src/api/http.ts': 'get();\n' } },
    right: { files: { ...RULE, 'src/api/client.ts': 'get();\n' } },
  }),
  async search(context) {
    const rules = rulesOf(context.model).filter(canChange(context.focus));
    const drafts = [
      ...(await deadReferences(rules, context)).map(deadPathDraft),
      ...rules.flatMap((rule) => personalPathDrafts(rule, context.model.project.snapshot)),
    ];
    const imports = faultsOf('load/import')(context);
    return drafts.filter((draft) => !imports.some((fault) => isCoveredBy(draft, fault)));
  },
};
