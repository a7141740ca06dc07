import { closeSync, fdatasync, openSync } from 'node:fs';
import { promisify } from 'node:util';
import Sqlite, { type Database } from 'better-sqlite3';
import { messageOf } from '../support/setup-error.ts';

/** Runs a commit at once, and resolves when it is on disk. */
type Flushed = <T>(commit: () => T) => Promise<T>;

/** SQLite holds no lock on this file, so closing it again drops none. */
function openLog(path: string): number {
  try {
    return openSync(path, 'r+');
  } catch (error) {
    // Nothing is written yet, which is what this code tells a caller.
    throw new Sqlite.SqliteError(messageOf(error), 'SQLITE_IOERR');
  }
}

/**
 * Takes over the one thing that `synchronous = FULL` adds to `NORMAL`: flushing the write-ahead log after each
 * commit. SQLite would stop the whole bot while the disk works, and Node's thread pool does not.
 */
export function flushing(db: Database): Flushed {
  if (db.pragma('journal_mode', { simple: true }) !== 'wal') return async (commit) => commit();
  // SQLite's own name for the file, since the log lies beside a link's target.
  const path = db.prepare("SELECT file FROM pragma_database_list WHERE name = 'main'").pluck().get();
  db.pragma('synchronous = NORMAL');

  return async (commit) => {
    const log = openLog(`${path}-wal`);
    try {
      const result = commit();
      await promisify(fdatasync)(log).catch((cause: unknown) => {
        // Not to be taken for a refused write: the change is made, and only a power cut would undo it.
        throw new Error('The disk did not confirm a write to the database.', { cause });
      });
      return result;
    } finally {
      closeSync(log);
    }
  };
}
