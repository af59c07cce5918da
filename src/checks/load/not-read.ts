import type { Check } from '../check.js';
import { refusedSettings } from '../run/settings.js';
import { judgeAudience } from './audience-change.js';
import { ruleWith } from './examples.js';
import { faultsOf } from './faults.js';
import { unsentDrafts } from './meant-for-all.js';

export const notRead: Check = {
  id: 'load/not-read',
  summary: 'A file lies where its agent does not look, or has an ending that it does not read.',
  why: 'The file looks like a rule to everyone but the agent. It is an error where the loader is confirmed, and a notice for a README or a file that a loaded rule points to. A folder whose name just misses, such as `.qwen/rule/`, a skill that is not in a `NAME/SKILL.md`, and a TOML command without a prompt, are warnings. An AGENTS.md that an agent in use never gets is a notice. Snotra and Antigravity both read `.agents/rules` by different rules, so a change that alters whom that folder seems written for is a warning.',
  remedy:
    'Move or rename the file as the finding says. To settle who reads `.agents/rules`, list the agent under `agents` in rulevet.json.',
  examples: () => ({
    wrong: { files: { '.cursor/rules/api.md': ruleWith('alwaysApply: true') } },
    right: { files: { '.cursor/rules/api.mdc': ruleWith('alwaysApply: true') } },
  }),
  run: (context) => [
    ...faultsOf('load/not-read')(context),
    ...refusedSettings(context.model),
    ...unsentDrafts(context.model),
  ],
  judge: judgeAudience,
};
