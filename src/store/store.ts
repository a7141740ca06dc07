import { hash } from 'node:crypto';
import type { Database } from 'better-sqlite3';
import { Challenges } from './challenges.ts';
import { Dailies } from './dailies.ts';
import { Games } from './games.ts';
import { groupCommit } from './group-commit.ts';
import { Players } from './players.ts';
import { Scores } from './scores.ts';
import { Servers } from './servers.ts';
import { createSql } from './sql.ts';

export interface Store {
  readonly games: Games;
  readonly players: Players;
  readonly challenges: Challenges;
  readonly dailies: Dailies;
  readonly scores: Scores;
  readonly servers: Servers;
  /** All of the work is on disk when this returns, or none of it if it throws. */
  transaction<T>(work: () => T): T;
  /** The same, but sharing its commit with others that are due at that moment. */
  grouped<T>(work: () => T): Promise<T>;
  /** Empties the write-ahead log, which still holds old copies of erased rows. */
  scrub(): void;
}

export function createStore(db: Database): Store {
  const sql = createSql(db);
  const salt = sql.value<string>`SELECT value FROM salt`;
  db.function('fingerprint', { deterministic: true }, (player) => hash('sha256', `${salt}:${player}`));
  const transaction = db.transaction((work: () => unknown) => work());

  return {
    games: new Games(sql),
    players: new Players(sql),
    challenges: new Challenges(sql),
    dailies: new Dailies(sql),
    scores: new Scores(sql),
    servers: new Servers(sql),
    transaction: <T>(work: () => T) => transaction.immediate(work) as T,
    grouped: groupCommit(db),
    scrub: () => void db.pragma('wal_checkpoint(TRUNCATE)'),
  };
}
