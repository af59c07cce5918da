// The repositories that the speed benchmark runs in.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';

const words = (list) => list.split(', ');
const VERBS = words(
  'document, validate, name, test, log, review, close, measure, export, register, version, index, sort, translate, sign',
);
const REJECTED = words('cache, copy, retry, inline, mock, guess, hard-code, swallow');
const THINGS = words(
  'request, handler, schema, migration, token, report, queue, widget, invoice, session, route, adapter, column, event, fixture, locale, ' +
    'metric, order, payload, policy, query, receipt, snapshot, tenant, upload, webhook, worker, account, banner, cursor, draft, filter',
);
const KINDS = words(
  'public, pending, shared, legacy, remote, nested, optional, archived, generated, external, scheduled, paid, bulk',
);
const PLACES = words(
  'in the gateway, before a release, when it changes, for new modules, at the boundary, in `src/core`, on mobile',
);

/** Ordinary rule text of about this many characters, the same for the same seed: rules, prose, headings and code. */
export function ruleText(seed, size) {
  let state = (seed + 1) * 7919;
  const pick = (list) => list[(state = (state * 48271) % 2147483647) % list.length];
  const thing = () => `${pick(KINDS)} ${pick(THINGS)}`;
  const lines = [
    () => `- Always ${pick(VERBS)} each ${thing()} with its ${thing()} ${pick(PLACES)}.`,
    () => `- Never ${pick(REJECTED)} a ${thing()} from the ${thing()} ${pick(PLACES)}.`,
    () => `- When a ${thing()} fails, ${pick(VERBS)} the ${thing()} and \`${pick(THINGS)}${state % 97}\`.`,
    () => `\nThe ${thing()} belongs to the ${thing()}, which reads one ${thing()} ${pick(PLACES)}.\n`,
  ];
  let text = `# Notes ${seed}\n`;
  for (let line = 0; text.length < size; line++) {
    if (line % 8 === 0) text += `\n## The ${pick(THINGS)} layer\n\n`;
    if (line % 24 === 23) text += '\n```ts\nconst items: Array<string> = load();\n```\n\n';
    text += `${pick(lines)()}\n`;
  }
  return text;
}

export function writeFiles(root, files) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  return root;
}

const snotraRule = (seed) => `---\ndescription: When you work on part ${seed}\n---\n\n${ruleText(seed, 4000)}`;

const scopedRule = (seed) => `---\npaths:\n  - "src/m${seed}/**"\n---\n\n${ruleText(seed, 2000)}`;

export const ONE_RULE = { '.agents/rules/part-2.md': snotraRule(2) };

/** 32 KB for four agents, with an import and two globs. */
export const TEN_RULES = {
  'AGENTS.md': `${ruleText(1, 4000)}- Run \`npm test\` after a change to \`src/m1/p1/file1.ts\`.\n`,
  'CLAUDE.md': '@AGENTS.md\n',
  ...Object.fromEntries([2, 3, 4, 5, 6, 7].map((seed) => [`.agents/rules/part-${seed}.md`, snotraRule(seed)])),
  '.qwen/rules/eight.md': scopedRule(8),
  '.claude/rules/nine.md': scopedRule(9),
};

const manifest = (...names) => JSON.stringify({ scripts: Object.fromEntries(names.map((name) => [name, name])) });

export const ADD_A_FILE = { written: { 'src/new.ts': 'export {};\n' } };

/** The dearest search that finds nothing: the rules name paths and scripts, and a glob matches the removed file. */
export const TAKE_AWAY = { written: { 'package.json': manifest('test') }, removed: ['src/m8/p8/file8.ts'] };

export function addALine(rules, path) {
  return { written: { [path]: `${String(rules[path]).trimEnd()}\n- Name the ticket in each commit.\n` } };
}

/** A repository with these rule files and one staged change. */
export function stagedRepository(root, { fileCount, rules, change: { written, removed = [] } }, env) {
  const git = (args, input) => execFileSync('git', args, { cwd: root, env, input, encoding: 'utf8' }).trim();
  writeFiles(root, { ...rules, 'package.json': manifest('test', 'deploy') });
  git(['init', '--quiet']);
  git(['add', '.']);
  // The hook reads only the index, so the other files need not be on the disk.
  const blob = git(['hash-object', '-w', '--stdin'], 'export {};\n');
  const others = Array.from(
    { length: fileCount - Object.keys(rules).length - 1 },
    (_, n) => `100644 ${blob}\tsrc/m${n % 100}/p${n % 37}/file${n}.ts\n`,
  );
  git(['update-index', '--index-info'], others.join(''));
  git(['-c', 'user.name=bench', '-c', 'user.email=bench@example.invalid', 'commit', '--quiet', '--message', 'Start']);

  writeFiles(root, written);
  git(['add', ...Object.keys(written)]);
  for (const path of removed) git(['rm', '--cached', '--quiet', path]);
  return root;
}

export function generatedRules(root, fileCount, size) {
  const rule = (seed) => [`.cursor/rules/part-${seed}.mdc`, `---\nalwaysApply: true\n---\n${ruleText(seed, size)}`];
  return writeFiles(root, Object.fromEntries(Array.from({ length: fileCount }, (_, seed) => rule(seed))));
}

/** The Cursor and Copilot rule files below some folders, placed where those agents read them. */
export function realRules(sources) {
  const files = {};
  for (const source of sources) {
    for (const path of readdirSync(source, { recursive: true }).sort()) {
      const folder = path.endsWith('.mdc')
        ? '.cursor/rules'
        : path.endsWith('.instructions.md') && '.github/instructions';
      const bytes = folder && readFileSync(join(source, path));
      const name = basename(path);
      // One collection lists its rules in README.instructions.md.
      if (!bytes?.length || name.startsWith('README.')) continue;
      files[`${folder}/${`${folder}/${name}` in files ? `${Object.keys(files).length}-${name}` : name}`] = bytes;
    }
  }
  return files;
}

export const sizeOf = (files) => Object.values(files).reduce((sum, bytes) => sum + bytes.length, 0);

/** The paths of as many files as asked for, from around the median size. */
export function middleSized(files, amount) {
  const bySize = Object.keys(files).sort((a, b) => files[a].length - files[b].length);
  const from = Math.max(0, (bySize.length - amount) >> 1);
  return bySize.slice(from, from + amount);
}
