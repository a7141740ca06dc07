/**
 * A database's `user_version` counts the entries that it has had. Add to the end;
 * a released entry is never edited, since databases that have run it will not run it again.
 */
export const MIGRATIONS: readonly string[] = [
  `
  CREATE TABLE players (
    id            TEXT PRIMARY KEY,
    choice        TEXT NOT NULL DEFAULT 'easy',
    four_colour   INTEGER NOT NULL DEFAULT 0,
    high_contrast INTEGER NOT NULL DEFAULT 0,
    private_games INTEGER NOT NULL DEFAULT 0,
    text_board    INTEGER NOT NULL DEFAULT 0
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE names (
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    place  TEXT NOT NULL,
    name   TEXT NOT NULL,
    PRIMARY KEY (player, place)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE dailies (
    day        INTEGER PRIMARY KEY,
    deal       TEXT NOT NULL,
    difficulty TEXT NOT NULL
  ) STRICT;

  CREATE TABLE games (
    id         TEXT NOT NULL PRIMARY KEY,
    player     TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    place      TEXT NOT NULL,
    origin     TEXT NOT NULL,
    day        INTEGER REFERENCES dailies,
    private    INTEGER NOT NULL,
    deal       TEXT NOT NULL,
    difficulty TEXT,
    verdict    TEXT NOT NULL,
    status     TEXT NOT NULL CHECK (status IN ('open', 'won', 'given-up')),
    taint      TEXT,
    revision   INTEGER NOT NULL,
    touched    INTEGER NOT NULL,
    rewinds    INTEGER NOT NULL,
    undoing    INTEGER NOT NULL,
    joined     INTEGER NOT NULL,
    active_ms  INTEGER NOT NULL,
    started_at INTEGER NOT NULL,
    acted_at   INTEGER NOT NULL,
    ended_at   INTEGER,
    cursor     INTEGER NOT NULL,
    opening    TEXT NOT NULL,
    moves      TEXT NOT NULL,
    CHECK ((status = 'open') = (ended_at IS NULL))
  ) STRICT;
  CREATE INDEX games_by_deal ON games (player, deal);
  CREATE INDEX games_open ON games (player, place) WHERE status = 'open';
  CREATE INDEX games_won ON games (place, ended_at) WHERE status = 'won';
  CREATE INDEX games_ended
    ON games (player, ended_at, place, origin, difficulty, verdict, status, taint, touched, active_ms)
    WHERE ended_at IS NOT NULL;
  CREATE UNIQUE INDEX one_free_game ON games (player, place)
    WHERE status = 'open' AND origin IN ('dealt', 'chosen', 'shuffled');
  CREATE UNIQUE INDEX one_daily_game ON games (player, day) WHERE day IS NOT NULL;

  CREATE TABLE daily_entries (
    place  TEXT NOT NULL,
    day    INTEGER NOT NULL REFERENCES dailies,
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    PRIMARY KEY (place, day, player)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX daily_entries_by_player ON daily_entries (player);

  CREATE TABLE challenges (
    id         TEXT PRIMARY KEY,
    place      TEXT NOT NULL,
    deal       TEXT NOT NULL,
    difficulty TEXT,
    verdict    TEXT NOT NULL,
    challenger TEXT REFERENCES players ON DELETE SET NULL,
    friend     TEXT REFERENCES players ON DELETE SET NULL,
    named      INTEGER NOT NULL
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX challenges_by_challenger ON challenges (challenger);
  CREATE INDEX challenges_by_friend ON challenges (friend);

  CREATE TABLE challenge_entries (
    challenge TEXT NOT NULL REFERENCES challenges,
    player    TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    game      TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    PRIMARY KEY (challenge, player)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX challenge_entries_by_player ON challenge_entries (player);
  CREATE INDEX challenge_entries_by_game ON challenge_entries (game);

  CREATE TABLE seasons (
    place      TEXT PRIMARY KEY,
    started_at INTEGER NOT NULL
  ) STRICT, WITHOUT ROWID;

  -- These outlive an erased player, so they hold a salted hash of the id.
  CREATE TABLE salt (value TEXT NOT NULL) STRICT;
  INSERT INTO salt VALUES (hex(randomblob(16)));
  CREATE TABLE removals (
    place       TEXT NOT NULL,
    fingerprint TEXT NOT NULL,
    PRIMARY KEY (place, fingerprint)
  ) STRICT, WITHOUT ROWID;
  CREATE TABLE spent_dailies (
    day         INTEGER NOT NULL REFERENCES dailies,
    fingerprint TEXT NOT NULL,
    PRIMARY KEY (day, fingerprint)
  ) STRICT, WITHOUT ROWID;

  -- Summaries, which can be rebuilt from the games.
  CREATE TABLE scores (
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    place  TEXT NOT NULL,
    tally  TEXT NOT NULL,
    period TEXT NOT NULL,
    score  INTEGER NOT NULL,
    PRIMARY KEY (player, place, tally, period)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX scores_in_order ON scores (place, tally, period, score DESC, player);
  CREATE TABLE streaks (
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    day    INTEGER NOT NULL,
    length INTEGER NOT NULL,
    PRIMARY KEY (player, day)
  ) STRICT, WITHOUT ROWID;
  `,
];
