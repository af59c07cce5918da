// Seeded projects that probe the edges of Qwen Code's loader: fences, YAML, globs, comments, links and extensions.

/** Paths that every project has, and that each rule is tried on. */
export const PROBES = [
  'a.ts',
  'b.ts',
  '#notes.md',
  'v1.md',
  'v10.md',
  'src/a.ts',
  'src/b.tsx',
  'src/.hidden.ts',
  'src/gen/c.ts',
  'src/ui/Deep/d.TS',
  'lib/e.js',
  'app/[id]/page.tsx',
  'app/i/page.tsx',
  'app/(shop)/page.tsx',
  'app/shop/page.tsx',
  'docs/a b.txt',
  '.github/workflows/ci.yml',
];

const GLOBS = [
  'src/**',
  'src/**/*.ts',
  '**/*.ts',
  '**/*.{ts,tsx}',
  '*.ts',
  '**.ts',
  'src/**.ts',
  './src/**',
  '/src/**',
  '../src/**',
  'src/',
  'src/**/',
  'src',
  'src//a.ts',
  'src\\**\\*.ts',
  'app/[id]/**',
  'app/(shop)/**',
  'app/\\(shop\\)/**',
  '*.(ts|tsx)',
  '#notes.md',
  'a.ts/**',
  'v{1..10}.md',
  '[!a].ts',
  '[^a].ts',
  '*.{ts}',
  '**/*.{ts, tsx}',
  'src/**, lib/**',
  '!src/gen/**',
  '!(src)/**',
  '{src,lib}/**',
  'src/{a',
  'src/[a',
  'src/(a',
  'src/** ',
  '**',
  '**/*.yml',
  'docs/a b.txt',
  '?.ts',
  'src/*/*.ts',
  '**/*.TS',
  '@(a|b).ts',
  '12',
  '0x10',
  'true',
  'null',
  '',
  'a: b',
  '{a,b}',
];

const OTHER_LINES = [
  'description: How we write code',
  'description: React: how we write it',
  'description: "Quoted: fine"',
  'description: >\n  Folded\n  text',
  'description: *star',
  'description:',
  '# a comment',
  '',
  'alwaysApply: true',
  'globs: "lib/**"',
  'meta:\n  paths: lib/**',
  'tags:\n  - one\n  - two',
  'tags: [a, b]',
  'when: 2026-01-01',
  '\tkey: tabbed',
  'just words',
  '  - stray',
  'base: &base ["lib/**"]',
];

const BODIES = [
  'Keep functions short.',
  '# Title\n\n- One\n- Two',
  'Before <!-- note --> after.',
  '<!-- only a comment -->',
  '```html\n<!-- in code -->\n```',
  '`<!-- span -->` stays?',
  'One <!--> two --> three',
  '<!<!-- x -->-- formed --> end',
  'Open <!-- and never closed',
  'Odd <!-- close --!> still',
  '<!--\nmany\nlines\n-->\nText',
  '<<!--!-- twice',
  'Above\n\n---\n\nBelow',
  '',
  '  \n',
  'See @docs/one.md',
  'Größe 🚀',
  '-->',
  '\u00A0padded\u00A0',
];

const IMPORT_LINES = [
  '@docs/one.md',
  '@./docs/two.md',
  'See @docs/one.md now',
  'See @docs/two.md.',
  '`@docs/one.md`',
  'Use `x @docs/two.md y` so',
  '- Use `x @docs/two.md y` so',
  '```\n@docs/one.md\n```',
  '<!-- @docs/two.md -->',
  '@docs/missing.md',
  '@types/node',
  'mail@docs/one.md',
  '@../outside.md',
  '@docs',
  '@~/x.md',
  '@docs/linked.md',
  '@docs/chain-1.md',
  '@QWEN.md',
  'Plain text.',
];

function randomFrom(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1) || 1;
  const next = () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) / 2 ** 32;
  };
  const pick = (items) => items[Math.floor(next() * items.length)];
  const chance = (share) => next() < share;
  return {
    pick,
    chance,
    usually: (usual, others) => (chance(0.85) ? usual : pick(others)),
    some: (least, most, make) => Array.from({ length: least + Math.floor(next() * (most - least + 1)) }, make),
  };
}

