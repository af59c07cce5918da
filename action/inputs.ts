import { getInput } from '@actions/core';
import { RulevetError } from '../src/core/errors.js';
import { FAIL_ON, type FailOn } from '../src/core/finding.js';
import { joinWords } from '../src/core/words.js';

export interface Inputs {
  readonly token: string;
  /** Unset, the configuration decides. */
  readonly failOn?: FailOn;
  readonly scope: 'changed' | 'all';
  readonly globalRules: readonly string[];
  /** Empty when no label approves. */
  readonly acceptLabel: string;
  readonly review: boolean;
  /** Empty when no file is wanted. */
  readonly sarif: string;
}

/** As in action.yml, for a caller that does not apply its defaults. */
const DEFAULT_LABEL = 'rulevet-accept';

function choice<T extends string>(name: string, allowed: readonly T[]): T | undefined {
  const given = getInput(name);
  const value = allowed.find((word) => word === given.toLowerCase());
  if (value !== undefined || given === '') return value;
  throw new RulevetError(`the input ${name} takes ${joinWords(allowed, 'or')}, not "${given}"`);
}

export function readInputs(): Inputs {
  return {
    token: getInput('token'),
    failOn: choice('fail-on', FAIL_ON),
    scope: choice('scope', ['changed', 'all']) ?? 'changed',
    globalRules: getInput('global-rules')
      .split('\n')
      .map((line) => line.trim())
      .filter(Boolean),
    acceptLabel: 'INPUT_ACCEPT-LABEL' in process.env ? getInput('accept-label') : DEFAULT_LABEL,
    review: choice('review', ['true', 'false']) === 'true',
    sarif: getInput('sarif'),
  };
}
