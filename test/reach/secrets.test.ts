// A finding in a file of settings must not print the keys in it.
import { describe, expect, it } from 'vitest';
import { tags } from '../hidden/support.js';
import { rulevet } from '../support/process.js';
import { Repository } from '../support/repository.js';
import { caughtIn, SECRET } from './support.js';

const json = JSON.stringify;
const KEY = 'plum4pear7fig';
const NAME = 'Claude\u200B Sonnet';
const BLANKS = ' '.repeat(300);

const FILES = {
  '.continue/models/twice.yaml': `models:\n  - name: ${NAME}\n    apiKey: ${KEY}\n  - apiKey: ${KEY}\n`,
  '.continue/models/block.yaml': `name: ${NAME}\napiKey: >\n  ${KEY}\n# token: old${KEY}\n`,
  '.continue/models/broken.yaml': `name: ${NAME}\napiKey: ${KEY}\n  - [\n`,
  '.continue/mcpServers/flag.yaml': `name: ${NAME}\nargs: [--api-key, ${KEY}]\n`,
  '.continuerc.json': json({ title: NAME, apiKey: KEY, credentials: { first: `a${KEY}` } }),
  '.codex/config.toml': `name = "${NAME}"\nexperimental_bearer_token = '${KEY}'\n`,
  '.qwen/settings.json': json({ security: { auth: { apiKey: `${KEY}\u202C` } } }),
  'a/.qwen/settings.json': `{ "outputLanguage": "French",${BLANKS}"token":"${KEY}" }`,
  'b/.qwen/settings.json': json({ url: `https://example.com/?key=${KEY}\u202C` }),
  '.claude/agents/a.md': `---\nname: a\ndescription: ${NAME}\ntoken: ${KEY}\n---\nBe brief.\n`,
  'c/.qwen/settings.json': `{"apiKey":"${KEY}\u202C" oops}`,
  '.claude/agents/b.md': `---\nname: b\ndescription: B\ntoken: ${KEY}\u202C\n---\nBe brief.\n`,
  'a.code-workspace': json({ tasks: { tasks: [{ label: NAME }] }, settings: { 'shop.apiKey': KEY } }),
};

describe('a key under a telling name', () => {
  it.each(['text', 'json', 'sarif', 'markdown', 'html'])('is not printed as %s', (format) => {
    const repository = new Repository({ 'a.txt': 'a' });
    repository.stage(FILES);
    const { stdout } = rulevet(['check', '--staged', '--verbose', '--format', format], repository);
    expect(Object.keys(FILES).filter((path) => !stdout.includes(path))).toEqual([]);
    expect(stdout.split('\n').filter((line) => line.includes(KEY))).toEqual([]);
  });

  it.each([{ apiKey: KEY + tags(SECRET) }, { agent: { auth: { color: `red${tags(SECRET)}` } } }])(
    'is still searched for invisible text (%#)',
    async (settings) => {
      expect(await caughtIn({ 'opencode.json': json(settings) })).toEqual(['opencode.json']);
    },
  );
});
