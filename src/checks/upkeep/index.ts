import type { Check } from '../check.js';
import { description } from './description.js';
import { duplicate } from './duplicate.js';
import { episode } from './episode.js';
import { similarName } from './similar-name.js';
import { stale } from './stale.js';

export const UPKEEP_CHECKS: readonly Check[] = [duplicate, similarName, stale, episode, description];
