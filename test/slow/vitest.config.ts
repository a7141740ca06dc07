import { defineConfig } from 'vitest/config';

// Checks that need many games or deals to mean anything. CI runs them apart from `npm test`.
export default defineConfig({
  test: {
    include: ['test/slow/*.test.ts'],
    maxWorkers: '100%',
    // Generous on purpose: no test measures speed.
    testTimeout: 600_000,
    hookTimeout: 600_000,
  },
});
