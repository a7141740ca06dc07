// How a database and a backup are related, read from tables that every format has.
import { createHmac } from 'node:crypto';
import type { Database } from 'better-sqlite3';
import { useLittleMemory } from './inspect.ts';

/** The same for a database and for every copy of it. The salt keeps dailies secret, so only a hash of it leaves. */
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

/** For each player with a game that is only in the backup, whether the database has another of their games. */
const AFFECTED_PLAYERS = `
  SELECT EXISTS (SELECT 1 FROM backup.games old JOIN main.games USING (id) WHERE old.player = affected.player)
  FROM (
    SELECT DISTINCT player FROM backup.games
    WHERE id IN (SELECT id FROM backup.games EXCEPT SELECT id FROM main.games ORDER BY id)
  ) affected`;

/**
 * Whether the backup has games that the database has lost. The bot deletes games only when a player erases their
 * data, and those must leave the backups too. Erasure takes all of a player's games, and few players ask for it.
 * So games count as lost if a player has only some of theirs left, or if most players have none left.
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
