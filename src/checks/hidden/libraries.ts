import { once } from '../../core/lazy.js';

export const lazyEntities = once(() => require('entities/decode') as typeof import('entities/decode'));

/** Unicode's confusables (UTS #39): each character with the prototype that it looks like. */
export const lazyConfusables = once(() => require('unhomoglyph/data.json') as Readonly<Record<string, string>>);
