import type { Check } from '../check.js';

export const LOAD_CHECKS: readonly Check[] = [];
