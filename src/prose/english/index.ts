import { once } from '../../core/lazy.js';
import type { Language } from '../language.js';
import { RISKS, stance } from './risks/index.js';
import { rules } from './rules.js';
import { vocabulary } from './vocabulary.js';
import { WORDS } from './words.js';

export const ENGLISH: Language = {
  id: 'en',
  words: WORDS,
  marks: /\b(?:the|and|you|with|for|use|always|never|not|no|is|are|when|must|should)\b/gi,
  vocabulary: once(vocabulary),
  stance: once(stance),
  risks: RISKS,
  rules: once(rules),
};
