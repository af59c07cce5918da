import type { Check } from '../check.js';
import { globalConflict } from './global.js';
import { projectConflict } from './project.js';

export const CONFLICT_CHECKS: readonly Check[] = [globalConflict, projectConflict];
