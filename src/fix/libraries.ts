import { once } from '../core/lazy.js';

export const lazyDiff = once(() => require('diff') as typeof import('diff'));
