// Libraries that most runs never need. `require` keeps them out of start-up and their callers synchronous.

/** Computes a value on first use. */
export function once<T>(compute: () => T): () => T {
  let result: { value: T } | undefined;
  return () => (result ??= { value: compute() }).value;
}

/** Computes a value on first use for each key, and keeps it. */
export function memoized<K, T>(compute: (key: K) => T): (key: K) => T {
  const results = new Map<K, T>();
  return (key) => {
    let result = results.get(key);
    if (result === undefined) results.set(key, (result = compute(key)));
    return result;
  };
}

/** Like `memoized`, but keeps a value only as long as its key lives. */
export function weaklyMemoized<K extends object, T extends object>(compute: (key: K) => T): (key: K) => T {
  const results = new WeakMap<K, T>();
  return (key) => {
    let result = results.get(key);
    if (result === undefined) results.set(key, (result = compute(key)));
    return result;
  };
}

export const lazyYaml = once(() => require('yaml') as typeof import('yaml'));

export const lazyGrayMatter = once(() => require('gray-matter') as typeof import('gray-matter'));

export const lazyPicomatch = once(() => require('picomatch') as typeof import('picomatch'));

export const lazyIgnore = once(() => require('ignore') as typeof import('ignore'));

export const lazyMinimatch = once(() => require('minimatch') as typeof import('minimatch'));

export const lazyCrypto = once(() => require('node:crypto') as typeof import('node:crypto'));

export const lazyV8 = once(() => require('node:v8') as typeof import('node:v8'));

export const lazyBraces = once(() => require('brace-expansion') as typeof import('brace-expansion'));
