import type { FailOn, Severity } from '../core/finding.js';

export const CONFIG_FILE = 'rulevet.json';

/** A team's own limits on the project's rule files. Sizes are characters. */
export interface TeamLimits {
  /** A regular expression that the names of files in rules folders must match, without their ending. */
  readonly namePattern?: string;
  /** Files in the rules folders of one agent. */
  readonly maxFiles?: number;
  readonly maxFileSize?: number;
  /** Takes the place of `maxFileSize` for a skill and the files that come with it, which are read only on demand. */
  readonly maxSkillSize?: number;
  /** All that one agent is sent from the project with every request. */
  readonly alwaysBudget?: number;
}

/** Holds for one fingerprint at one path. */
export interface Exception {
  readonly fingerprint: string;
  readonly path: string;
  readonly reason: string;
  readonly check?: string;
  /** How far a limit was passed when it was accepted. It holds no further than that. */
  readonly excess?: number;
  /** The highest severity at which it holds; by default, any. */
  readonly severity?: Severity;
  /** The readers for which it holds; by default, all. */
  readonly agents?: readonly string[];
}

export interface Config {
  /** Agents that count as in use, whatever the files suggest. */
  readonly agents: readonly string[];
  readonly failOn: FailOn;
  /** By check id or prefix; the longest match decides. */
  readonly checks: Readonly<Record<string, Severity | 'off'>>;
  readonly ignore: readonly string[];
  /** Files and folders in the repository that hold rules for every agent. */
  readonly global: readonly string[];
  readonly limits: TeamLimits;
  readonly accepted: readonly Exception[];
}

export const DEFAULT_CONFIG: Config = {
  agents: [],
  failOn: 'error',
  checks: {},
  ignore: [],
  global: [],
  limits: {},
  accepted: [],
};

/** What the configuration makes of a check, if it says anything. */
export function settingFor({ checks }: Config, check: string): Severity | 'off' | undefined {
  const family = check.slice(0, check.indexOf('/'));
  const keys = Object.keys(checks).filter((key) => key === check || key.replace(/\/\*?$/, '') === family);
  const longest = keys.includes(check) ? check : keys.at(-1);
  return longest === undefined ? undefined : checks[longest];
}
