// Builds the committed bundles, and the notices of what they include. RULEVET_READABLE=1 keeps names, for profiling.
import { chmodSync, existsSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { rolldown } from 'rolldown';
import { noticesFor } from './notices.mjs';

const bundledModules = [];

async function bundle(input, output, plugins = []) {
  const build = await rolldown({
    input,
    plugins: [withoutEsprima, ...plugins],
    platform: 'node',
    resolve: { alias: { debug: resolve('scripts/no-debug.cjs') } },
    moduleTypes: { '.yml': 'text' },
    transform: { target: 'node20.19' },
    // gray-matter's JavaScript engine holds an eval; rulevet replaces that engine.
    checks: { eval: false, pluginTimings: false },
  });
  const { output: chunks } = await build.write({
    // gray-matter cannot run in an ES module bundle, and Node starts CommonJS faster.
    format: 'cjs',
    dynamicImportInCjs: false,
    entryFileNames: '[name].cjs',
    chunkFileNames: '[name].cjs',
    // Node reads and parses a file faster when it is all ASCII.
    charset: 'ascii',
    minify: !process.env.RULEVET_READABLE,
    comments: Boolean(process.env.RULEVET_READABLE),
    ...output,
  });
  bundledModules.push(
    ...chunks.flatMap(({ modules = {} }) => Object.keys(modules).filter((id) => modules[id].renderedLength > 0)),
  );
}

/** js-yaml wants a JavaScript parser only for a tag that its safe schema does not have. */
const withoutEsprima = {
  name: 'without-esprima',
  resolveId: (source) => (source === 'esprima' ? '\0nothing' : null),
  load: (id) => (id === '\0nothing' ? '' : null),
};

// Node parses all of a file that it loads, so each library that the source `require`s on demand gets its own.
const LIBRARY = '\0library:';
const libraries = new Map();

const leaveLibrariesOut = (folder) => ({
  name: 'leave-libraries-out',
  resolveId(source, importer, { kind }) {
    if (kind !== 'require-call' || importer.includes('node_modules') || source.startsWith('node:')) return null;
    const name = source.replace(/^@/, '').replace(/\W+/g, '-');
    libraries.set(name, LIBRARY + source);
    return { id: `${folder}/${name}.cjs`, external: true };
  },
});

const libraryEntries = {
  name: 'library-entries',
  resolveId(source, importer, { kind }) {
    if (source.startsWith(LIBRARY)) return source;
    return importer?.startsWith(LIBRARY) ? this.resolve(source, resolve('src/core/lazy.ts'), { kind }) : null;
  },
  load: (id) =>
    id.startsWith(LIBRARY)
      ? { moduleType: 'js', code: `module.exports = require('${id.slice(LIBRARY.length)}');` }
      : null,
};

/** One file for each step of the hook, with all that the step adds: to find a file costs Node as much as 10 KB of code. */
const HOOK_STEPS = [
  { name: 'start', test: /cli[\\/]check\.ts$/, priority: 4 },
  { name: 'agents', test: /hook[\\/]affected\.ts$/, priority: 3 },
  { name: 'still-named', test: /hook[\\/]still-named\.ts$/, priority: 2 },
  { name: 'checks', test: /analyze[\\/]analyze\.ts$/, priority: 1 },
];

for (const name of existsSync('dist') ? readdirSync('dist') : []) {
  if (!name.startsWith('index.')) rmSync(join('dist', name), { recursive: true });
}

await Promise.all([
  bundle({ main: 'src/cli/main.ts' }, { dir: 'dist/commands', codeSplitting: { groups: HOOK_STEPS } }, [
    leaveLibrariesOut('../libraries'),
  ]),
  bundle({ index: 'src/index.ts' }, { dir: 'dist', codeSplitting: false }, [leaveLibrariesOut('./libraries')]),
  bundle({ index: 'action/index.ts' }, { dir: 'action/dist', codeSplitting: false }),
]);
await bundle(
  Object.fromEntries([...libraries].sort()),
  { dir: 'dist/libraries', chunkFileNames: 'shared-[name].cjs' },
  [libraryEntries],
);

// Installed hooks name this file.
writeFileSync('dist/rulevet.cjs', "#!/usr/bin/env node\nrequire('./commands/main.cjs');\n");
chmodSync('dist/rulevet.cjs', 0o755);
writeFileSync('THIRD-PARTY-NOTICES.md', noticesFor(bundledModules.map((id) => id.replaceAll('\\', '/'))));
