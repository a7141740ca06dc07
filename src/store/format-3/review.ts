export const review = `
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
`;
