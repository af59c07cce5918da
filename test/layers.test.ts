import { resolve } from 'node:path';
import { RuleTester } from 'eslint';
import typescript from 'typescript-eslint';
import { describe, it } from 'vitest';
import { layers } from '../scripts/layers.mjs';

Object.assign(RuleTester, { describe, it });

const inFile = (path, code, messageId?) => ({
  filename: resolve(path),
  code,
  ...(messageId && { errors: [{ messageId }] }),
});

new RuleTester({ languageOptions: { parser: typescript.parser } }).run('layers', layers, {
  valid: [inFile('src/checks/a/b.ts', "import '../../agents/index.js'; import '../check.js'; import 'node:fs';")],
  invalid: [
    inFile('src/config/a.ts', "import type { Check } from '../checks/check.js';", 'upward'),
    inFile('src/config/a.ts', "export * from '../checks/check.js';", 'upward'),
    inFile('src/core/a.ts', "type A = typeof import('../fix/plan.js');", 'upward'),
    inFile('src/fix/a.ts', "await import('../../hook/install.js');", 'upward'),
    inFile('src/helper.ts', 'export {};', 'loose'),
  ],
});
