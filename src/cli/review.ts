import { RulevetError } from '../errors.js';
import type { SharedOptions } from './options.js';

export interface ReviewOptions extends SharedOptions {
  readonly post?: boolean;
  readonly openPrs?: boolean;
  readonly targets?: string;
  readonly concurrency: string;
}

export const runReview: (targets: string[], options: ReviewOptions) => Promise<number> = () =>
  Promise.reject(new RulevetError('review is not built yet'));
