import { once } from '../lazy.js';

export const lazyDiff = once(() => require('diff') as typeof import('diff'));
