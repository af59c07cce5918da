import type { Check } from '../check.js';

export const HIDDEN_CHECKS: readonly Check[] = [];
