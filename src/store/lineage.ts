// Finds out how a database and a backup are related. It reads only tables that every format has.
import { createHmac } from 'node:crypto';
import type { Database } from 'better-sqlite3';
import { useLittleMemory } from './inspect.ts';

/**
 * Gives an id that is the same for a database and every copy of it. It is a hash of the salt, which must
 * itself stay secret because the dailies are drawn from it.
 */
export function identityOf(db: Database): string {
  const salt = String(db.prepare('SELECT value FROM salt').pluck().get());
  return createHmac('sha256', salt).update('identity').digest('hex').slice(0, 12);
}

export interface Lineage {
  readonly games: number;
  /** When the first game was started, or null if there is none. */
  readonly since: number | null;
}

const HISTORY = 'SELECT count(*) AS games, (SELECT started_at FROM games ORDER BY rowid) AS since FROM games';

export const lineageOf = (db: Database): Lineage => db.prepare(HISTORY).get() as Lineage;

/**
 * This gives a row for each player who has a game that is only in the backup. The row is 1 if the database
 * still has another of their games from the backup.
 */
const AFFECTED_PLAYERS = `
  SELECT EXISTS (SELECT 1 FROM backup.games old JOIN main.games USING (id) WHERE old.player = affected.player)
  FROM (
    SELECT DISTINCT player FROM backup.games
    WHERE id IN (SELECT id FROM backup.games EXCEPT SELECT id FROM main.games ORDER BY id)
  ) affected`;

/**
 * Says whether the backup has games that the database has lost. Games that a player erased are not lost, and
 * must leave the backups too. An erasure takes all of a player's games, and few players ask for one. So games
 * count as lost if a player has only some of theirs left, or if most players have none left.
 */
export function holdsLostGames(db: Database, backup: string): boolean {
  db.prepare('ATTACH ? AS backup').run(backup);
  try {
    useLittleMemory(db, 'main');
    useLittleMemory(db, 'backup');
    const hasSomeLeft = db.prepare(AFFECTED_PLAYERS).pluck().all();
    if (hasSomeLeft.includes(1)) return true;
    const players = Number(db.prepare('SELECT count(DISTINCT player) FROM backup.games').pluck().get());
    return hasSomeLeft.length > Math.max(1, players / 2);
  } finally {
    db.exec('DETACH backup');
  }
}
