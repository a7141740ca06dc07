// Runs the program in a checkout. It builds first, so that the code is never older than the source.
import '../src/node-version.js';
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

// Linux's C library holds on to freed memory unless these are set before Node starts, and a script in package.json
// has no way to set them that Windows would accept. From 22.15, Node can start again in the same process.
const ALLOCATOR = { MALLOC_ARENA_MAX: '1', MALLOC_MMAP_THRESHOLD_: '131072' };
const isUnset = Object.keys(ALLOCATOR).some((name) => !(name in process.env));
if (process.platform === 'linux' && process.execve && isUnset) {
  const args = [process.execPath, ...process.execArgv, ...process.argv.slice(1)];
  process.execve(process.execPath, args, { ...ALLOCATOR, ...process.env });
}

// The compiler runs in a process of its own, which gives its memory back before the bot starts.
const build = fileURLToPath(new URL('build.js', import.meta.url));
if (spawnSync(process.execPath, [build], { stdio: 'inherit' }).status !== 0) {
  console.error('The build failed, so nothing was started. After an update, run npm install first.');
  process.exit(1);
}
import('../dist/src/main.js');
