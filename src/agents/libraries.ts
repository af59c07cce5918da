import { once } from '../core/lazy.js';

export const lazyToml = once(() => require('smol-toml') as typeof import('smol-toml'));
