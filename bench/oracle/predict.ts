import { folderSnapshot } from '../../src/agents/model/folder.js';
import { analyze } from '../../src/analyze/analyze.js';

/** What rulevet says that Qwen Code loads from a project on the disk. */
export async function predict(root: string, probes: readonly string[]) {
  const checks = { hidden: 'off', risk: 'off', conflict: 'off', upkeep: 'off' } as const;
  const { model, findings } = await analyze({
    project: await folderSnapshot(root, { foreign: true }),
    config: { agents: ['qwen'], checks },
  });
  const files = model.agents.flatMap(({ agent, files }) => (agent.id === 'qwen' ? files : []));
  const rules = files.filter(({ role }) => role === 'rule');
  const conditional = rules
    .filter(({ mode }) => mode === 'paths')
    .map(({ path, text, globs, matches }) => ({
      path,
      text,
      globs,
      fires: probes.filter((probe) => matches?.(probe)),
    }));
  const reported = (check: string) => findings.filter((finding) => finding.check === check);
  return {
    loading: {
      always: rules.filter(({ mode }) => mode === 'always').map(({ path, text }) => ({ path, text })),
      conditional,
      skipped: reported('load/extension-needs-paths').map(({ path }) => path),
      context: [
        ...new Set(
          files.filter(({ role, mode }) => role !== 'rule' && mode === 'always').map(({ document }) => document.path),
        ),
      ].sort(),
    },
    /** The rules of which a finding says that they are never sent. */
    calledDead: [...reported('load/glob-invalid'), ...reported('load/glob-unmatched')]
      .filter(({ message }) => message.includes('never sends'))
      .flatMap(({ path }) => rules.filter(({ document }) => document.path === path).map((rule) => rule.path)),
  };
}
