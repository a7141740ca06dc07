// This file writes one database's backups into BACKUP_FOLDER, which other bots may share. A backup is removed
// only when a newer one of the same database has all its games.

import { hash } from 'node:crypto';
import { accessSync, constants, realpathSync, rmSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { backUp } from '../store/backup.ts';
import { megabytes } from '../store/faults.ts';
import { freeBytes, nearestTo } from '../store/free-space.ts';
import { formatOf, inspect } from '../store/inspect.ts';
import { holdsLostGames, identityOf } from '../store/lineage.ts';
import { HOUR } from '../support/clock.ts';
import { codeOf, messageOf, SetupError } from '../support/setup-error.ts';
import { type Backup, backupsIn, type Label, nameOf, type Owner } from './backup-names.ts';
import { dateOf, replacedAmong, withoutNeighbours } from './backup-rotation.ts';

/** A backup leaves at least this much of its disk free. */
const SPARE_BYTES = 100e6;

const tagOf = (...facts: unknown[]): string => hash('sha256', facts.join(' ')).slice(0, 8);

/**
 * Gives the sizes and times of the database and its write-ahead log, leaving out one that is missing or
 * empty.
 */
const filesOf = (database: string) =>
  [database, `${database}-wal`].flatMap((path) => {
    const stats = statSync(path, { throwIfNoEntry: false });
    return stats?.size ? stats : [];
  });

/** Throws an error that names the cause if a backup of this database cannot be written to the folder. */
export function checkFolder(folder: string, database: string): void {
  const nearest = nearestTo(resolve(folder));
  const refusal = (why: string): SetupError =>
    new SetupError(`No backup can be made in ${resolve(folder)}: ${why}, or change BACKUP_FOLDER.`);
  if (!statSync(nearest).isDirectory()) throw refusal(`${nearest} is a file, not a folder. Move that file`);
  try {
    accessSync(nearest, constants.R_OK | constants.W_OK | constants.X_OK);
  } catch (error) {
    throw refusal(`the bot may not write to ${nearest} (${codeOf(error)}). Let it write there`);
  }
  const needed = filesOf(database).reduce((sum, { size }) => sum + size, SPARE_BYTES);
  const free = freeBytes(nearest);
  if (free < needed)
    throw refusal(`it needs ${megabytes(needed)} MB free, and has ${megabytes(free)} MB. Free some space`);
}

/**
 * Finds the backups that are `covered`, which means that the file `better` has lost none of their games. The
 * warnings say why each of the others must stay.
 */
export function compareBackups(
  backups: readonly Backup[],
  better: string,
): { covered: Backup[]; warnings: string[] } {
  const covered: Backup[] = [];
  const fuller: string[] = [];
  const warnings: string[] = [];
  inspect(better, (db) => {
    for (const backup of backups) {
      try {
        if (holdsLostGames(db, backup.path)) fuller.push(backup.path);
        else covered.push(backup);
      } catch (error) {
        warnings.push(
          `The backup ${backup.path} cannot be read (${messageOf(error)}), and is left as it is.`,
        );
      }
    }
  });
  if (fuller.length > 0) {
    warnings.unshift(
      `This database lacks games that are in ${fuller.join(', ')}. Restore the first of those to get them back. They stay until you delete them.`,
    );
  }
  return { covered, warnings };
}

export class BackupFolder {
  readonly path: string;
  readonly database: string;
  readonly owner: Owner;

  /** The database must exist already. */
  constructor(path: string, database: string) {
    this.path = resolve(path);
    const identity = inspect(database, identityOf);
    this.database = realpathSync(database);
    // Two containers may have their databases at the same path, so the file's inode number is part of the
    // tag.
    this.owner = { database: identity, file: tagOf(identity, this.database, statSync(database).ino) };
  }

  /**
   * Lists this database's finished backups, newest first, including those from before it was moved or
   * restored.
   */
  list(): Backup[] {
    const whole = backupsIn(this.path).filter(({ isWhole }) => isWhole);
    return withoutNeighbours(whole, this.owner).filter(({ database }) => database === this.owner.database);
  }

  /** Gives the path for the day's backup, unless it has been made. */
  nextDaily(now: number): string | undefined {
    const last = this.list().find(({ file, upgrade }) => file === this.owner.file && !upgrade);
    return last && dateOf(last.madeAt) === dateOf(now) ? undefined : this.#next(now);
  }

  /** Writes the day's backup and removes those that it replaces. Returns what the host should be warned of. */
  writeDaily(target: string): string[] {
    this.#write(target);
    return this.#removeReplaced(this.list(), target);
  }

  /**
   * Backs up the database before an upgrade, and gives the backup's path. If the upgrade fails at every
   * start, the first backup is used again, so that the folder does not fill up.
   */
  writeBeforeUpgrade(now: number): string {
    const state = tagOf(this.owner.file, ...filesOf(this.database).flatMap((it) => [it.size, it.mtimeMs]));
    const listUpgrades = (): Backup[] => this.list().filter(({ upgrade }) => upgrade);
    const unchanged = listUpgrades().filter(({ upgrade }) => upgrade?.state === state);
    const [reusable] = compareBackups(unchanged, this.database).covered;
    if (reusable) return reusable.path;

    const target = this.#next(now, { format: inspect(this.database, formatOf), state });
    this.#write(target);
    this.#removeReplaced(listUpgrades(), target);
    return target;
  }

  #next(madeAt: number, upgrade?: Label['upgrade']): string {
    const serial = (backupsIn(this.path)[0]?.serial ?? 0) + 1;
    return join(this.path, nameOf({ ...this.owner, madeAt, serial, upgrade }));
  }

  #write(target: string): void {
    for (const { path, file, isWhole } of backupsIn(this.path)) {
      if (isWhole) continue;
      // Another bot may be writing its backup at this moment, so its unfinished file is removed only after an
      // hour untouched.
      const idleMs = Date.now() - (statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0);
      if (file === this.owner.file || idleMs > HOUR) rmSync(path, { force: true });
    }
    checkFolder(this.path, this.database);
    backUp(this.database, target);
  }

  #removeReplaced(backups: readonly Backup[], newest: string): string[] {
    const { covered, warnings } = compareBackups(backups, newest);
    for (const { path } of replacedAmong(covered)) if (path !== newest) rmSync(path, { force: true });
    return warnings;
  }
}
