import { once } from '../../core/lazy.js';

export const lazyRemarkGfm = once(() => (require('remark-gfm') as typeof import('remark-gfm')).default);
