import js from '@eslint/js';
import regexp from 'eslint-plugin-regexp';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

export default defineConfig(
  { ignores: ['dist', 'action/dist', 'coverage'] },
  js.configs.recommended,
  typescript.configs.recommended,
  regexp.configs['flat/recommended'],
  { languageOptions: { globals: globals.node } },
  {
    files: ['src/**/*.ts', 'hook/**/*.ts', 'action/**/*.ts'],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      // Every pattern here meets text that strangers wrote.
      'regexp/no-super-linear-backtracking': ['error', { report: 'potential' }],
      'regexp/no-super-linear-move': 'error',
    },
  },
  {
    files: ['src/**/*.ts', 'hook/**/*.ts', 'action/**/*.ts'],
    ignores: ['src/cli/**'],
    rules: {
      'no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              group: ['**/cli/*', '**/hook/*', '**/action/*'],
              message: 'Entry points use the analyzer, never the reverse.',
            },
          ],
        },
      ],
    },
  },
  { files: ['src/lazy.ts', 'src/**/libraries.ts'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
);
