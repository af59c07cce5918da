import { afterAll } from 'vitest';
import { removeTemporaryFolders } from './files.js';

// Run from a git hook, these would point every fixture at this repository.
for (const name of Object.keys(process.env)) if (name.startsWith('GIT_')) delete process.env[name];

afterAll(removeTemporaryFolders);
