import { RulevetError } from '../errors.js';
import type { SharedOptions } from './options.js';

export interface MergeOptions extends SharedOptions {
  readonly force?: boolean;
  readonly dryRun?: boolean;
}

export const runMerge: (from: string, into: string, options: MergeOptions) => Promise<number> = () =>
  Promise.reject(new RulevetError('merge is not built yet'));
