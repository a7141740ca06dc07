import { defineConfig } from 'vitest/config';

/** These start the built bot as a process of its own, in a third of the time that its source takes. */
const PROCESSES = ['test/app/{cli,doctor,full-disk,process}.test.ts'];
/** These replace a module or count threads, so each needs a process to itself. */
const ISOLATED = ['test/discord/win-film.test.ts', 'test/solver/{pool,undecided}.test.ts'];

/** Node loads each module itself, once for all the files that a worker runs. `vi.mock` does not work there. */
export const SHARED = {
  isolate: false,
  execArgv: ['--import', 'tsx'],
  experimental: { viteModuleRunner: false, nodeLoader: false },
};

export default defineConfig({
  test: {
    // More than there are cores, since many tests wait on a timer or on another process.
    maxWorkers: '150%',
    // Generous on purpose: no test measures speed.
    testTimeout: 120_000,
    hookTimeout: 60_000,
    projects: [
      {
        extends: true,
        test: {
          ...SHARED,
          name: 'shared',
          include: ['test/**/*.test.ts'],
          exclude: ['test/{browser,slow}/**', ...PROCESSES, ...ISOLATED],
        },
      },
      {
        extends: true,
        test: { ...SHARED, name: 'processes', include: PROCESSES, globalSetup: 'test/support/build.js' },
      },
      { extends: true, test: { name: 'isolated', include: ISOLATED } },
    ],
  },
});
