import type { AgentFile } from '../agents/agent.js';
import { safeJson } from '../core/escape.js';
import { applies, estimateTokens, uncheckedEntries, type View } from '../report/view.js';

function toJsonFile(file: AgentFile, touched: string | undefined): object {
  const { path, role, mode, text, reason, description, globs, folder, importedBy } = file;
  return {
    path,
    role,
    mode,
    applies: touched === undefined ? undefined : applies(file, touched),
    reason,
    editorOnly: file.isEditorOnly,
    description,
    globs,
    folder,
    importedBy: importedBy?.path,
    text: mode === 'not-loaded' ? '' : text,
  };
}

export function showJson({ model, agents, touched }: View): string {
  return safeJson({
    version: 1,
    agents: agents.map(({ agent, files, budgets }) => ({
      agent: agent.id,
      files: files.map((file) => toJsonFile(file, touched)),
      budgets: budgets.map(({ label, used, limit, unit }) => ({ label, used, limit, unit })),
      estimatedTokens: estimateTokens(files, touched),
    })),
    unchecked: uncheckedEntries(model),
  });
}
