// `npm run oracle`: compares rulevet with the published Qwen Code's loader on generated projects.
//
//   npm run oracle -- [--projects 2000] [--seed 0] [--version 0.24.4]
import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { isDeepStrictEqual, parseArgs } from 'node:util';
import { build } from 'esbuild';
import { generateProject, PROBES } from './generate.mjs';
import { installQwen, observe } from './qwen.mjs';

const MAX_SHOWN = 5;

function stop(message) {
  console.error(`oracle: ${message}`);
  process.exit(2);
}

function readOptions() {
  const text = (value) => ({ type: 'string', default: value });
  const { values } = parseArgs({ options: { projects: text('2000'), seed: text('0'), version: text('0.24.4') } });
  if (!/^[1-9]\d*$/.test(values.projects) || !/^\d+$/.test(values.seed))
    stop('--projects and --seed take whole numbers.');
  if (!/^[\w.-]+$/.test(values.version)) stop('--version takes a version or a tag.');
  return { projects: Number(values.projects), first: Number(values.seed), version: values.version };
}

function writeProject(root, files) {
  mkdirSync(join(root, '.git'), { recursive: true });
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    if (typeof content === 'string') writeFileSync(join(root, path), content);
    else symlinkSync(content.symlink, join(root, path));
  }
}

function disagreements(real, { loading, calledDead }, files) {
  const lines = [];
  for (const part of Object.keys(real).filter((key) => !isDeepStrictEqual(real[key], loading[key]))) {
    const at = [...real[part], undefined].findIndex((item, index) => !isDeepStrictEqual(item, loading[part][index]));
    const [theirs, ours] = [real[part][at], loading[part][at]];
    const sources = [theirs, ours].map(
      (item) => files[item?.path?.replace('.qwen/rules', files['.qwen/rules'] ? 'team' : '$&') ?? item],
    );
    lines.push(
      `${part}: Qwen Code ${JSON.stringify(theirs)}`,
      `${part}: rulevet   ${JSON.stringify(ours)}`,
      `from ${JSON.stringify([...new Set(sources)])}`,
    );
  }
  for (const { path, globs, fires } of real.conditional) {
    if (fires.length > 0 && calledDead.includes(path))
      lines.push(`${JSON.stringify(globs)} fires for ${fires[0]}, but is reported as dead`);
  }
  return lines;
}

if (Number.parseInt(process.versions.node) < 22)
  stop(`Qwen Code needs Node 22 or later, and this is ${process.version}.`);
const { projects, first, version } = readOptions();
const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'rulevet-oracle-')));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));
process.on('SIGINT', () => process.exit(130));
// Qwen Code's YAML parser warns about every unknown tag.
process.removeAllListeners('warning');

const outfile = join(scratch, 'predict.cjs');
await build({
  entryPoints: [join(import.meta.dirname, 'predict.ts')],
  outfile,
  bundle: true,
  platform: 'node',
  logLevel: 'error',
});
const { predict } = createRequire(import.meta.url)(outfile);
const qwen = await installQwen(join(scratch, 'qwen'), version);

const totals = { always: 0, conditional: 0, skipped: 0, context: 0 };
let failed = 0;
for (let seed = first; seed < first + projects; seed++) {
  const [root, files] = [join(scratch, 'projects', String(seed)), generateProject(seed)];
  writeProject(root, files);
  const real = await observe(qwen, root);
  const lines = disagreements(real, await predict(root, PROBES), files);
  rmSync(root, { recursive: true });
  for (const part of Object.keys(totals)) totals[part] += real[part].length;
  if (lines.length > 0 && ++failed <= MAX_SHOWN) console.log([`seed ${seed}`, ...lines].join('\n  '));
}
console.log(
  `Qwen Code ${version}, ${projects} projects: ${totals.always} always-on rules, ${totals.conditional} conditional rules tried on ${PROBES.length} paths each, ` +
    `${totals.skipped} skipped extension rules, ${totals.context} context files and imports. Projects with a disagreement: ${failed}.`,
);
process.exit(failed > 0 ? 1 : 0);
