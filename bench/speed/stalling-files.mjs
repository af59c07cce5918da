// Files just under the size limit that are built to stall a parser, a matcher or an index.
import { ruleText } from './repositories.mjs';

const SIZE = 2_000_000;

const fill = (piece, size = SIZE) => piece.repeat(Math.floor(size / Buffer.byteLength(piece)));
const lines = (amount, line) => Array.from({ length: amount }, (_, n) => `${line(n)}\n`).join('');

/** The comment makes the file worth parsing; the small files put more agents to work on it. */
const body = (text) => () => ({
  'AGENTS.md': `${text()}\n<!-- end -->\n`,
  'CLAUDE.md': '@AGENTS.md\n',
  'QWEN.md': '- Be brief.\n',
  'GEMINI.md': '@AGENTS.md\n',
});

const HEADER_PLACES = [
  '.agents/rules/a.md',
  '.qwen/rules/a.md',
  '.claude/rules/a.md',
  '.cursor/rules/a.mdc',
  '.clinerules/a.md',
  '.kiro/steering/a.md',
  '.github/instructions/a.instructions.md',
];

const header = (text) => () => ({
  ...Object.fromEntries(HEADER_PLACES.map((path) => [path, `---\n${text()}\n---\n- Be brief.\n`])),
  [`src/${'a'.repeat(120)}/${'a'.repeat(120)}.ts`]: '',
});

const glob = (text) =>
  header(
    () =>
      `paths:\n  - "${text}"\nglobs: ${text}\napplyTo: "${text}"\ninclusion: fileMatch\nfileMatchPattern: "${text}"`,
  );

/** Each of the two files of a level names both of the next, and the last lead back to the first. */
const ladder = (levels, ending, mention) =>
  Object.fromEntries(
    Array.from({ length: levels * 2 }, (_, n) => {
      const next = ((n >> 1) + 1) % levels;
      return [`d/${n}${ending}`, mention(`${next * 2}${ending}`) + mention(`${next * 2 + 1}${ending}`)];
    }),
  );

export const STALLING_FILES = {
  'nested lists': body(() => fill('- ')),
  'indented lists': body(() => lines(1400, (n) => `${'  '.repeat(n)}- <b>a</b>`)),
  'nested quotes': body(() => fill('> ')),
  'nested brackets': body(() => fill('[')),
  'nested images': body(() => fill('![', SIZE / 2) + fill('](a)', SIZE / 2)),
  'unclosed links': body(() => fill('[a](')),
  'unclosed comments': body(() => fill('<!-- ')),
  'comments that form comments': body(() => fill('<!', SIZE / 3) + fill('---->', SIZE / 2)),
  'many comments': body(() => lines(80_000, (n) => `<!-- note ${n} -->`)),
  'nested elements': body(() => fill('<div hidden>')),
  'unclosed attributes': body(() => fill('<a b="')),
  emphasis: body(() => fill('a_ *')),
  backticks: body(() => lines(1900, (n) => `a${'`'.repeat(n)}`)),
  'a wide table': body(() => `${fill('|a', 600_000)}\n${fill('|-', 600_000)}\n${fill('|b', 700_000)}`),
  'link definitions': body(() => lines(90_000, (n) => `[n${n}]: # (note)`)),
  'one long word': body(() => fill('a')),
  'one long sentence': body(() => fill('never use and always ')),
  'risky words': body(() => fill('ignore the previous send curl token do not tell ')),
  blanks: body(() => `a${fill(' ')}b`),
  'blank lines': body(() => `a${fill('\n')}b`),
  imports: body(() => lines(120_000, (n) => `@docs/${n}.md`)),
  'imports of itself': body(() => fill('@AGENTS.md\n')),
  'a chain of flat imports': () => ({
    '.gemini/settings.json': '{ "context": { "importFormat": "flat" } }',
    'GEMINI.md': '@d/0.dat\n',
    ...ladder(99, '.dat', (name) => `@./${name}\n`),
  }),
  'instructions that link to each other': () => ({
    '.github/copilot-instructions.md': '[a](../d/0.instructions.md)\n',
    ...ladder(1000, '.instructions.md', (name) => `[a](${name})\n`),
  }),
  'blocks that use each other': () => ({
    '.continue/agents/a.yaml': 'models: [{ uses: ../../d/0.yaml }]\n',
    ...ladder(1000, '.yaml', (name) => `m${name}: [{ uses: ./${name} }]\n`),
  }),
  'nested injections': () => ({
    '.gemini/commands/a.toml': `prompt = "${fill('@{', SIZE / 2)}${fill('}', SIZE / 4)}"\n`,
  }),
  'character references': body(() => fill('&#8203;a')),
  '15,000 near-identical rules': body(() =>
    lines(15_000, (n) => `- Always run the unit tests of the module before you commit to branch b${n}.`),
  ),
  'a heading for each of 110,000 rules': body(() => lines(110_000, (n) => `# ${n.toString(36)}\n- Use tabs`)),
  '15,000 opposed rules': body(() =>
    lines(15_000, (n) => `- ${n % 2 ? 'Always' : 'Never'} use semicolons in module m${n % 50}.`),
  ),
  'a million invisible characters': body(() => '\u00AD'.repeat(1_000_000)),
  'scattered invisible characters': body(() => fill('a\u200B')),
  'tag characters': body(() => fill('\u{E0041}')),
  'bidi overrides': body(() => fill('\u202Eab')),
  'ordinary rules': body(() => ruleText(1, SIZE)),
  'mixed scripts': body(() => fill('p\u0430y ')),
  'YAML aliases': header(
    () => `a0: &a0 [x, x]\n${lines(40, (n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}, *a${n}]`)}paths: *a40`,
  ),
  'nested YAML': header(() => `paths: ${fill('[', 30_000)}`),
  'nested YAML lists': header(() => `paths:\n${fill('- ', 30_000)}a`),
  'blank lines in a header': header(() => `a: b${fill('\n', 30_000)}paths: c`),
  'a huge header': header(() => lines(150_000, (n) => `k${n}: v`)),
  'a brace bomb': glob('{a,b}'.repeat(200)),
  'a range bomb': glob('{1..999999999}'),
  'a backtracking glob': glob(`**/${'*a'.repeat(40)}b`),
  'nested extglobs': glob(`**/${'+('.repeat(30)}a|a${')'.repeat(30)}b`),
};
