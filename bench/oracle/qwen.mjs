// The published Qwen Code's own loader. Importing it needs no network and starts no agent.
import { execSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { PROBES } from './generate.mjs';

export async function installQwen(folder, version) {
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{}\n');
  const flags = '--ignore-scripts --omit=optional --no-audit --no-fund --loglevel=error';
  execSync(`npm install ${flags} @qwen-code/qwen-code@${version}`, {
    cwd: folder,
    stdio: ['ignore', 'ignore', 'inherit'],
  });

  // Nobody's own rules may take part.
  const home = join(folder, 'home');
  Object.assign(process.env, { HOME: home, USERPROFILE: home, QWEN_HOME: join(home, '.qwen') });
  const chunks = join(folder, 'node_modules/@qwen-code/qwen-code/chunks');
  const chunk = readdirSync(chunks).find((name) =>
    readFileSync(join(chunks, name), 'utf8').includes('function parseRuleFile('),
  );
  if (!chunk) throw new Error(`Qwen Code ${version} has no chunk that defines parseRuleFile.`);
  return import(pathToFileURL(join(chunks, chunk)).href);
}

async function firing(qwen, rule, root) {
  const fired = [];
  for (const path of PROBES) {
    if (await new qwen.ConditionalRulesRegistry([rule], root).matchAndConsume(join(root, path))) fired.push(path);
  }
  return fired;
}

/** What Qwen Code loads from a project on the disk, in the form that `predict` gives. */
export async function observe(qwen, root) {
  const inProject = (path) => relative(root, path).replaceAll(sep, '/');
  const dir = join(root, 'extension/rules');
  const context = new Set();
  const loaded = await qwen.loadServerHierarchicalMemory(root, [], undefined, [], true, 'tree', [], {
    extensionRuleSources: existsSync(dir) ? [{ name: 'extension', dir }] : [],
    onInstructionsLoaded: ({ filePath }) => context.add(inProject(realpathSync(filePath))),
  });
  const frames = loaded.memoryContent.matchAll(/^--- Rule from: (.+) ---\n([\s\S]*?)\n--- End of Rule from: \1 ---$/gm);
  const conditional = [];
  for (const rule of loaded.conditionalRules)
    conditional.push({
      path: inProject(rule.filePath),
      text: rule.content,
      globs: rule.paths,
      fires: await firing(qwen, rule, root),
    });
  return {
    always: [...frames].map(([, path, text]) => ({ path, text })),
    conditional,
    skipped: (loaded.ignoredExtensionRules ?? []).map((label) => label.replace(':', '/')),
    context: [...context].sort(),
  };
}
