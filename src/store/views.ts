/** Gives the SQL for "this win is void in that place". `row` is the alias of a row that has a `player`. */
const voided = (row: string, place: string, deal = `${row}.deal`): string =>
  `EXISTS (SELECT 1 FROM voids v WHERE v.player = ${row}.player AND v.place = ${place} AND v.deal = ${deal})`;

/**
 * Gives the SQL for "this player is removed from that place". The `+` makes SQLite look by place alone, so a
 * server that has removed nobody hashes no ids.
 */
const removed = (row: string, place: string): string =>
  `EXISTS (SELECT 1 FROM removals r WHERE r.place = ${place} AND +r.fingerprint = fingerprint(${row}.player))`;

/**
 * The order of standings, where a lower key is better. Clean wins come first, and then wins with an
 * advantage. Each group goes by fewest rewinds, and then by time in whole seconds, as it is shown. Other
 * games follow, by most cards joined. `daily_entries` stores a copy of the key, so changing it needs a
 * migration.
 */
const SORT_KEY = `iif(status = 'won', (taint IS NOT NULL) * 1e15 + rewinds * 1e9 + active_ms / 1000, 2e15 - joined)`;

/**
 * Makes a trigger that copies a daily's result into its entries, so that standings can be sorted without
 * reading the games. A late daily gets no end time there, so it never counts as finished, whatever the clock
 * says.
 */
const copyResult = (name: string, event: string): string => `
  CREATE TEMP TRIGGER IF NOT EXISTS "copy result ${name}" AFTER ${event} WHEN NEW.day IS NOT NULL BEGIN
    UPDATE daily_entries SET erased = taint IS 'erased', ended_at = iif(origin = 'late', NULL, g.ended_at), sort_key = ${SORT_KEY}
    FROM games g
    WHERE g.player = NEW.player AND g.day = NEW.day AND daily_entries.player = NEW.player AND daily_entries.day = NEW.day;
  END;`;

/**
 * The views that standings and lists of games are read from. They are made for each connection, so changing
 * one needs no migration. `ranks` has just enough to count and sort, and is the quicker. `results` adds the
 * rest of each game. Both leave out a second try that a player made after erasing their data.
 */
export const VIEWS = `
  ${copyResult('entered', 'INSERT ON main.daily_entries')}
  ${copyResult('begun', 'INSERT ON main.games')}
  ${copyResult('ended', 'UPDATE OF ended_at ON main.games')}

  CREATE TEMP VIEW IF NOT EXISTS attempts AS
    SELECT player, id AS game, deal, day, status, taint AS advantage, rewinds, joined, active_ms AS activeMs,
      acted_at AS actedAt, ended_at AS endedAt, ${SORT_KEY} AS sortKey
    FROM games WHERE taint IS NOT 'erased';

  CREATE TEMP VIEW IF NOT EXISTS daily_ranks AS
    SELECT place, day AS daily, '' AS challenge, ended_at IS NULL AS late, player, ended_at AS endedAt, sort_key AS sortKey
    FROM daily_entries e
    WHERE NOT erased AND NOT removed
      AND NOT ${voided('e', 'e.place', '(SELECT deal FROM games WHERE player = e.player AND day = e.day)')};

  CREATE TEMP VIEW IF NOT EXISTS daily_results AS
    SELECT e.place, e.daily, e.challenge, e.place AS via, e.late, e.endedAt AS finishedAt, g.*
    FROM daily_ranks e CROSS JOIN attempts g ON g.player = e.player AND g.day = e.daily;

  CREATE TEMP VIEW IF NOT EXISTS challenge_results AS
    SELECT c.place, 0 AS daily, e.challenge, e.via, e.late, e.finished_at AS finishedAt, g.*
    FROM challenge_entries e JOIN challenges c ON c.id = e.challenge JOIN attempts g USING (player, game)
    WHERE NOT ${voided('g', 'c.place')} AND NOT ${removed('g', 'c.place')};

  CREATE TEMP VIEW IF NOT EXISTS ranks AS
    SELECT * FROM daily_ranks
    UNION ALL SELECT place, daily, challenge, late, player, endedAt, sortKey FROM challenge_results;

  CREATE TEMP VIEW IF NOT EXISTS results AS SELECT * FROM daily_results UNION ALL SELECT * FROM challenge_results;

  -- A late daily may have no day stored. Day 0 makes it count as a past day whatever today is.
  CREATE TEMP VIEW IF NOT EXISTS unfinished_dailies AS
    SELECT rowid AS game, player, acted_at, iif(origin = 'late', 0, day) AS day
    FROM games INDEXED BY games_open WHERE status = 'open' AND touched`;
