// Writes the library's types, and the entry for ES modules, which shares the CommonJS bundle.
import { writeFileSync } from 'node:fs';
import { generateDtsBundle } from 'dts-bundle-generator';

const output = { noBanner: true, exportReferencedTypes: false };
const [types] = generateDtsBundle([{ filePath: 'src/index.ts', output }], { preferredConfigPath: 'tsconfig.json' });
writeFileSync('dist/index.d.cts', types.replaceAll('\r\n', '\n'));
for (const name of ['index.mjs', 'index.d.mts']) writeFileSync(`dist/${name}`, "export * from './index.cjs';\n");
