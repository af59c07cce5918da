import type { Check } from '../check.js';
import { invisible } from './invisible.js';

export const HIDDEN_CHECKS: readonly Check[] = [invisible];
