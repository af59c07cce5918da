import { run } from './run.js';

void run().then((exitCode) => (process.exitCode = exitCode));
