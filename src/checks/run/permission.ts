import type { Check } from '../check.js';
import { inventoryOf, settingsExample } from './drafts.js';

export const permission: Check = {
  id: 'run/permission',
  summary: 'The project lets an agent do something without asking.',
  why: 'The question before a command is the last defence against an instruction that the agent picked up somewhere. Each grant is a notice. One that lets any shell command through, or that switches the questions or the sandbox off, is a warning.',
  remedy: "Name the commands that the project needs, and leave wider grants to each user's own settings.",
  examples: () => ({
    wrong: settingsExample('.claude/settings.json', { permissions: { allow: ['Bash(*)'] } }),
    right: settingsExample('.claude/settings.json', { permissions: { deny: ['Bash(git push:*)'] } }),
  }),
  ...inventoryOf('permission'),
};
