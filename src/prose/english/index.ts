import { once } from '../../core/lazy.js';
import type { Language } from '../language.js';
import { RISKS, stance } from './risks/index.js';
import { vocabulary } from './vocabulary.js';
import { WORDS } from './words.js';

export const ENGLISH: Language = {
  id: 'en',
  words: WORDS,
  vocabulary: once(vocabulary),
  stance: once(stance),
  risks: RISKS,
};
