import { expect, onTestFinished, test } from 'vitest';
import { startModelServer } from '../../bench/oracle/model-server.mjs';
import { receipt } from '../../bench/oracle/project.mjs';

async function start(reads: string[]) {
  const { url, heard, close } = await startModelServer(reads, (step: number) => `read ${reads[step]}`);
  onTestFinished(close);
  const ask = (text: string, tools = ['read']) =>
    fetch(url, { method: 'POST', body: JSON.stringify({ stream: true, tools, messages: [{ text }] }) }).then(
      (response) => response.text(),
      // The last request is never answered.
      () => undefined,
    );
  return { ask, heard };
}

test('asks for each read in turn, and keeps only the marker words of the main requests', async () => {
  const { ask, heard } = await start(['a.ts', 'b.ts']);
  await ask('Find a title for zq9x.', []);
  expect(await ask('You are an agent. zq1x')).toBe('read a.ts');
  expect(await ask(`zq1x ${receipt(0)}`)).toBe('read b.ts');
  void ask(`zq1x ${receipt(0)} ${receipt(1)} zq2x`);
  expect(await heard).toEqual([['zq1x'], ['zq1x'], ['zq1x', 'zq2x']]);
});

test('a refused read fails the run', async () => {
  const { ask, heard } = await start(['a.ts']);
  for (const text of ['zq1x', 'refused', 'refused', 'refused']) void ask(text);
  await expect(heard).rejects.toThrow('did not read a.ts');
});
