// A new migration needs a dump of its own in formats/, made by playing the same games.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { preferencesOf } from '../../src/play/account.ts';
import { redo } from '../../src/play/actions.ts';
import { dailyStreak } from '../../src/play/daily.ts';
import { openGames } from '../../src/play/games.ts';
import { leaderboard } from '../../src/play/leaderboard.ts';
import { statsOf } from '../../src/play/stats.ts';
import { openDatabase } from '../../src/store/database.ts';
import { MIGRATIONS } from '../../src/store/migrations.ts';
import { createStore } from '../../src/store/store.ts';
import { dayOf } from '../../src/support/clock.ts';
import { scratch } from '../support/scratch.ts';

const THEN = Date.UTC(2030, 4, 15, 12);

const schemaOf = (db) => db.prepare('SELECT sql FROM sqlite_schema ORDER BY name').pluck().all();

test.each(MIGRATIONS.map((_sql, index) => index + 1))(
  'a database of format %i opens whole',
  async (format) => {
    const folder = scratch();
    const dump = readFileSync(new URL(`formats/${format}.sql`, import.meta.url), 'utf8');
    new Sqlite(join(folder, 'old.db')).exec(dump).close();
    const [db, fresh] = ['old.db', 'new.db'].map((name) => openDatabase(join(folder, name)));
    onTestFinished(() => [db, fresh].map((each) => each.close()));
    expect(schemaOf(db)).toEqual(schemaOf(fresh));
    expect(db.pragma('foreign_key_check')).toEqual([]);

    const store = createStore(db);
    const visit = { store, clock: () => THEN, player: '1', name: 'Player 1', place: '100' };
    expect(statsOf(visit, '1').here.total).toMatchObject({ played: 2, rankedWins: 2 });
    expect(leaderboard(visit, { by: 'points', period: 'all', page: 0 })).toMatchObject({
      own: { score: 3 },
      seasonStart: THEN,
    });
    expect(dailyStreak(visit, '1', dayOf(THEN))).toBe(1);
    expect(preferencesOf(visit).fourColour).toBe(true);
    expect(store.challenges.duels('1', '2', '100')).toMatchObject([{ status: 'won' }]);
    expect([store.servers.isRemoved('100', '3'), store.dailies.isSpent(dayOf(THEN), '3')]).toEqual([
      true,
      true,
    ]);
    expect((await redo(visit, openGames(visit)[0])).game).toMatchObject({
      deal: '5',
      rewinds: 1,
      history: { cursor: 2 },
    });
  },
);
