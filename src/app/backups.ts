// The bot makes a backup by itself each day, and logs how it went.

import type { Clock } from '../support/clock.ts';
import type { Logger } from '../support/logger.ts';
import { BackupFolder } from './backup-folder.ts';
import { backUpInThread } from './backup-thread.ts';
import { warningOfLoss } from './lost-database.ts';

export class Backups {
  /** The folder is not opened until the first backup, so that a bad one cannot keep the bot from starting. */
  readonly #openFolder: () => BackupFolder;
  readonly #clock: Clock;
  readonly #log: Logger;
  #folder: BackupFolder | undefined;
  #underWay: Promise<unknown> = Promise.resolve();

  constructor(folder: string, database: string, clock: Clock, log: Logger) {
    this.#openFolder = () => new BackupFolder(folder, database);
    this.#clock = clock;
    this.#log = log;
  }

  /** Makes the day's backup, unless that has been done. A lost database is reported at each start and each day. */
  async makeDaily(): Promise<void> {
    const isFirst = !this.#folder;
    this.#folder ??= this.#openFolder();
    const { path, database } = this.#folder;
    const target = this.#folder.nextDaily(this.#clock());
    const loss = (isFirst || target) && warningOfLoss(path, this.#folder);
    if (loss) this.#log.warn({}, loss);
    if (!target) return;
    const writing = backUpInThread({ source: database, target, isDaily: true });
    this.#underWay = Promise.allSettled([writing]);
    const warnings = await writing;
    this.#log.info({ file: target }, 'Backed up the database');
    for (const warning of warnings) this.#log.warn({}, warning);
  }

  /** Resolves when no backup is being written. SQLite's copy cannot be interrupted, so a stop has to wait for it. */
  async idle(): Promise<void> {
    await this.#underWay;
  }
}
