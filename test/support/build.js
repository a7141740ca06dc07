import { execSync } from 'node:child_process';

/** Builds `dist/` for the tests that start it. */
export function setup() {
  execSync('npm run -s build', { stdio: 'inherit' });
}
