import js from '@eslint/js';
import regexp from 'eslint-plugin-regexp';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';
import { layers } from './scripts/layers.mjs';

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
    plugins: { rulevet: { rules: { layers } } },
    rules: {
      'rulevet/layers': 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      // Every pattern here meets text that strangers wrote.
      'regexp/no-super-linear-backtracking': ['error', { report: 'potential' }],
      'regexp/no-super-linear-move': 'error',
    },
  },
  { files: ['src/core/lazy.ts', 'src/**/libraries.ts'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
);
