export const board = `
  -- Private by the command's option, which New deal passes on. A setting that is off cannot have been the cause.
  ALTER TABLE games ADD COLUMN asked_private INTEGER NOT NULL DEFAULT 0;
  UPDATE games SET asked_private = 1
  WHERE private AND origin IN ('dealt', 'chosen', 'shuffled')
    AND player IN (SELECT id FROM players WHERE NOT private_games);
`;
