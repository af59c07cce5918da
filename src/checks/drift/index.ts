import type { Check } from '../check.js';
import { staleCommand } from './command.js';
import { staleCopy } from './copy.js';
import { stalePath } from './path.js';

export const DRIFT_CHECKS: readonly Check[] = [stalePath, staleCommand, staleCopy];