function pathsEntry({ pick, some, usually }) {
  const glob = () => pick([(text) => text, (text) => `'${text}'`, (text) => JSON.stringify(text)])(pick(GLOBS));
  const comment = () => usually('', [' # why']);
  const key = usually('paths:', ['Paths:', 'path:', 'paths :', '"paths":', ' paths:']);
  const list = () => {
    const indent = pick(['  ', '  ', '  ', '', '    ', '\t']);
    return [key, ...some(1, 3, () => `${usually(indent, ['  '])}- ${glob()}${comment()}`)].join('\n');
  };
  const odd = () =>
    key +
    pick([
      '',
      ' []',
      ' ""',
      ' 5',
      ' ~',
      ' *base',
      '\n  src: true',
      ' |\n  src/**\n  lib/**',
      ' >-\n  src/**',
      '\n  - [a.ts, b.ts]',
      '\n  -\n  - a.ts',
      'src/**',
    ]);
  return pick([
    list,
    list,
    list,
    () => `${key} ${glob()}${comment()}`,
    () => `${key} [${some(1, 3, glob).join(', ')}]`,
    odd,
  ])();
}

function ruleText(random) {
  const { pick, chance, some, usually } = random;
  const others = () => some(0, 1, () => pick(OTHER_LINES));
  const lines = [
    ...others(),
    ...(chance(0.9) ? [pathsEntry(random)] : []),
    ...others(),
    ...(chance(0.05) ? [pathsEntry(random)] : []),
  ];
  const opening = usually('---', ['--- ', '\n---', '<!-- c -->\n---', '---yaml', '----', '---\t']);
  const header = chance(0.9) ? [opening, ...lines, usually('---', ['--- ', '...', '', '----', '---x'])] : [];
  const text = [...header, ...some(0, 2, () => pick(BODIES))].join('\n') + usually('\n', ['']);
  return usually('', ['\uFEFF', '\uFEFF\uFEFF']) + text.replaceAll('\n', usually('\n', ['\r\n', '\r\n', '\r']));
}

function rulesIn(folder, random) {
  const { pick, some, usually, chance } = random;
  const name = (index) =>
    `${usually('', ['sub/', '.dot/', 'Sub/deep/', '.'])}${pick(['a', 'B', 'a-b', 'ü', 'README'])}${index}${usually('.md', ['.MD', '.mdc', '.txt'])}`;
  const files = Object.fromEntries(some(1, 4, (_, index) => [`${folder}/${name(index)}`, ruleText(random)]));
  const up = '../'.repeat(folder.split('/').length);
  if (chance(0.15)) files[`${folder}/link.md`] = { symlink: `${up}${pick(['shared/rule.md', 'gone.md'])}` };
  if (chance(0.1)) files[`${folder}/linked`] = { symlink: `${up}shared` };
  return files;
}

function contextFiles({ pick, some, chance }) {
  const text = () => `${some(1, 3, () => pick(IMPORT_LINES)).join('\n\n')}\n`;
  const chain = [1, 2, 3, 4, 5, 6, 7].map((step) => [
    `docs/chain-${step}.md`,
    `Step ${step}\n\n@chain-${step + 1}.md\n`,
  ]);
  const roots = ['QWEN.md', 'AGENTS.md', '.qwen/QWEN.local.md', '.qwen/QWEN.md'].filter(() => chance(0.3));
  return {
    ...Object.fromEntries([...chain, ...roots.map((path) => [path, text()])]),
    'docs/one.md': pick(['One\n', 'One\n\n@two.md\n', 'One\n\n@../QWEN.md\n']),
    'docs/two.md': pick(['Two\n', 'Two\n\n@./one.md\n']),
    'docs/linked.md': { symlink: '../shared/plain.md' },
    'shared/plain.md': 'Plain\n',
  };
}

/** A map from path to text or `{ symlink }`. An extension, if there is one, is in `extension/`. */
export function generateProject(seed) {
  const random = randomFrom(seed);
  const isLinked = random.chance(0.1);
  return {
    ...Object.fromEntries(PROBES.map((path) => [path, ''])),
    'shared/rule.md': ruleText(random),
    ...contextFiles(random),
    ...(isLinked ? { '.qwen/rules': { symlink: '../team' } } : {}),
    ...rulesIn(isLinked ? 'team' : '.qwen/rules', random),
    ...(random.chance(0.3)
      ? { 'extension/qwen-extension.json': '{"name":"extension"}\n', ...rulesIn('extension/rules', random) }
      : {}),
  };
}
