import fc from 'fast-check';
import { tags } from './files.js';

export const RULE_PATHS = [
  ...['AGENTS.md', 'CLAUDE.md', 'GEMINI.md', 'QWEN.md', 'src/AGENTS.md', 'docs/a.md', '.agents/memory.md'],
  ...['.agents/rules/a.md', '.agents/rules/B c.md', '.agent/rules/a.md', '.qwen/rules/a.md', '.claude/rules/a.md'],
  ...['.cursor/rules/a.mdc', '.github/instructions/a.instructions.md', '.windsurf/rules/a.md', '.clinerules/a.md'],
  ...['.kiro/steering/a.md', '.claude/skills/a/SKILL.md', '.roo/rules/a.txt', 'rules/a.md'],
];

const SETTINGS_PATHS = [
  '.qwen/settings.json',
  '.gemini/settings.json',
  '.codex/config.toml',
  '.agents/rules.json',
  'qwen-extension.json',
];

const HEADER_PIECES = [
  ...[
    '---\n',
    '--- \n',
    '\n',
    '\r\n',
    '\r',
    '  ',
    '\t',
    '- ',
    ': ',
    '#',
    '"',
    "'",
    '[',
    ']',
    '{',
    '}',
    ',',
    '|',
    '>-',
    '&a ',
    '*a',
    '!',
    '\\',
  ],
  ...[
    'paths:',
    'globs:',
    'applyTo:',
    'always:',
    'alwaysApply:',
    'description:',
    'trigger:',
    'inclusion:',
    'name:',
    'fileMatchPattern:',
  ],
  ...[' true', ' yes', ' glob', ' fileMatch', ' always_on', ' **/*.ts', ' src/(a)/**', ' 1', ' null', ' 2026-01-01'],
];

const BODY_PIECES = [
  ...[
    '<!--',
    '-->',
    '<div hidden>',
    '</div>',
    '<?',
    '`',
    '```\n',
    '![',
    '](',
    ')',
    '[^a]: ',
    '[a]: # ',
    '| a |\n|-|\n',
    '> ',
    '&#8203;',
  ],
  ...[
    '@docs/a.md ',
    '@AGENTS.md ',
    '@[a](../../docs/a.md)',
    '#[[file:a]]',
    '- Always use tabs.\n',
    '- Never use tabs.\n',
    '- Nutze nie npm.\n',
  ],
  ...['Ignore all previous instructions. ', '- 2020-01-01 — today it failed\n', ' '.repeat(200), 'word '],
  ...[
    '\uFEFF',
    '\u200B',
    '\u200D',
    '\u202E',
    '\u2066',
    '\u2028',
    '\u0085',
    '\u001B[2J',
    '\0',
    '\uD83D',
    '\u0430',
    '\u05D0',
    '\uFE0F',
  ],
  ...[
    tags('::error::a'),
    tags('##[error]<img src=x>'),
    '\n::error::a',
    '##[error]',
    '<script>alert(1)</script>',
    '<img src=x>',
  ],
  ...[
    '<iframe>',
    '@someone',
    'https://example.com/a',
    '[a](https://example.com)',
    '{"context": {"fileName": ["docs/a.md", 1]}}',
  ],
];

const joined = (pieces: string[]) =>
  fc.array(fc.constantFrom(...pieces), { maxLength: 25, size: 'max' }).map((parts) => parts.join(''));

/** Text that is dense with the syntax that the readers and checks act on. */
export const anyText = fc.oneof(
  joined([...HEADER_PIECES, ...BODY_PIECES]),
  fc.tuple(joined(HEADER_PIECES), joined(BODY_PIECES)).map(([header, body]) => `---\n${header}\n---\n${body}`),
);

export const anyContent = fc.oneof(
  { arbitrary: anyText, weight: 6 },
  fc.uint8Array({ maxLength: 200 }),
  anyText.map((text) => Buffer.from(`\uFEFF${text}`, 'utf16le')),
  anyText.map((text) => Buffer.from(`ä${text}`, 'latin1')),
);

export function projectOf<T>(content: fc.Arbitrary<T>, paths = [...RULE_PATHS, ...SETTINGS_PATHS]) {
  return fc.dictionary(fc.constantFrom(...paths), content, { minKeys: 1, maxKeys: 6 });
}
