export const posts = `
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
`;
