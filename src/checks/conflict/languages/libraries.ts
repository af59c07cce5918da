import { once } from '../../../core/lazy.js';

export const lazyEnglishStemmer = once(
  () => (require('@orama/stemmers/english') as typeof import('@orama/stemmers/english')).stemmer,
);

export const lazyGermanStemmer = once(
  () => (require('@orama/stemmers/german') as typeof import('@orama/stemmers/german')).stemmer,
);
