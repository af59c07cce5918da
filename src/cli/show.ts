import { RulevetError } from '../errors.js';
import type { SharedOptions } from './options.js';

export interface ShowOptions extends SharedOptions {
  readonly agent?: string;
  readonly for?: string;
  readonly text?: boolean;
}

export const runShow: (folder: string, options: ShowOptions) => Promise<number> = () =>
  Promise.reject(new RulevetError('show is not built yet'));
