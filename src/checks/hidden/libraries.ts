import { once } from '../../core/lazy.js';

/** Unicode's confusables (UTS #39): each character with the prototype that it looks like. */
export const lazyConfusables = once(() => require('unhomoglyph/data.json') as Readonly<Record<string, string>>);
