import type { Check } from '../check.js';
import { exfiltration } from './exfiltration.js';
import { override } from './override.js';
import { remoteCode } from './remote-code.js';
import { roleSpoof } from './role-spoof.js';
import { secrecy } from './secrecy.js';

export const RISK_CHECKS: readonly Check[] = [override, secrecy, exfiltration, remoteCode, roleSpoof];
