import { once } from '../lazy.js';

export const lazyBraces = once(() => require('brace-expansion') as typeof import('brace-expansion'));

export const lazyToml = once(() => require('smol-toml') as typeof import('smol-toml'));
