import { existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import { messageOf, SetupError } from '../support/setup-error.ts';
import { isBusy, isDamaged } from './faults.ts';
import { findDamage, inspect, useLittleMemory } from './inspect.ts';

/** A backup has this name until it is whole, so that half a backup is never taken for one. */
export const partialOf = (target: string): string => `${target}.${process.pid}.partial`;

/** Writes one consistent snapshot, while the bot goes on writing. It never migrates the source. */
export function backUp(source: string, target: string): void {
  inspect(source, (db) => {
    if (/(^|[\\/])$/.test(target))
      throw new SetupError(`"${target}" names no file. Add a name, such as monday.db.`);
    if (existsSync(target))
      throw new SetupError(`${target} exists already. Choose a new name for the backup.`);
    useLittleMemory(db);
    // A copy of a damaged file must not replace the last good backup.
    findDamage(db);

    const partial = partialOf(target);
    try {
      mkdirSync(dirname(target), { recursive: true });
      db.pragma('synchronous = FULL');
      // SQLite's backup API starts again at each write, so on a busy bot it might never end. VACUUM INTO does
      // not.
      db.prepare('VACUUM INTO ?').run(partial);
      renameSync(partial, target);
    } catch (error) {
      for (const leftover of [partial, `${partial}-journal`]) if (existsSync(leftover)) rmSync(leftover);
      if (isDamaged(error) || isBusy(error)) throw error;
      throw new SetupError(
        `Cannot write the backup ${target} (${messageOf(error)}). Choose a folder that has room and may be written to.`,
      );
    }
  });
}
