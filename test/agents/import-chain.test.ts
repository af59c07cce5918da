import { expect, it } from 'vitest';
import { agentFile } from '../../src/agents/loading/agent-file.js';
import type { Treatment } from '../../src/agents/loading/treatment.js';
import { Document } from '../../src/document/document.js';

it.each(['mode', 'text', 'reason', 'description', 'globs', 'matches', 'isEditorOnly'] as const)(
  "an import's %s takes a few steps for each level of its chain",
  (property) => {
    const levels = 16;
    const document = new Document('a.md', 'project', Buffer.from('Be brief.'));
    let steps = 0;
    const treatment = (): Treatment => {
      steps++;
      return { mode: 'always', text: document.text };
    };
    let file = agentFile('a.md', document, 'context', treatment, { folder: 'web' });
    for (let level = 0; level < levels; level++)
      file = agentFile('a.md', document, 'import', treatment, { importedBy: file });
    Reflect.get(file, property);
    expect(steps).toBeLessThan(levels * 3);
  },
);
