const voided = (place: string): string =>
  `EXISTS (SELECT 1 FROM voids v WHERE v.player = g.player AND v.place = ${place} AND v.deal = g.deal)`;

/** The plus keeps SQLite from hashing a player in a server that has removed nobody. */
const removed = (place: string): string =>
  `EXISTS (SELECT 1 FROM removals r WHERE r.place = ${place} AND +r.fingerprint = fingerprint(g.player))`;

/**
 * What standings and lists of games are read from. The views are made for each connection, so changing one needs no migration.
 *
 * `attempts` holds the order of standings in `sortKey`, the lowest first: wins, the clean ones ahead, by rewinds
 * and then by time in the whole seconds that are shown; then the rest, by cards joined. A second try after
 * erasing oneself stands nowhere.
 */
export const VIEWS = `
  CREATE TEMP VIEW IF NOT EXISTS attempts AS
    SELECT player, id AS game, deal, day, origin, status, taint AS advantage, rewinds, joined, active_ms AS activeMs,
      acted_at AS actedAt, ended_at AS endedAt,
      iif(status = 'won', (taint IS NOT NULL) * 1e15 + rewinds * 1e9 + active_ms / 1000, 2e15 - joined) AS sortKey
    FROM games WHERE taint IS NOT 'erased';

  CREATE TEMP VIEW IF NOT EXISTS daily_results AS
    SELECT e.place, e.day AS daily, '' AS challenge, e.place AS via, origin = 'late' AS late, g.*
    FROM daily_entries e CROSS JOIN attempts g USING (player, day)
    WHERE NOT ${voided('e.place')} AND NOT ifnull(e.removed, ${removed('e.place')});

  CREATE TEMP VIEW IF NOT EXISTS challenge_results AS
    SELECT c.place, 0 AS daily, e.challenge, e.via, e.late, g.*
    FROM challenge_entries e JOIN challenges c ON c.id = e.challenge JOIN attempts g USING (player, game)
    WHERE NOT ${voided('c.place')} AND NOT ${removed('c.place')};

  CREATE TEMP VIEW IF NOT EXISTS results AS SELECT * FROM daily_results UNION ALL SELECT * FROM challenge_results;

  -- A daily that was begun late has no day of its own, and counts as older than any.
  CREATE TEMP VIEW IF NOT EXISTS unfinished_dailies AS
    SELECT rowid AS game, player, acted_at, iif(origin = 'late', 0, day) AS day
    FROM games INDEXED BY games_open WHERE status = 'open' AND touched`;
