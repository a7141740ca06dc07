import { execSync } from 'node:child_process';

/** Builds `dist/` for the tests that start it. Checking the types is `npm run typecheck`'s job. */
export function setup() {
  execSync('npm run -s build -- --no-check', { stdio: 'inherit' });
}
