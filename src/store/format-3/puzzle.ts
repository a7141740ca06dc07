export const puzzle = `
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
`;
