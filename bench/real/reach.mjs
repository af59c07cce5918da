// Counts by path the files that agents use, and holds them against those that the built command opens.
// Usage: node bench/real/reach.mjs LIST CLONES    LIST: a repository a line; CLONES holds a checkout of each, as owner+name.
// It prints each file that was not opened, and each error, for reading. The patterns share nothing with src/.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, posix, resolve } from 'node:path';
import { CLI } from './clones.mjs';

const AGENT = String.raw`(?:^|/)\.(?:claude|cursor|codex|gemini|qwen|opencode|kilo|kilocode|cline|clinerules|windsurf|devin|agents?|kiro|roo|junie|augment|continue|amazonq)`;
const KINDS = {
  command: String.raw`(?:${AGENT}/(?:commands?|prompts|workflows)|(?:^|/)\.github/prompts)/.*\.(?:md|toml)$`,
  subagent: String.raw`(?:${AGENT}|(?:^|/)\.github)/(?:agents?|chatmodes|cli-agents)/.*\.(?:md|toml)$|(?:^|/)\.roomodes$`,
  skill: String.raw`(?:^|/)SKILL\.md$`,
  'other text': String.raw`${AGENT}/(?:(?:output-styles|agent-memory|team-memory)/.*|system|styleguide|BUGBOT)\.md$`,
  settings: String.raw`${AGENT}/(?:settings(?:\.local)?\.json|(?:settings/)?mcp\.json|hooks\.json|config\.toml|hooks/.*\.hook)$|(?:^|/)(?:\.mcp\.json|\.vscode/mcp\.json|opencode\.jsonc?|\.github/hooks/[^/]*\.json)$`,
  'start-up code': String.raw`(?:^|/)\.opencode/(?:plugins?|tools?)/[^/]*\.[jt]s$`,
  manifest: String.raw`(?:^|/)(?:\.(?:claude|cursor|codex)-plugin/(?:plugin|marketplace)|(?:gemini|qwen)-extension)\.json$`,
};
const IN_PLUGIN = /^(?:(?:commands|agents|output-styles)\/.*\.(?:md|toml)|hooks\/hooks\.json|\.lsp\.json)$/;

function linkedFrom(folder, path) {
  const links = readFileSync(join(folder, path), 'utf8').matchAll(/\]\(([^\s():#]+\.md)[#)]/g);
  return Array.from(links, ([, target]) => posix.join(posix.dirname(path), target));
}

/** Each tracked file of a known kind, with that kind. Symbolic links are left out: their targets are what is opened. */
function expected(folder) {
  const index = execFileSync('git', ['ls-files', '--stage', '-z'], { cwd: folder, maxBuffer: 2 ** 28 }).toString();
  const paths = index
    .split('\0')
    .filter((entry) => entry.startsWith('100') && !entry.includes('node_modules/'))
    .map((entry) => entry.slice(entry.indexOf('\t') + 1));
  const manifest = new RegExp(KINDS.manifest);
  const plugins = paths
    .filter((path) => manifest.test(path) && !path.endsWith('marketplace.json'))
    .map((path) => path.replace(manifest, '/').replace(/^\//, ''));
  const rules = paths.filter((path) => /(?:^|\/)(?:AGENTS|CLAUDE|GEMINI)\.md$/.test(path));
  const linked = new Set(rules.flatMap((path) => linkedFrom(folder, path)));
  const kindOf = (path) =>
    Object.keys(KINDS).find((kind) => new RegExp(KINDS[kind], 'i').test(path)) ??
    (plugins.some((top) => path.startsWith(top) && IN_PLUGIN.test(path.slice(top.length)))
      ? 'part of a plugin'
      : linked.has(path) && 'linked document');
  return paths.map((path) => ({ path, kind: kindOf(path) })).filter(({ kind }) => kind);
}

function review(folder, home) {
  const options = { cwd: folder, env: { PATH: process.env.PATH, HOME: home }, maxBuffer: 2 ** 28 };
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, 'review', '.', '--format', 'json'], options);
  if (status !== 0 && status !== 1) throw new Error(`${folder}: ${stderr}`);
  return JSON.parse(stdout);
}

const [list, clones] = process.argv.slice(2);
if (!clones) throw new Error('The usage is at the top of this file.');
const home = mkdtempSync(join(tmpdir(), 'rulevet-reach-'));
const counts = {};
try {
  for (const repository of readFileSync(list, 'utf8').match(/^[^#\s]+/gm)) {
    const folder = resolve(clones, repository.replace('/', '+'));
    const { files, findings } = review(folder, home);
    const opened = new Set(files.map(({ path }) => path));
    for (const { path, kind } of expected(folder)) {
      counts[kind] ??= { files: 0, unopened: 0 };
      counts[kind].files++;
      if (opened.has(path)) continue;
      counts[kind].unopened++;
      console.log(['unopened', repository, path, kind].join('\t'));
    }
    for (const { severity, path, line, check, message } of findings)
      if (severity === 'error') console.log(['error', repository, path, line, check, message].join('\t'));
  }
} finally {
  rmSync(home, { recursive: true });
}
console.table(counts);
