import { board } from './format-3/board.ts';
import { challenge } from './format-3/challenge.ts';
import { posts } from './format-3/posts.ts';
import { puzzle } from './format-3/puzzle.ts';
import { review } from './format-3/review.ts';
import { together } from './format-3/together.ts';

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
  `
  ALTER TABLE players ADD COLUMN compact   INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE players ADD COLUMN auto_play INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE players ADD COLUMN deck_tip  INTEGER NOT NULL DEFAULT 0;
  CREATE INDEX names_by_place ON names (place, player);

  ALTER TABLE games ADD COLUMN entered INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE games ADD COLUMN fair    INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE games ADD COLUMN detours TEXT NOT NULL DEFAULT '';
  UPDATE games SET entered = 1 WHERE id IN (SELECT game FROM challenge_entries);
  DROP INDEX one_free_game;
  CREATE UNIQUE INDEX one_free_game ON games (player, place)
    WHERE status = 'open' AND NOT entered AND origin IN ('dealt', 'chosen', 'shuffled');
  DROP INDEX games_won;
  CREATE INDEX games_won ON games (place, player, ended_at, deal, origin, difficulty, taint, day)
    WHERE status = 'won';
  CREATE INDEX games_by_place ON games (place, started_at, player);

  ALTER TABLE dailies ADD COLUMN fair INTEGER NOT NULL DEFAULT 0;
  CREATE TABLE zones (day INTEGER PRIMARY KEY, zone TEXT NOT NULL) STRICT;

  ALTER TABLE challenges ADD COLUMN fair       INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE challenges ADD COLUMN chosen     INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE challenges ADD COLUMN created_at INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE challenges ADD COLUMN closes_at  INTEGER;
  ALTER TABLE challenges ADD COLUMN rematch_of TEXT;
  -- Format 1 kept no time, and a card was there by its latest entry's start or else by now.
  UPDATE challenges SET created_at = ifnull(
    (SELECT max(started_at) FROM challenge_entries JOIN games ON games.id = game WHERE challenge = challenges.id),
    unixepoch() * 1000
  );
  CREATE INDEX challenges_by_deal ON challenges (deal);

  CREATE TABLE spent_deals (
    deal        TEXT NOT NULL,
    fingerprint TEXT NOT NULL,
    day         INTEGER,
    PRIMARY KEY (deal, fingerprint)
  ) STRICT, WITHOUT ROWID;
  INSERT OR IGNORE INTO spent_deals SELECT deal, fingerprint, day FROM spent_dailies JOIN dailies USING (day);
  DROP TABLE spent_dailies;

  -- A player's games all end at different moments, and the indexes on them hold that and not their ids.
  CREATE TABLE voids (
    player   TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    place    TEXT NOT NULL,
    ended_at INTEGER NOT NULL,
    day      INTEGER,
    PRIMARY KEY (player, place, ended_at)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE season_starts (
    place      TEXT NOT NULL,
    started_at INTEGER NOT NULL,
    PRIMARY KEY (place, started_at)
  ) STRICT, WITHOUT ROWID;
  INSERT INTO season_starts SELECT place, started_at FROM seasons WHERE started_at > 0;

  ALTER TABLE scores RENAME TO old_scores;
  CREATE TABLE scores (
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    place  TEXT NOT NULL,
    season INTEGER NOT NULL,
    tally  TEXT NOT NULL,
    period TEXT NOT NULL,
    score  INTEGER NOT NULL,
    PRIMARY KEY (player, place, season, tally, period)
  ) STRICT, WITHOUT ROWID;
  INSERT INTO scores
    SELECT player, place, ifnull(started_at, 0), tally, period, score FROM old_scores LEFT JOIN seasons USING (place);
  DROP TABLE old_scores;
  DROP TABLE seasons;
  CREATE INDEX scores_in_order ON scores (place, season, tally, period, score DESC, player);

  -- Servers whose summaries are being counted again, and the last player done.
  CREATE TABLE recounts (place TEXT PRIMARY KEY, player TEXT NOT NULL) STRICT, WITHOUT ROWID;
  -- Format 1 kept no scores from before the present season.
  INSERT INTO recounts SELECT place, '' FROM season_starts;

  CREATE TABLE homes (
    place        TEXT PRIMARY KEY,
    channel      TEXT,
    ping         TEXT,
    champion     TEXT,
    quiet        INTEGER NOT NULL,
    active_day   INTEGER NOT NULL,
    crowned_week INTEGER
  ) STRICT, WITHOUT ROWID;
  CREATE TABLE troubles (
    place   TEXT NOT NULL,
    part    TEXT NOT NULL,
    trouble TEXT NOT NULL,
    told    INTEGER NOT NULL,
    PRIMARY KEY (place, part)
  ) STRICT, WITHOUT ROWID;
  -- No foreign key: the role of an erased player has still to be taken back.
  CREATE TABLE champions (
    place  TEXT NOT NULL,
    role   TEXT NOT NULL,
    player TEXT NOT NULL,
    given  INTEGER NOT NULL,
    PRIMARY KEY (place, role, player)
  ) STRICT, WITHOUT ROWID;
  CREATE TABLE outbox (
    kind     TEXT NOT NULL,
    place    TEXT NOT NULL,
    subject  TEXT NOT NULL,
    channel  TEXT NOT NULL,
    message  TEXT,
    due_at   INTEGER,
    tried_at INTEGER,
    failures INTEGER NOT NULL DEFAULT 0,
    changed  INTEGER NOT NULL DEFAULT 0,
    refused  INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (kind, place, subject)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX outbox_due ON outbox (due_at) WHERE due_at IS NOT NULL;

  CREATE TABLE stock (deal TEXT PRIMARY KEY, difficulty TEXT NOT NULL) STRICT;
  -- A row with no version waits for the solver.
  CREATE TABLE analyses (
    game     TEXT NOT NULL PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    version  INTEGER,
    skill    INTEGER,
    analysis TEXT
  ) STRICT;
  CREATE INDEX analyses_due ON analyses (version) WHERE version IS NULL;
  `,
  ['ALTER TABLE players ADD COLUMN language TEXT;', board, challenge, review, puzzle, together, posts].join(
    '',
  ),
];
