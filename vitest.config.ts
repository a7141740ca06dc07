import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    exclude: ['test/browser/**', 'test/slow/**'],
    maxWorkers: '100%',
    // Generous on purpose: no test measures speed, and some start real processes.
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
