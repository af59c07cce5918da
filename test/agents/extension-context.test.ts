import { expect, it } from 'vitest';
import { analyzeFiles } from '../support/analyze.js';

it("loads an extension's context file once, even when it has the name of a nested one", async () => {
  const { model } = await analyzeFiles({
    'qwen-extension.json': '{"contextFileName": "context/QWEN.md"}',
    'context/QWEN.md': '- Be brief.\n',
  });
  const { files } = model.agents.find(({ agent }) => agent.id === 'qwen');
  expect(files.map(({ path, mode }) => `${path} ${mode}`)).toEqual(['context/QWEN.md always']);
});
