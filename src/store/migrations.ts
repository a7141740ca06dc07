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
  `
  ALTER TABLE players ADD COLUMN language TEXT;

  -- Private by the command's option, which New deal passes on. A setting that is off cannot have been the cause.
  ALTER TABLE games ADD COLUMN asked_private INTEGER NOT NULL DEFAULT 0;
  UPDATE games SET asked_private = 1
  WHERE private AND origin IN ('dealt', 'chosen', 'shuffled')
    AND player IN (SELECT id FROM players WHERE NOT private_games);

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

  -- Analyses are now kept compressed. Those of format 2 keep their skill, and are made again when asked for.
  ALTER TABLE analyses RENAME TO old_analyses;
  CREATE TABLE analyses (
    game    TEXT NOT NULL PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    -- The game is a win or a loss in stats. Any other has a row only because someone reviewed it.
    counted INTEGER NOT NULL,
    -- Null while the game waits for the solver.
    version INTEGER,
    skill   INTEGER,
    packed  BLOB
  ) STRICT;
  INSERT INTO analyses (game, counted, version, skill)
    SELECT game, origin != 'practice' AND touched AND (status = 'won' OR verdict = 'winnable'), version, skill
    FROM old_analyses JOIN games ON id = game ORDER BY old_analyses.rowid;
  DROP TABLE old_analyses;
  CREATE INDEX analyses_due ON analyses (version) WHERE version IS NULL;

  CREATE INDEX dailies_by_deal ON dailies (deal);

  CREATE TABLE puzzle_attempts (
    player   TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    number   TEXT NOT NULL,
    revision INTEGER NOT NULL,
    moves    TEXT NOT NULL,
    -- Decided by the first losing move or the first solve. Null until then.
    result   TEXT CHECK (result IN ('clean', 'missed')),
    PRIMARY KEY (player, number)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE puzzle_progress (
    player     TEXT NOT NULL PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    level      INTEGER NOT NULL,
    trend      INTEGER NOT NULL,
    run        INTEGER NOT NULL,
    best_run   INTEGER NOT NULL,
    unfinished TEXT
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE shared_boards (
    id            TEXT NOT NULL PRIMARY KEY,
    place         TEXT NOT NULL,
    channel       TEXT NOT NULL,
    locale        TEXT,
    deal          TEXT NOT NULL,
    difficulty    TEXT,
    verdict       TEXT NOT NULL,
    fair          INTEGER NOT NULL,
    shuffled      INTEGER NOT NULL,
    status        TEXT NOT NULL CHECK (status IN ('open', 'won', 'given-up')),
    revision      INTEGER NOT NULL,
    actor         INTEGER NOT NULL,
    acted_at      INTEGER NOT NULL,
    taken_back    INTEGER NOT NULL,
    cursor_before INTEGER NOT NULL,
    cursor        INTEGER NOT NULL,
    opening       TEXT NOT NULL,
    moves         TEXT NOT NULL,
    movers        TEXT NOT NULL,
    detours       TEXT NOT NULL,
    analysis      BLOB
  ) STRICT;
  CREATE UNIQUE INDEX one_shared_board ON shared_boards (channel) WHERE status = 'open';

  -- A board names its players by seat alone, so that erasing one empties the seat and leaves the moves.
  CREATE TABLE shared_seats (
    board  TEXT NOT NULL REFERENCES shared_boards,
    seat   INTEGER NOT NULL,
    player TEXT REFERENCES players ON DELETE SET NULL,
    PRIMARY KEY (board, seat)
  ) STRICT, WITHOUT ROWID;
  CREATE UNIQUE INDEX shared_seats_by_player ON shared_seats (player, board);

  ALTER TABLE outbox RENAME TO old_outbox;
  CREATE TABLE outbox (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    kind       TEXT NOT NULL,
    place      TEXT NOT NULL,
    subject    TEXT NOT NULL,
    player     TEXT REFERENCES players ON DELETE CASCADE,
    channel    TEXT NOT NULL,
    message    TEXT UNIQUE,
    -- Of what the message was last given to say.
    digest     TEXT,
    -- It may have been posted, though its message is not known.
    maybe_sent INTEGER NOT NULL DEFAULT 0,
    posted_at  INTEGER,
    -- It is looked at then, and after any change once it has rested.
    due_at     INTEGER,
    changed    INTEGER NOT NULL DEFAULT 0,
    rest_until INTEGER NOT NULL DEFAULT 0,
    failures   INTEGER NOT NULL DEFAULT 0,
    refused    INTEGER NOT NULL DEFAULT 0
  ) STRICT;
  INSERT OR IGNORE INTO outbox (kind, place, subject, channel, message, maybe_sent, due_at, refused)
    SELECT kind, place, subject, channel, message, tried_at IS NOT NULL,
      -- Each post is looked at once, to learn when its wording next turns.
      iif(kind = 'card', ifnull(due_at, (SELECT closes_at FROM challenges WHERE id = subject)), 0), refused
    FROM old_outbox WHERE message IS NOT NULL OR due_at IS NOT NULL OR refused OR kind = 'crown';
  DROP TABLE old_outbox;
  CREATE INDEX outbox_by_place ON outbox (place, kind, subject);
  CREATE INDEX outbox_by_subject ON outbox (subject, kind);
  CREATE INDEX outbox_by_player ON outbox (player) WHERE player IS NOT NULL;
  CREATE INDEX outbox_due ON outbox (due_at) WHERE due_at IS NOT NULL AND NOT refused;
  CREATE INDEX outbox_changed ON outbox (rest_until) WHERE changed AND NOT refused;

  ALTER TABLE homes ADD COLUMN hour     INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE homes ADD COLUMN language TEXT;
  -- These servers have had their posts in English so far.
  UPDATE homes SET language = 'en';
  CREATE TABLE locales (place TEXT PRIMARY KEY, locale TEXT NOT NULL) STRICT, WITHOUT ROWID;
  ALTER TABLE troubles ADD COLUMN channel TEXT;

  -- The bot has seen the tournament's closing time pass.
  ALTER TABLE challenges ADD COLUMN closed INTEGER NOT NULL DEFAULT 0;
  CREATE INDEX challenges_by_close ON challenges (closed, closes_at) WHERE closes_at IS NOT NULL;

  -- As JSON, or null for a day that had none. It names nobody.
  CREATE TABLE turning_points (
    place TEXT NOT NULL,
    day   INTEGER NOT NULL,
    point TEXT,
    PRIMARY KEY (place, day)
  ) STRICT;
  `,
  `
  -- When the bot stopped keeping the message true. Only an erasure wakes it, and stays owed until it is edited.
  ALTER TABLE outbox ADD COLUMN expired_at INTEGER;
  ALTER TABLE outbox ADD COLUMN erasing    INTEGER NOT NULL DEFAULT 0;

  -- Public by the command's option, whatever the player's setting says.
  ALTER TABLE games ADD COLUMN asked_public INTEGER NOT NULL DEFAULT 0;

  -- Null until the game is analysed again. Nothing reads skill, but dropping it would rewrite the table.
  ALTER TABLE analyses ADD COLUMN traps_met     INTEGER;
  ALTER TABLE analyses ADD COLUMN traps_avoided INTEGER;

  -- When a game had its first hint. One that ended before format 4 has no row.
  CREATE TABLE hints (
    game     TEXT NOT NULL PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    player   TEXT NOT NULL,
    taken_at INTEGER NOT NULL
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX hints_by_player ON hints (player, taken_at);
  INSERT INTO hints
    SELECT id, player, acted_at FROM games INDEXED BY games_open WHERE status = 'open' AND taint = 'hint';
  -- The deals that a player has seen in the review of a board that was not their own.
  CREATE TABLE reviewed_deals (
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    deal   TEXT NOT NULL,
    PRIMARY KEY (player, deal)
  ) STRICT, WITHOUT ROWID;
  -- Format 3 put a daily on no week's board if a season began in its grace.
  INSERT OR REPLACE INTO recounts SELECT DISTINCT place, '' FROM season_starts;
  ALTER TABLE voids ADD COLUMN untold INTEGER NOT NULL DEFAULT 0;
  -- The entry was still open when its tournament closed.
  ALTER TABLE challenge_entries ADD COLUMN late INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE puzzle_attempts ADD COLUMN place     TEXT;
  ALTER TABLE puzzle_attempts ADD COLUMN played_at INTEGER;
  CREATE INDEX puzzle_attempts_by_place ON puzzle_attempts (place, played_at) WHERE place IS NOT NULL;
  -- The day that the bot last saw begin. A clock that shows an earlier one has gone back.
  CREATE TABLE turned (day INTEGER NOT NULL) STRICT;
  INSERT INTO turned VALUES (0);
  -- The channels with a post of the bot's that are threads.
  CREATE TABLE threads (channel TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;

  -- Both are null until the player is next seen there. An avatar is a path on Discord's CDN.
  ALTER TABLE names ADD COLUMN username TEXT;
  ALTER TABLE names ADD COLUMN avatar   TEXT;
  DROP TABLE turning_points;

  -- The rating takes the place of the level. rated counts the puzzles that have moved it.
  ALTER TABLE puzzle_progress ADD COLUMN rating INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE puzzle_progress ADD COLUMN rated  INTEGER NOT NULL DEFAULT 0;
  UPDATE puzzle_progress SET rating = CASE level WHEN 1 THEN 900 WHEN 2 THEN 1050 WHEN 3 THEN 1250 WHEN 4 THEN 1450 ELSE 1650 END;
  -- Null for a puzzle that was opened by its number. Otherwise the bot picked it, near the rating or at a chosen level.
  ALTER TABLE puzzle_attempts ADD COLUMN picked    TEXT CHECK (picked IN ('rating', 'level'));
  -- Rises with each puzzle that the player opens. waiting lasts until it is solved or skipped.
  ALTER TABLE puzzle_attempts ADD COLUMN opened    INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE puzzle_attempts ADD COLUMN waiting   INTEGER NOT NULL DEFAULT 0;
  UPDATE puzzle_attempts SET waiting = 1 WHERE (player, number) IN (SELECT player, unfinished FROM puzzle_progress);
  ALTER TABLE puzzle_progress DROP COLUMN level;
  ALTER TABLE puzzle_progress DROP COLUMN trend;
  ALTER TABLE puzzle_progress DROP COLUMN unfinished;

  -- A day's five puzzle numbers, with spaces between them.
  CREATE TABLE puzzle_days (day INTEGER PRIMARY KEY, numbers TEXT NOT NULL) STRICT;
  CREATE TABLE puzzle_runs (
    player    TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    day       INTEGER NOT NULL,
    revision  INTEGER NOT NULL,
    -- A 1 for each puzzle that was solved, and a 0 for each that was missed.
    marks     TEXT NOT NULL,
    moves     TEXT NOT NULL,
    active_ms INTEGER NOT NULL,
    -- Null while a miss is on show, when the clock stands.
    acted_at  INTEGER,
    ended_at  INTEGER,
    -- The player had begun that day's five before they erased their data.
    erased    INTEGER NOT NULL,
    PRIMARY KEY (player, day)
  ) STRICT, WITHOUT ROWID;
  CREATE TABLE puzzle_run_entries (
    place  TEXT NOT NULL,
    day    INTEGER NOT NULL,
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    PRIMARY KEY (place, day, player)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX puzzle_run_entries_by_player ON puzzle_run_entries (player, day);
  `,
  `
  DROP INDEX games_won;
  DROP INDEX games_ended;

  -- A late daily has one origin, however it was reached. One that stands in a challenge keeps its rank there.
  UPDATE games SET origin = 'late', taint = iif(taint = 'late', iif(entered, 'repeat', NULL), taint)
  WHERE taint = 'late' OR (origin = 'chosen' AND NOT entered AND deal IN (SELECT deal FROM dailies));

  CREATE INDEX games_by_end
    ON games (player, ended_at, place, origin, difficulty, verdict, status, taint, touched, active_ms, rewinds, deal, day)
    WHERE ended_at IS NOT NULL;

  -- A copy of each daily's result, which spares a crowded daily the reading of every game. views.ts keeps it.
  ALTER TABLE daily_entries ADD COLUMN erased   INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE daily_entries ADD COLUMN ended_at INTEGER;
  ALTER TABLE daily_entries ADD COLUMN sort_key REAL;
  UPDATE daily_entries SET
    erased = taint IS 'erased',
    ended_at = iif(origin = 'late', NULL, g.ended_at),
    sort_key = iif(status = 'won', (taint IS NOT NULL) * 1e15 + rewinds * 1e9 + active_ms / 1000, 2e15 - joined)
  FROM games g WHERE g.player = daily_entries.player AND g.day = daily_entries.day;

  -- Points now come from stars.
  INSERT OR REPLACE INTO recounts SELECT DISTINCT place, '' FROM names WHERE place != 'dm';

  -- The days that the bot has seen close. open_day was the first open one when it last looked.
  CREATE TABLE closed_days (day INTEGER PRIMARY KEY) STRICT;
  INSERT INTO closed_days
    SELECT day FROM (SELECT day FROM dailies UNION SELECT day FROM puzzle_days) WHERE day < (SELECT day - 1 FROM turned);
  ALTER TABLE turned ADD COLUMN open_day INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE homes DROP COLUMN crowned_week;

  -- Stats need the traps of each player's latest 20 clean games, which analyses before format 4 did not count.
  UPDATE analyses SET version = NULL WHERE game IN (
    SELECT game FROM (
      SELECT game, row_number() OVER (PARTITION BY player ORDER BY ended_at DESC) AS age
      FROM analyses JOIN games ON id = game WHERE counted AND traps_met IS NULL AND taint IS NULL
    ) WHERE age <= 20
  );

  -- Entries before format 3 do not say whether their player is removed.
  UPDATE daily_entries SET removed = EXISTS (
    SELECT 1 FROM removals r WHERE r.place = daily_entries.place AND +r.fingerprint = fingerprint(player)
  ) WHERE removed IS NULL;

  -- A live post is one that the bot can edit.
  ALTER TABLE challenges ADD COLUMN post TEXT CHECK (post IN ('live', 'fixed'));
  UPDATE challenges SET post = 'fixed';
  UPDATE challenges SET post = 'live', channel = o.channel
  FROM (SELECT subject, channel, max(id) FROM outbox WHERE kind IN ('card', 'podium') GROUP BY subject) o
  WHERE o.subject = challenges.id;
  -- When the entry became a result. It stays null for one that missed the close.
  ALTER TABLE challenge_entries ADD COLUMN finished_at INTEGER;
  UPDATE challenge_entries SET finished_at = ended_at FROM games g, challenges c
  WHERE g.id = game AND c.id = challenge AND NOT late AND ended_at < ifnull(closes_at, 1e15);
  CREATE INDEX challenge_entries_by_finish ON challenge_entries (finished_at);

  -- An announcement is a row with an event. Its player, if it has one, is the one who is to hear it in private.
  ALTER TABLE outbox ADD COLUMN event TEXT;
  CREATE UNIQUE INDEX outbox_events ON outbox (kind, subject, place, event, ifnull(player, '')) WHERE event IS NOT NULL;
  CREATE INDEX outbox_to_claim ON outbox (channel) WHERE event IS NOT NULL AND refused AND message IS NULL;
  -- A podium used to wait in the outbox for its close, and a duel had one after its result.
  CREATE TEMP TABLE decided AS
    SELECT id FROM challenges WHERE named AND (SELECT count(finished_at) FROM challenge_entries WHERE challenge = id) = 2;
  DELETE FROM outbox WHERE kind = 'podium' AND message IS NULL
    AND subject IN (SELECT id FROM challenges WHERE NOT closed UNION SELECT id FROM decided);
  UPDATE outbox SET kind = 'result'
  WHERE kind = 'podium' AND message IS NULL AND subject IN (SELECT id FROM challenges WHERE named);
  UPDATE challenges SET closed = 1 WHERE closes_at IS NOT NULL AND id IN decided;
  DROP TABLE decided;
  UPDATE OR IGNORE outbox SET event = '' WHERE kind IN ('podium', 'result', 'season');
  UPDATE OR IGNORE outbox
  SET event = (SELECT game FROM challenge_entries e WHERE challenge = subject AND e.player = outbox.player), player = NULL
  WHERE kind = 'finish';
  DELETE FROM outbox WHERE kind IN ('result', 'finish') AND event IS NULL AND message IS NULL;

  INSERT OR IGNORE INTO outbox (kind, place, subject, channel, player, refused, event)
    SELECT 'challenge', place, challenge, '', player, 1, iif(rival = player, 'close', ifnull((
      SELECT game FROM challenge_entries e WHERE e.challenge = n.challenge AND e.player = rival AND finished_at IS NOT NULL
    ), 'rematch'))
    FROM challenge_news n JOIN challenges ON id = challenge ORDER BY created_at;
  DROP TABLE challenge_news;
  INSERT OR IGNORE INTO outbox (kind, place, subject, channel, player, refused, event)
    SELECT 'ruling', v.place, '', '', player, 1, id FROM voids v JOIN games USING (player, ended_at) WHERE untold;
  ALTER TABLE voids DROP COLUMN untold;

  -- Everyone whom a post has named. For the posts that stand already, it is everyone whom they could have named.
  CREATE TABLE named (
    post   INTEGER NOT NULL REFERENCES outbox ON DELETE CASCADE,
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    PRIMARY KEY (post, player)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX named_by_player ON named (player);
  INSERT INTO named
    SELECT o.id, player FROM (SELECT id, place FROM outbox WHERE kind = 'season') o JOIN names USING (place)
    UNION
    SELECT o.id, party FROM outbox o JOIN (
      SELECT challenge, player AS party FROM challenge_entries
      UNION ALL SELECT id, challenger FROM challenges UNION ALL SELECT id, friend FROM challenges
    ) ON challenge = subject
    WHERE kind IN ('card', 'podium', 'result') AND message IS NOT NULL AND party IS NOT NULL;

  -- The message on which a shared board was last changed. A tap on any other is a tap on an old copy.
  ALTER TABLE shared_boards ADD COLUMN acted_on TEXT;
  `,
];
