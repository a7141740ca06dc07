import { existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import { Worker } from 'node:worker_threads';
import { messageOf, SetupError } from '../support/setup-error.ts';
import { isDamaged, isLocked } from './faults.ts';
import { findDamage, inspect } from './inspect.ts';

const FLUSHER = `
  const { existsSync, fdatasyncSync, openSync } = require('node:fs');
  const { workerData: path } = require('node:worker_threads');
  let file;
  setInterval(() => {
    file ??= existsSync(path) ? openSync(path, 'r+') : undefined;
    if (file !== undefined) fdatasyncSync(file);
  }, 10);`;

/**
 * Sends a file to the disk as it grows. Flushed in one piece at its end, each gigabyte would stop the bot's own
 * commits for a second or two. It needs a thread, since SQLite's copy keeps this one busy. If it fails, the
 * backup is still whole.
 */
function flushAsWritten(path: string): Worker {
  return new Worker(FLUSHER, { eval: true, execArgv: [], workerData: path }).on('error', () => {});
}

/** Writes one consistent snapshot, while the bot goes on writing. It never migrates the source. */
export function backUp(source: string, target: string): void {
  inspect(source, (db) => {
    if (/(^|[\\/])$/.test(target))
      throw new SetupError(`"${target}" names no file. Add a name, such as monday.db.`);
    if (existsSync(target))
      throw new SetupError(`${target} exists already. Choose a new name for the backup.`);
    // A copy of a damaged file must not take the place of the last good backup.
    findDamage(db);

    // Under another name until it is whole, so that half a backup is never taken for one.
    const partial = `${target}.${process.pid}.partial`;
    const flusher = flushAsWritten(partial);
    try {
      mkdirSync(dirname(target), { recursive: true });
      db.pragma('synchronous = FULL');
      // The paged backup API starts again at each write, and so may never end on a busy bot.
      db.prepare('VACUUM INTO ?').run(partial);
      renameSync(partial, target);
    } catch (error) {
      if (existsSync(partial)) rmSync(partial);
      if (isDamaged(error) || isLocked(error)) throw error;
      throw new SetupError(
        `Cannot write the backup ${target} (${messageOf(error)}). Choose a folder that has room and may be written to.`,
      );
    } finally {
      void flusher.terminate();
    }
  });
}
