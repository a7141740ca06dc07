// Compiles to dist/, which then runs with the production dependencies alone.
import { execSync } from 'node:child_process';
import { chmodSync, cpSync, existsSync, rmSync } from 'node:fs';

// `npm install --omit=dev` leaves the compiler out, and `npm start` runs from the source.
const isOptional = process.argv.includes('--if-possible') && process.env.npm_command !== 'pack';
if (isOptional && !existsSync('node_modules/typescript')) process.exit(0);

rmSync('dist', { recursive: true, force: true });
const checking = process.argv.includes('--no-check') ? '--noCheck' : '';
execSync(`tsc -p tsconfig.build.json ${checking}`, { stdio: 'inherit' });
cpSync('src/playground/page', 'dist/src/playground/page', { recursive: true });
cpSync('src/node-version.js', 'dist/src/node-version.js');
chmodSync('dist/src/main.js', 0o755);
