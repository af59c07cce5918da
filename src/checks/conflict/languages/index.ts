import { english } from './english.js';
import { german } from './german.js';
import type { Language } from './language.js';

/** English comes first: the others are read through it. */
export const LANGUAGES: readonly Language[] = [english, german];

/** Marks a sentence in a language without data. Its negations would be missed, so it is not read at all. */
export const UNREAD =
  /[\u0370-\u1DFF\u3040-\uD7AF]|\b(?:que|para|los|las|una|del|les|pour|avec|dans|sont|nunca|siempre|sempre|jamais|toujours|usar|não|het|een|niet|della|och|inte|için)\b/;
