// These settings save memory, and can be changed once the process is running. Others must be given as Node
// starts, so they are in `npm start`, the Dockerfile and the systemd unit. docs/performance.md lists them
// all.
import { setFlagsFromString } from 'node:v8';

const V8_FLAGS = [
  // On a large machine, V8 would let a heap grow to four times what is in use before it collects.
  '--heap-growing-percent=30',
  // These two affect only the threads that start later. Each of those gets the smallest space for young
  // objects, and soon collects the garbage that its start left behind.
  '--max-semi-space-size=1',
  '--initial-old-space-size=6',
  // The HTTP client's parser is WebAssembly. Optimising it takes over 20 MB, and Discord's replies are short.
  '--no-wasm-tier-up',
  '--no-wasm-dynamic-tiering',
];

/** Must run before the canvas library and discord.js are loaded, since they read these settings only once. */
export function beFrugal(): void {
  for (const flag of V8_FLAGS) setFlagsFromString(flag);
  // Collecting so often costs speed, so a value on the command line wins. `npm start` gives a larger one.
  for (const flag of process.execArgv)
    if (flag.startsWith('--heap-growing-percent')) setFlagsFromString(flag);
  // The pictures use the bot's own font, so the host's fonts would only take room.
  process.env.DISABLE_SYSTEM_FONTS_LOAD ??= '1';
  // The canvas library's allocator would claim memory two megabytes at a time, and be slow to give it back.
  process.env.MIMALLOC_ALLOW_THP ??= '0';
  process.env.MIMALLOC_PURGE_DELAY ??= '0';
}
