import type { Check } from '../check.js';
import { collapsedDiff } from './collapsed-diff.js';
import { configChanged } from './config-changed.js';
import { incomplete } from './incomplete.js';
import { unusedException } from './unused-exception.js';

export const SCAN_CHECKS: readonly Check[] = [incomplete, configChanged, unusedException, collapsedDiff];
