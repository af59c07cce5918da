import { expandBraces } from '../core/braces.js';
import { isRecord } from '../core/collections.js';
import { messageOf, RulevetError } from '../core/errors.js';
import { FAIL_ON, SEVERITIES } from '../core/finding.js';
import { AGENT_IDS, CHECK_FAMILIES, CHECK_IDS } from '../core/ids.js';
import { LIMITS } from '../core/limits.js';
import { resolveFrom } from '../core/paths.js';
import { didYouMean } from '../core/suggest.js';
import { clip, count, joinWords } from '../core/words.js';
import { CONFIG_FILE, DEFAULT_CONFIG, type Config, type Exception, type TeamLimits } from './config.js';

/** Checks one value and returns it typed. `at` names its place for the error. */
type Reader<T> = (value: unknown, at: string) => T;

const MAX_PATTERN_LENGTH = 1000;

function refuse(problem: string): never {
  throw new RulevetError(`${CONFIG_FILE}: ${problem}`);
}

function expected(what: string, value: unknown, at: string): never {
  const found =
    typeof value === 'object' && value !== null
      ? Array.isArray(value)
        ? 'a list'
        : 'an object'
      : clip(JSON.stringify(value), 60);
  return refuse(`${at || 'the file'} must be ${what}, not ${found}.`);
}

const text: Reader<string> = (value, at) =>
  typeof value === 'string' && value.trim() !== '' ? value : expected('a text that is not empty', value, at);

const wholeNumber: Reader<number> = (value, at) =>
  typeof value === 'number' && Number.isSafeInteger(value) && value >= 0
    ? value
    : expected('a whole number', value, at);

function oneOf<T extends string>(choices: readonly T[]): Reader<T> {
  return (value, at) => {
    const word = text(value, at);
    const hint = didYouMean(word, choices) || ` Use ${joinWords(choices, 'or')}.`;
    return choices.find((choice) => choice === word) ?? refuse(`unknown value "${clip(word, 60)}" for ${at}.${hint}`);
  };
}

function listOf<T>(item: Reader<T>): Reader<T[]> {
  return (value, at) =>
    Array.isArray(value) ? value.map((entry, index) => item(entry, `${at}[${index}]`)) : expected('a list', value, at);
}

function objectOf<T>(readers: { readonly [K in keyof T]-?: Reader<T[K]> }): Reader<Partial<T>> {
  const keys = Object.keys(readers);
  return (value, at) => {
    if (!isRecord(value)) return expected('an object', value, at);
    const entries = Object.entries(value).map(([key, entry]) => {
      if (keys.includes(key)) return [key, readers[key as keyof T](entry, at ? `${at}.${key}` : key)];
      const hint = didYouMean(key, keys) || ` Known keys: ${keys.join(', ')}.`;
      return refuse(`unknown key "${clip(key, 60)}"${at && ` in ${at}`}.${hint}`);
    });
    return Object.fromEntries(entries) as Partial<T>;
  };
}

const checks: Reader<Config['checks']> = (value, at) => {
  if (!isRecord(value)) return expected('an object', value, at);
  const setting = oneOf([...SEVERITIES, 'off'] as const);
  const entries = Object.entries(value).map(([key, entry]) => {
    const isKnown = CHECK_IDS.some((id) => id === key) || CHECK_FAMILIES.includes(key.replace(/\/\*?$/, ''));
    if (isKnown) return [key, setting(entry, `${at}.${key}`)] as const;
    const hint = didYouMean(key, [...CHECK_IDS, ...CHECK_FAMILIES]) || ' `rulevet explain` lists them.';
    return refuse(`unknown check "${clip(key, 60)}" in ${at}.${hint}`);
  });
  return Object.fromEntries(entries);
};

const pattern: Reader<string> = (value, at) => {
  const source = text(value, at);
  return source.length <= MAX_PATTERN_LENGTH
    ? source
    : refuse(`${at} is longer than ${count(MAX_PATTERN_LENGTH)} characters.`);
};

const glob: Reader<string> = (value, at) => {
  const source = pattern(value, at);
  if (source.startsWith('!')) refuse(`${at} starts with "!", but a glob cannot take back another one.`);
  return expandBraces(source) ? source : refuse(`${at} expands to more than ${count(LIMITS.globExpansions)} patterns.`);
};

const regularExpression: Reader<string> = (value, at) => {
  const source = pattern(value, at);
  try {
    RegExp(source, 'u');
    return source;
  } catch (error) {
    return refuse(`${at}: ${messageOf(error)}.`);
  }
};

const pathInRepository: Reader<string> = (value, at) => {
  const written = text(value, at);
  const path = written.startsWith('~') ? undefined : resolveFrom('', written.replaceAll('\\', '/'));
  if (!path) refuse(`${at} must be a file or folder inside the repository, not "${clip(written, 60)}".`);
  return path;
};

const exceptionFields = objectOf<Exception>({
  fingerprint: text,
  path: text,
  reason: text,
  check: text,
  excess: wholeNumber,
  severity: oneOf(SEVERITIES),
  agents: listOf(oneOf(AGENT_IDS)),
});

const exception: Reader<Exception> = (value, at) => {
  const { fingerprint, path, reason, ...rest } = exceptionFields(value, at);
  if (!fingerprint || !path || !reason)
    return refuse(`${at} needs a fingerprint, a path and a reason; \`rulevet accept\` writes them.`);
  return { fingerprint, path, reason, ...rest };
};

const configFields = objectOf<Config & { $schema: string }>({
  $schema: text,
  agents: listOf(oneOf(AGENT_IDS)),
  failOn: oneOf(FAIL_ON),
  checks,
  ignore: listOf(glob),
  global: listOf(pathInRepository),
  limits: objectOf<TeamLimits>({
    namePattern: regularExpression,
    maxFiles: wholeNumber,
    maxFileSize: wholeNumber,
    maxSkillSize: wholeNumber,
    alwaysBudget: wholeNumber,
  }),
  accepted: listOf(exception),
});

/** Node names no position for a character that JSON does not have at all. */
function firstForeignCharacter(json: string): number {
  const tokens = json.matchAll(/"(?:[^"\\\n]|\\.){0,10000}"|true|false|null|([^ \t\r\n{}[\],:\d.e+-])/gi);
  for (const { index, 1: foreign } of tokens) if (foreign !== undefined) return index;
  return -1;
}

export function parseConfigJson(source: string): unknown {
  const json = source.replace(/^\uFEFF/, '');
  try {
    return json.trim() === '' ? {} : JSON.parse(json);
  } catch (error) {
    const cause = messageOf(error);
    const offset = Number(/at position (\d+)/.exec(cause)?.[1] ?? firstForeignCharacter(json));
    const line = offset < 0 ? '' : ` on line ${json.slice(0, offset).split('\n').length}`;
    if (json[offset] === '/') refuse(`not valid JSON${line}: it cannot hold comments.`);
    return refuse(`not valid JSON${line}: ${cause.split(/ in JSON| at position|, (?:\.{3})?"/)[0] ?? cause}.`);
  }
}

/** Reads the text of `rulevet.json`. Anything unknown is refused, since a typing slip must not pass for a setting. */
export function parseConfig(source: string): Config {
  const fields = configFields(parseConfigJson(source), '');
  delete fields.$schema;
  return { ...DEFAULT_CONFIG, ...fields };
}
