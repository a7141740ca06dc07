import type { Database } from 'better-sqlite3';
import { Analyses } from './analyses.ts';
import { Announcements } from './announcements.ts';
import { Challenges } from './challenges.ts';
import { Closings } from './closings.ts';
import { Dailies } from './dailies.ts';
import { DayPosts } from './day-posts.ts';
import { Entries } from './entries.ts';
import { defineFingerprint } from './fingerprint.ts';
import { Fives } from './fives.ts';
import { Games } from './games.ts';
import { groupCommit } from './group-commit.ts';
import { Outbox } from './outbox.ts';
import { type Outdating, triggersFor } from './outdating.ts';
import { Players } from './players.ts';
import { Puzzles } from './puzzles.ts';
import { Results } from './results.ts';
import { Scores } from './scores.ts';
import { Servers } from './servers.ts';
import { SetUps } from './set-ups.ts';
import { SharedBoards } from './shared-boards.ts';
import { createSql, type Sql, type Writable } from './sql.ts';
import { Stock } from './stock.ts';
import { VIEWS } from './views.ts';

const tablesOf = (sql: Sql) => ({
  games: new Games(sql),
  results: new Results(sql),
  players: new Players(sql),
  challenges: new Challenges(sql),
  dailies: new Dailies(sql),
  scores: new Scores(sql),
  servers: new Servers(sql),
  setUps: new SetUps(sql),
  outbox: new Outbox(sql),
  announcements: new Announcements(sql),
  entries: new Entries(sql),
  dayPosts: new DayPosts(sql),
  closings: new Closings(sql),
  stock: new Stock(sql),
  analyses: new Analyses(sql),
  puzzles: new Puzzles(sql),
  fives: new Fives(sql),
  sharedBoards: new SharedBoards(sql),
});

type AllTables = Readonly<ReturnType<typeof tablesOf>>;

/** The store as `write` hands it out. Rows can be changed only through this. */
export type WritableStore = Store & { readonly [Name in keyof AllTables]: Writable<AllTables[Name]> };

export interface Store extends AllTables {
  /** Runs the work as one transaction, so all of it is done or none. It is on the disk when this resolves. */
  write<T>(work: (store: WritableStore) => T): Promise<T>;
  /**
   * Sets up the triggers that mark posts of these kinds when a write on this connection puts them out of
   * date.
   */
  watch(kinds: Readonly<Record<string, Outdating>>): void;
  /**
   * Empties the write-ahead log, which holds old copies of erased rows. It returns false if another reader
   * still needs the log.
   */
  scrub(): boolean;
  /** Scrubs again if the last scrub failed, or if there has been none since the bot started. */
  finishScrub(): void;
}

export function createStore(db: Database): Store {
  const sql = createSql(db);
  defineFingerprint(db);
  db.exec(VIEWS);
  // SQLite's own wait for a lock would stop the whole bot, so group-commit.ts waits on a timer instead.
  db.pragma('busy_timeout = 0');

  // The bot may have stopped between an erasure and its scrub, so each start counts as unscrubbed.
  let isScrubbed = false;
  const scrub = (): boolean => {
    isScrubbed = false;
    isScrubbed = db.pragma('wal_checkpoint(TRUNCATE)', { simple: true }) === 0;
    return isScrubbed;
  };

  const commit = groupCommit(db);
  const store: Store = {
    ...tablesOf(sql),
    write: (work) => commit(() => work(store as WritableStore)),
    watch: (kinds) => void db.exec(triggersFor(kinds)),
    scrub,
    finishScrub: () => void (isScrubbed || scrub()),
  };
  return store;
}
