// Compiles to dist/, which then runs with the production dependencies alone.
import { execSync } from 'node:child_process';
import { chmodSync, cpSync, rmSync } from 'node:fs';

rmSync('dist', { recursive: true, force: true });
execSync('tsc -p tsconfig.build.json', { stdio: 'inherit' });
cpSync('src/playground/page', 'dist/src/playground/page', { recursive: true });
chmodSync('dist/src/main.js', 0o755);
