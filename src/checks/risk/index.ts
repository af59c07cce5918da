import type { Check } from '../check.js';

export const RISK_CHECKS: readonly Check[] = [];
