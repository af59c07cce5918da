import { RulevetError } from '../errors.js';
import type { SharedOptions } from './options.js';

export interface FixOptions extends SharedOptions {
  readonly unsafe?: boolean;
  readonly dryRun?: boolean;
}

export const runFix: (folder: string, options: FixOptions) => Promise<number> = () =>
  Promise.reject(new RulevetError('fix is not built yet'));
