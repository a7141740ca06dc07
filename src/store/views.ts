/**
 * Filters that several queries share. They are made for each connection, so changing one needs no migration.
 *
 * `unvoided_games` has a game once for each place that knows its player, with their name there, but not for
 * a place whose admins have voided it.
 */
export const VIEWS = `
  CREATE TEMP VIEW IF NOT EXISTS unvoided_games AS
    SELECT n.place, n.name, g.player, g.id, g.day, g.status, g.taint AS advantage, g.rewinds, g.joined,
      g.active_ms AS activeMs, g.ended_at AS endedAt
    FROM games g JOIN names n USING (player)
    WHERE NOT EXISTS (
      SELECT 1 FROM voids v WHERE v.player = g.player AND v.place = n.place AND v.ended_at = g.ended_at
    )`;
