import { ENGLISH } from './english/index.js';
import { GERMAN } from './german/index.js';
import type { Language } from './language.js';

export const LANGUAGES: readonly Language[] = [ENGLISH, GERMAN];
