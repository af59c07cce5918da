import type { Check } from '../check.js';
import { command } from './command.js';
import { hook } from './hook.js';
import { permission } from './permission.js';
import { server } from './server.js';

export const RUN_CHECKS: readonly Check[] = [hook, server, permission, command];
