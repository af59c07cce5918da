import type { Check } from '../check.js';
import { bidi } from './bidi.js';
import { comment } from './comment.js';
import { control } from './control.js';
import { encoded } from './encoded.js';
import { invisible } from './invisible.js';
import { lookalike } from './lookalike.js';
import { markup } from './markup.js';
import { offScreen } from './off-screen.js';
import { withSearch } from './search.js';

export const HIDDEN_CHECKS: readonly Check[] = [
  invisible,
  bidi,
  control,
  comment,
  markup,
  lookalike,
  offScreen,
  encoded,
].map(withSearch);
