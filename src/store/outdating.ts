// Which of the bot's messages a changed row can outdate. Triggers mark them, so no code that writes need remember to.
// Marking too many is cheap: a marked message is worded again, and edited only if it now reads differently.

/** Each of these is a condition on the outbox. `ROW` is the row that changed. */
const days = (place: string, from = '0'): string =>
  `kind = 'day' AND place = ${place} AND subject >= CAST(${from} AS TEXT)`;
const CROWN = `kind = 'crown' AND place = ROW.place`;
const SEASONS = `kind = 'season' AND place = ROW.place`;
const challenges = (ids: string): string => `subject IN (${ids}) AND kind IN ('card', 'podium')`;

/** A day's results show in its own post, in the next, and in the streak of every later one. */
const DAYS_OF_PLAYER = `kind = 'day' AND subject >= CAST(ROW.day AS TEXT)
  AND place IN (SELECT place FROM daily_entries WHERE player = ROW.player AND day = ROW.day)`;

const CHALLENGES_OF_PLAYER = challenges(`
  SELECT challenge FROM challenge_entries WHERE player = ROW.player
  UNION ALL SELECT id FROM challenges WHERE challenger = ROW.player OR friend = ROW.player`);

/** A place's own challenges, and those of the places that they were entered from, which share a head-to-head. */
const NEAR_PLACE = `
  SELECT id FROM challenges WHERE place = ROW.place OR place IN (
    SELECT via FROM challenge_entries JOIN challenges c ON c.id = challenge WHERE c.place = ROW.place
  )`;

interface Watch {
  /** Inserts, updates and deletes, unless this names one of them. */
  readonly on?: string;
  readonly when?: string;
  readonly outdates: readonly string[];
}

/** Every table that a message is worded from. A test fails if a wording reads any other. */
export const WATCHES: Readonly<Record<string, readonly Watch[]>> = {
  games: [
    {
      when: 'ROW.entered',
      outdates: [challenges('SELECT challenge FROM challenge_entries WHERE game = ROW.id')],
    },
    // A duel's result is part of the head-to-head on later ones.
    { when: `ROW.entered AND ROW.status != 'open'`, outdates: [CHALLENGES_OF_PLAYER] },
    { when: `ROW.day IS NOT NULL AND ROW.status != 'open'`, outdates: [DAYS_OF_PLAYER] },
  ],
  daily_entries: [{ outdates: [days('ROW.place', 'ROW.day')] }],
  streaks: [{ outdates: [DAYS_OF_PLAYER] }],
  uptime: [{ outdates: [`kind = 'day' AND subject > CAST(ROW.day AS TEXT)`] }],
  turning_points: [{ outdates: [days('ROW.place', 'ROW.day + 1')] }],
  challenges: [{ outdates: [challenges('ROW.id')] }],
  challenge_entries: [{ outdates: [challenges('ROW.challenge')] }],
  names: [{ outdates: [CHALLENGES_OF_PLAYER] }, { on: 'UPDATE', outdates: [days('ROW.place'), SEASONS] }],
  voids: [{ outdates: [days('ROW.place'), CHALLENGES_OF_PLAYER] }],
  removals: [{ outdates: [days('ROW.place'), SEASONS, challenges(NEAR_PLACE)] }],
  season_starts: [{ outdates: [days('ROW.place'), SEASONS, CROWN] }],
  // Only the points of a season or a week that is over are shown. `period` is 'week:' and the week's first day.
  scores: [
    {
      when: `ROW.tally = 'points' AND ROW.period = 'all:0'`,
      outdates: [`${SEASONS} AND CAST(subject AS INTEGER) > ROW.season`],
    },
    {
      when: `ROW.tally = 'points' AND ROW.period LIKE 'week:%'`,
      outdates: [
        days('ROW.place', 'substr(ROW.period, 6) + 7'),
        `${CROWN} AND substr(ROW.period, 6) + 7 <= (SELECT crowned_week FROM homes WHERE place = ROW.place)`,
      ],
    },
  ],
  recounts: [{ on: 'DELETE', outdates: [CROWN] }],
  homes: [
    { on: 'UPDATE OF channel, ping, champion, hour', outdates: [days('ROW.place')] },
    { on: 'INSERT', outdates: [`place = ROW.place AND kind != 'together'`] },
    {
      on: 'UPDATE',
      when: 'OLD.language IS NOT NEW.language',
      outdates: [`place = ROW.place AND kind != 'together'`],
    },
  ],
  locales: [{ outdates: [`place = ROW.place AND kind != 'together'`] }],
  // A shared board is kept true by the answers to its taps, and only an erasure comes with no tap.
  shared_seats: [{ on: 'UPDATE', outdates: [`subject = ROW.board AND kind = 'together'`] }],
};

function triggersFor(table: string, { on, when = 'true', outdates }: Watch, index: number): string[] {
  const marks = outdates.map((posts) => `UPDATE outbox SET changed = 1 WHERE NOT changed AND ${posts};`);
  return (on ? [on] : ['INSERT', 'UPDATE', 'DELETE']).map((event) =>
    `CREATE TEMP TRIGGER IF NOT EXISTS "${table} ${index} ${event}" AFTER ${event} ON main.${table}
     WHEN ${when} BEGIN ${marks.join(' ')} END;`.replaceAll('ROW.', event === 'DELETE' ? 'OLD.' : 'NEW.'),
  );
}

/** They are made for each connection, so changing one needs no migration. */
export const TRIGGERS = Object.entries(WATCHES)
  .flatMap(([table, watches]) => watches.flatMap((watch, index) => triggersFor(table, watch, index)))
  .join('\n');
