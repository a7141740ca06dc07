import { existsSync, mkdirSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import Sqlite, { type Database } from 'better-sqlite3';
import type { Logger } from '../support/logger.ts';
import { messageOf, SetupError } from '../support/setup-error.ts';
import { MIGRATIONS } from './migrations.ts';

/** "SCRP", which tells our files from other programs' SQLite databases. */
const APPLICATION_ID = 0x53435250;

/** A wait on a lock stops the whole bot, and Discord wants an answer in three seconds. */
const LOCK_WAIT_MS = 100;

const formatOf = (db: Database): number => Number(db.pragma('user_version', { simple: true }));

/** Refuses a file that this release must not write to, without changing it. */
function inspect(path: string): void {
  const refusal = (why: string): SetupError => new SetupError(`${path} ${why} The file was left as it is.`);
  const notOurs = refusal('is not a Scorpion database. Point DATABASE_PATH at another file.');
  const stats = statSync(path);
  if (stats.isDirectory()) throw new SetupError(`${path} is a folder. DATABASE_PATH must name a file.`);
  // SQLite would take a file of one byte for an empty database.
  if (stats.size === 1) throw notOurs;

  // Closing a writer folds a leftover log into the file; closing a reader leaves a new log behind.
  const db = new Sqlite(path, { readonly: existsSync(`${path}-wal`) });
  try {
    const isEmpty = db.prepare('SELECT 1 FROM sqlite_schema').get() === undefined;
    if (formatOf(db) > MIGRATIONS.length) {
      throw refusal(
        `was written by a newer release (format ${formatOf(db)}; this one reads up to ${MIGRATIONS.length}). ` +
          'Upgrade the bot, or restore an older backup.',
      );
    }
    if (!isEmpty && db.pragma('application_id', { simple: true }) !== APPLICATION_ID) throw notOurs;
  } catch (error) {
    throw error instanceof Sqlite.SqliteError && error.code === 'SQLITE_NOTADB' ? notOurs : error;
  } finally {
    db.close();
  }
}

/** For upkeep, where a mistyped path must not pass for an empty database. */
export function requireDatabase(path: string): void {
  if (!existsSync(path)) throw new SetupError(`There is no database at ${path}. Check DATABASE_PATH.`);
  inspect(path);
}

function migrate(db: Database): void {
  db.transaction(() => {
    for (const migration of MIGRATIONS.slice(formatOf(db))) db.exec(migration);
    // Written even when nothing is due, so that a read-only file fails now and not at the first move.
    db.pragma(`user_version = ${MIGRATIONS.length}`);
    db.pragma(`application_id = ${APPLICATION_ID}`);
  }).immediate();
}

export function openDatabase(path: string, log?: Logger): Database {
  let db: Database | undefined;
  try {
    if (existsSync(path)) inspect(path);
    mkdirSync(dirname(path), { recursive: true });
    db = new Sqlite(path);
    db.pragma('journal_mode = WAL');
    // The library's default for WAL can lose commits in a power cut.
    db.pragma('synchronous = FULL');
    db.pragma('foreign_keys = ON');
    // Always on: every update would otherwise leave an old copy of its row for erasure to miss.
    db.pragma('secure_delete = ON');
    const isNew = formatOf(db) === 0;
    migrate(db);
    db.pragma(`busy_timeout = ${LOCK_WAIT_MS}`);
    log?.info({ path: resolve(path), new: isNew }, isNew ? 'Created a new database' : 'Opened the database');
    return db;
  } catch (error) {
    db?.close();
    if (error instanceof SetupError) throw error;
    throw new SetupError(
      `Cannot open the database ${path} (${messageOf(error)}). ` +
        'Check that the bot may write to its folder, or set DATABASE_PATH.',
    );
  }
}

/** The database is locked, full or failing: no fault of the request, and nothing was written. */
export const isUnavailable = (error: unknown): boolean =>
  error instanceof Sqlite.SqliteError && /^SQLITE_(BUSY|LOCKED|FULL|IOERR|READONLY)/.test(error.code);

/** The file itself is broken: trying again will not help, and what it held may be lost. */
export const isDamaged = (error: unknown): boolean =>
  error instanceof Sqlite.SqliteError && /^SQLITE_(CORRUPT|NOTADB)/.test(error.code);
