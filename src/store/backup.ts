import { existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import { messageOf, SetupError } from '../support/setup-error.ts';
import { isDamaged, isLocked } from './faults.ts';
import { findDamage, inspect } from './inspect.ts';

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
    }
  });
}
