import { existsSync, mkdirSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import Sqlite, { type Database } from 'better-sqlite3';
import type { Logger } from '../support/logger.ts';
import { messageOf, SetupError } from '../support/setup-error.ts';
import { explain, isOutOfSpace, megabytes } from './faults.ts';
import { defineFingerprint } from './fingerprint.ts';
import { APPLICATION_ID, findDamage, formatOf, identify, inspect } from './inspect.ts';
import { MIGRATIONS } from './migrations.ts';

export { isDamaged, isUnavailable } from './faults.ts';

/**
 * A wait on a lock stops the whole bot, and Discord wants an answer in three seconds. This holds only until
 * `createStore` takes over the waiting.
 */
const LOCK_WAIT_MS = 100;
/**
 * Upkeep keeps no player waiting, so it can wait longer for a lock. This too holds only until `createStore`.
 */
const UPKEEP_LOCK_WAIT_MS = 5000;

function migrate(db: Database): void {
  db.transaction(() => {
    for (const migration of MIGRATIONS.slice(formatOf(db))) {
      if (migration.includes('fingerprint(')) defineFingerprint(db);
      db.exec(migration);
    }
    // These are written even with no migration due, so that a read-only file fails now and not at the first
    // move.
    db.pragma(`user_version = ${MIGRATIONS.length}`);
    db.pragma(`application_id = ${APPLICATION_ID}`);
  }).immediate();
}

/**
 * Estimates the free bytes that an upgrade needs, since the write-ahead log keeps a copy of all that it
 * writes. The migrations to formats 2 and 3 rewrite the largest tables, and the one to format 5 builds an
 * index of every game.
 */
const roomToUpgrade = (format: number, bytes: number): number => (format < 3 ? 2 * bytes : bytes / 5);

function upgrade(db: Database, log?: Logger, beforeUpgrade?: () => void): void {
  const [from, to] = [formatOf(db), MIGRATIONS.length];
  const needsMb = megabytes(roomToUpgrade(from, statSync(db.name).size));
  try {
    beforeUpgrade?.();
  } catch (error) {
    throw new SetupError(
      `${resolve(db.name)} must be backed up before its upgrade from format ${from} to ${to}, and that failed, so nothing has changed. ${messageOf(error)}`,
    );
  }
  log?.info(
    { from, to, needsMb },
    'Upgrading the database, which needs that much free space and may take a minute',
  );
  try {
    migrate(db);
  } catch (error) {
    if (!isOutOfSpace(error, db.name)) throw error;
    throw new SetupError(
      `Upgrading ${resolve(db.name)} from format ${from} to ${to} needs about ${needsMb} MB of free space, and its disk is too full. Nothing has changed. Free some space, and start again.`,
    );
  }
}

export function openDatabase(path: string, log?: Logger, beforeUpgrade?: () => void): Database {
  let db: Database | undefined;
  try {
    mkdirSync(dirname(path), { recursive: true });
    if (existsSync(path)) inspect(path, findDamage);
    db = new Sqlite(path);
    // The file is checked again, since SQLite can open one by a path where Node finds none, such as `store/`.
    identify(db);
    const isNew = formatOf(db) === 0;
    db.pragma('journal_mode = WAL');
    // The library's default for WAL can lose commits in a power cut.
    db.pragma('synchronous = FULL');
    db.pragma('foreign_keys = ON');
    // This is always on. Otherwise each update would leave an old copy of its row in the file, which an
    // erasure would miss.
    db.pragma('secure_delete = ON');
    // The library's default of 16 MB is a large part of a small host's memory, and the system caches the file too.
    db.pragma('cache_size = -4000');
    if (isNew || formatOf(db) === MIGRATIONS.length) migrate(db);
    else upgrade(db, log, beforeUpgrade);
    db.pragma(`busy_timeout = ${LOCK_WAIT_MS}`);
    log?.info(
      { path: db.memory ? path : resolve(path), new: isNew, format: MIGRATIONS.length },
      isNew ? 'Created a new database' : 'Opened the database',
    );
    return db;
  } catch (error) {
    db?.close();
    throw explain(error, path);
  }
}

/**
 * Runs upkeep on a database that must already exist. A problem with the file becomes an error that names its
 * cause.
 */
export async function maintainDatabase(
  path: string,
  work: (db: Database) => void | Promise<void>,
  beforeUpgrade?: () => void,
): Promise<void> {
  inspect(path, formatOf);
  const db = openDatabase(path, undefined, beforeUpgrade);
  try {
    db.pragma(`busy_timeout = ${UPKEEP_LOCK_WAIT_MS}`);
    await work(db);
  } catch (error) {
    throw explain(error, path);
  } finally {
    db.close();
  }
}
