import type { Check } from '../check.js';

export const UPKEEP_CHECKS: readonly Check[] = [];
