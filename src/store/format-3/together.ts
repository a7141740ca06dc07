export const together = `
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
`;
