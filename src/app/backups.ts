// The backups that the bot makes by itself, in BACKUP_FOLDER.

import { execFile } from 'node:child_process';
import { hash } from 'node:crypto';
import { existsSync, readdirSync, rmSync, statSync } from 'node:fs';
import { extname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { backUp } from '../store/backup.ts';
import { freeBytes, megabytes } from '../store/faults.ts';
import type { Clock } from '../support/clock.ts';
import { DAY } from '../support/clock.ts';
import { SetupError } from '../support/setup-error.ts';

const KEPT = 7;
/** A backup leaves at least this much of its disk free. */
const SPARE_BYTES = 100e6;
/** `scorpion-2030-05-15T120000Z-3f9a1c0e.db`, which has a further ending until it is whole. */
const NAME = /^scorpion-(\d{4}-\d\d-\d\dT\d{6}Z)-([0-9a-f]{8})\.db(\.\d+\.partial)?$/;
const MAIN = fileURLToPath(new URL(`../main${extname(import.meta.url)}`, import.meta.url));

export interface Backup {
  readonly path: string;
  readonly madeAt: number;
  readonly isWhole: boolean;
}

export class Backups {
  readonly #folder: string;
  readonly #database: string;
  readonly #clock: Clock;

  constructor(folder: string, database: string, clock: Clock) {
    this.#folder = resolve(folder);
    this.#database = resolve(database);
    this.#clock = clock;
  }

  /** The newest first. A host's own files, and those of another bot, lack the right signature and are never listed. */
  list(): Backup[] {
    const names = existsSync(this.#folder) ? readdirSync(this.#folder) : [];
    return names
      .sort()
      .reverse()
      .flatMap((name) => {
        const [, time = '', signature, partial] = NAME.exec(name) ?? [];
        if (signature !== this.#sign(time)) return [];
        const madeAt = Date.parse(time.replace(/T(..)(..)/, 'T$1:$2:'));
        return { path: join(this.#folder, name), madeAt, isWhole: !partial };
      });
  }

  /** This holds up the whole process, as it may before a migration. */
  makeNow(): string {
    const target = this.#prepare();
    backUp(this.#database, target);
    this.#prune(target);
    return target;
  }

  /** Gives the new file, if the day had none yet. Another process writes it, at the lowest priority. */
  async makeDaily(): Promise<string | undefined> {
    const today = Math.floor(this.#clock() / DAY);
    if (this.list().some(({ madeAt, isWhole }) => isWhole && Math.floor(madeAt / DAY) === today))
      return undefined;
    const target = this.#prepare();
    const env = { ...process.env, DATABASE_PATH: this.#database };
    await promisify(execFile)(process.execPath, [...process.execArgv, MAIN, 'backup', target], { env });
    this.#prune(target);
    return target;
  }

  /** Gives the next backup's path, if there is room for it. */
  #prepare(): string {
    for (const { path, isWhole } of this.list()) if (!isWhole) rmSync(path);
    const size = (path: string): number => statSync(path, { throwIfNoEntry: false })?.size ?? 0;
    const needed = size(this.#database) + size(`${this.#database}-wal`) + SPARE_BYTES;
    if (freeBytes(this.#folder) < needed) {
      throw new SetupError(
        `No backup was made, since it needs ${megabytes(needed)} MB free in ${this.#folder}. Free some space, or change BACKUP_FOLDER.`,
      );
    }
    const time = new Date(this.#clock()).toISOString().replace(/:|\.\d+/g, '');
    return join(this.#folder, `scorpion-${time}-${this.#sign(time)}.db`);
  }

  /** The new one stays even if a wrong clock has made it look the oldest. */
  #prune(newest: string): void {
    const others = this.list().filter(({ path }) => path !== newest);
    for (const { path } of others.slice(KEPT - 1)) rmSync(path);
  }

  #sign(time: string): string {
    return hash('sha256', `${this.#database} ${time}`).slice(0, 8);
  }
}
