export const challenge = `
  ALTER TABLE challenges ADD COLUMN channel TEXT;
  -- Where the player entered from, if that was away from the challenge's post.
  ALTER TABLE challenge_entries ADD COLUMN via TEXT;
  -- What a rival did in a challenge out of the player's sight, until the player has been told.
  CREATE TABLE challenge_news (
    player    TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    challenge TEXT NOT NULL REFERENCES challenges,
    rival     TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    PRIMARY KEY (player, challenge, rival)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX challenge_news_by_rival ON challenge_news (rival);

  ALTER TABLE daily_entries ADD COLUMN entered_at INTEGER NOT NULL DEFAULT 0;
  -- A copy of what the removals say, which spares a crowded daily a hash for each row. Null in older rows.
  ALTER TABLE daily_entries ADD COLUMN removed INTEGER;
  CREATE TABLE uptime (day INTEGER PRIMARY KEY, was_up INTEGER NOT NULL) STRICT;

  ALTER TABLE voids ADD COLUMN deal TEXT NOT NULL DEFAULT '';
  UPDATE voids SET deal = ifnull((SELECT deal FROM games WHERE player = voids.player AND ended_at = voids.ended_at), '');
  -- Format 2 counted a replay of a voided deal.
  INSERT OR REPLACE INTO recounts SELECT DISTINCT place, '' FROM voids;
`;
