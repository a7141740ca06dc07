import { existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import Sqlite from 'better-sqlite3';
import { messageOf, SetupError } from '../support/setup-error.ts';
import { requireDatabase } from './database.ts';

/** Writes one consistent snapshot, while the bot goes on writing. It never migrates the source. */
export function backUp(source: string, target: string): void {
  requireDatabase(source);
  if (existsSync(target)) throw new SetupError(`${target} exists already. Choose a new name for the backup.`);

  // Under another name until it is whole, so that half a backup is never taken for one.
  const partial = `${target}.${process.pid}.partial`;
  const db = new Sqlite(source, { readonly: true });
  try {
    mkdirSync(dirname(target), { recursive: true });
    db.pragma('synchronous = FULL');
    // The paged backup API starts again at each write, and so may never end on a busy bot.
    db.prepare('VACUUM INTO ?').run(partial);
    renameSync(partial, target);
  } catch (error) {
    if (existsSync(partial)) rmSync(partial);
    throw new SetupError(`Cannot write the backup ${target} (${messageOf(error)}).`);
  } finally {
    db.close();
  }
}
