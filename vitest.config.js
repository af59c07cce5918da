import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    // The tests mostly wait for processes, so no core needs to be kept free.
    maxWorkers: '100%',
    // Loading the source anew would take most files longer than their tests.
    isolate: false,
    setupFiles: ['test/support/setup.ts'],
    // Most tests start git and the bundles as processes; this is a backstop, not a speed check.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
