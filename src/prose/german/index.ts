import { once } from '../../core/lazy.js';
import type { Language } from '../language.js';
import { RISKS, stance } from './risks/index.js';
import { rules } from './rules.js';
import { vocabulary } from './vocabulary.js';
import { WORDS } from './words.js';

export const GERMAN: Language = {
  id: 'de',
  words: WORDS,
  marks:
    /[äöüß]|[aou]\u0308|\b(?:und|der|das|den|dem|eine[nmr]?|jede[nmrs]?|immer|nicht|nie|niemals|keine?[nmrs]?|auf|bei|ohne|nur|wird|werden|ist|sind|du|mich|statt|oder|wir|lieber|geht|vor|vom|zur|aus|wenn|zum|für|nach|bevor|nutz\w*|verwend\w*|mit(?! licen))\b/gi,
  vocabulary: once(vocabulary),
  stance: once(stance),
  risks: RISKS,
  rules: once(rules),
};
