import type { Check } from './check.js';
import { CONFLICT_CHECKS } from './conflict/index.js';
import { DRIFT_CHECKS } from './drift/index.js';
import { HIDDEN_CHECKS } from './hidden/index.js';
import { LOAD_CHECKS } from './load/index.js';
import { RISK_CHECKS } from './risk/index.js';
import { RUN_CHECKS } from './run/index.js';
import { SCAN_CHECKS } from './scan/index.js';
import { UPKEEP_CHECKS } from './upkeep/index.js';

/** The one registry behind a run, `explain`, the checks page and the SARIF rules. */
export const CHECKS: readonly Check[] = [
  ...LOAD_CHECKS,
  ...HIDDEN_CHECKS,
  ...RISK_CHECKS,
  ...RUN_CHECKS,
  ...CONFLICT_CHECKS,
  ...DRIFT_CHECKS,
  ...UPKEEP_CHECKS,
  ...SCAN_CHECKS,
];
