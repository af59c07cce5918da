import { describe, expect, it } from 'vitest';
import { fixFiles } from './support.js';

describe.each([
  ['little', (text: string) => Buffer.from(text, 'utf16le')],
  ['big', (text: string) => Buffer.from(text, 'utf16le').swap16()],
])('%s-endian UTF-16', (_name, utf16) => {
  const start = '\uFEFF- Use tabs, and keep every line short.\r\n';

  it.each([
    ['- Appended in bash.\n', ''],
    ['- Appended in bash!!\n', ''],
    ['- Appended in bash', ''],
    ['- a\n', ''],
    ['- Gr\u00FC\u00DFe.\n', ''],
    ['- \u4F7F\u7528.\n', ''],
    ['- Lint!\n', '- Be brief.\r\n'],
  ])('is left alone with the UTF-8 text %j in it', async (added, rest) => {
    const files = { 'AGENTS.md': Buffer.concat([utf16(start), Buffer.from(added), utf16(rest)]) };
    const { fixed, reasons } = await fixFiles(files, true);
    expect([fixed, reasons]).toEqual([files, expect.stringContaining('only a part of the file is UTF-16')]);
  });

  it.each([
    '- \u4F7F\u7528\u5236\u8868\u7B26\uFF0C\u4EE5\u4E0A\n',
    '- \u3042\u308A\u304C\u3068\u3046\u3054\u3056\u3044\u307E\u3059\n',
    '- \u0A2E\u0A30 \u0A28\u0A3E\u0A2E\n',
    '- \u041F\u0440\u0438\u0432\u0435\u0442 \u{1F600}\n',
  ])('is converted with %j in it', async (line) => {
    expect((await fixFiles({ 'AGENTS.md': utf16(start + line) })).fixed).toEqual({
      'AGENTS.md': start.slice(1) + line,
    });
  });
});
