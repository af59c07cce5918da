// Walks parsed settings. A field keeps the keys that lead to it, so that its place is worked out only for a finding.
import { isRecord } from '../../core/collections.js';
import { spellingsOf } from '../loading/dotted-keys.js';

export type KeyPath = readonly (string | number)[];

export interface Field {
  readonly value: unknown;
  readonly path: KeyPath;
}

export function child({ value, path }: Field, key: string): Field {
  return { value: isRecord(value) && Object.hasOwn(value, key) ? value[key] : undefined, path: [...path, key] };
}

/** The values of an object, or the items of a list. */
export function children({ value, path }: Field): Field[] {
  if (Array.isArray(value)) return value.map((item: unknown, index) => ({ value: item, path: [...path, index] }));
  return isRecord(value) ? Object.entries(value).map(([key, item]) => ({ value: item, path: [...path, key] })) : [];
}

/** The items of a list, or the one value. */
export function items(field: Field): Field[] {
  return Array.isArray(field.value) ? children(field) : field.value === undefined ? [] : [field];
}

function step(field: Field, key: string): Field[] {
  if (key === '*') return children(field);
  if (!key.includes('.')) return [child(field, key)];
  return spellingsOf(field.value, key).map(({ value, path }) => ({ value, path: [...field.path, ...path] }));
}

/** Slashes part the keys of a pattern. One with dots is a setting of VS Code. */
export function select(field: Field, pattern: string): Field[] {
  return pattern
    .split('/')
    .filter(Boolean)
    .reduce((found, key) => found.flatMap((one) => step(one, key)), [field])
    .filter(({ value }) => value !== undefined && value !== null);
}

export function keyOf({ path }: Field): string {
  return String(path.at(-1) ?? '');
}

/** The name of a setting as its documentation writes it: `permissions.allow`. */
export function nameOfSetting({ path }: Field): string {
  return path.filter((key) => typeof key === 'string').join('.');
}

/** A value that is not empty and is neither a list nor an object, as text. */
export function textOf({ value }: Field): string | undefined {
  const isPlain = typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean';
  return (isPlain && String(value).trim()) || undefined;
}
