// A new migration needs a dump of its own in formats/, made by playing the same games.

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { finishRecounts } from '../../src/play/scores/recount.ts';
import { MIGRATIONS } from '../../src/store/migrations.ts';
import { DAY } from '../../src/support/clock.ts';
import { NOON, startServices } from '../support/services.ts';

const schemaOf = ({ db }) => db.prepare('SELECT sql FROM sqlite_schema ORDER BY name').pluck().all();
const dumpOf = (format) => readFileSync(new URL(`formats/${format}.sql`, import.meta.url), 'utf8');

test.each(MIGRATIONS.map((_sql, index) => index + 1))(
  'a database of format %i opens whole',
  async (format) => {
    const world = await startServices({ dump: dumpOf(format), seed: 99n });
    expect(schemaOf(world)).toEqual(schemaOf(await startServices()));
    expect(world.db.pragma('foreign_key_check')).toEqual([]);

    const { store } = world.services;
    const player = world.as('1');
    const points = () => player.leaderboard({ by: 'points', period: 'all', page: 0 });
    expect(player.stats('1')).toMatchObject({ played: 2, wins: 2, stars: 6, bestDailyStreak: 1 });
    expect(player.dailyReport()).toMatchObject({
      streak: 1,
      server: { standings: { finished: 1, own: { rank: 1 } } },
    });
    await finishRecounts(world.services);
    // An easy win and a daily, with three stars each.
    expect(points()).toMatchObject({ own: { score: 15 }, seasons: [0, NOON] });
    expect(player.preferences().fourColour).toBe(true);
    expect(player.challenge('235zx6yi9mx6cn').match.score).toMatchObject({ wins: 1, losses: 0 });
    expect(store.servers.isRemoved('100', '3')).toBe(true);
    expect((await world.as('3').joinDaily()).advantage).toBe('erased');
    expect(await player.act(player.openGames()[0], { kind: 'redo' })).toMatchObject({
      title: { deal: '5' },
      rewinds: 1,
      moveCount: 2,
    });
  },
);

test('wins from before a season of format 1 become the season before it', async () => {
  const later = `UPDATE seasons SET started_at = ${NOON + 1000}; DELETE FROM scores;`;
  const world = await startServices({ dump: dumpOf(1) + later });
  world.now += 2000;
  await finishRecounts(world.services);
  const own = (period) => world.as('1').leaderboard({ by: 'points', period, page: 0 }).own?.score;
  expect([own('last-season'), own('all')]).toEqual([15, undefined]);
});

test('a puzzle level of format 3 becomes a rating, and the unfinished puzzle still waits', async () => {
  const world = await startServices({ dump: `${dumpOf(3)} UPDATE puzzle_progress SET level = 4;` });
  expect(world.as('4').stats('4').own.puzzles.rating).toBe(1450);
  expect((await world.as('4').currentPuzzle()).number).toBe('3212807');
});

test('a late daily of format 4 is one kind of game, whether it was left open or chosen by its number', async () => {
  const world = await startServices({
    dump: `${dumpOf(4)}
      UPDATE games SET taint = 'late', ended_at = ended_at + ${DAY} WHERE day IS NOT NULL;
      UPDATE games SET deal = (SELECT deal FROM dailies), status = 'won' WHERE player = '4';`,
  });
  world.now += DAY;
  for (const player of [world.as('1'), world.as('4', '200')]) {
    const { levels, month } = player.stats(player.id);
    expect([levels.daily.wins, month.days[14].kind]).toEqual([1, 'late']);
    expect(player.history(0).games[0]).toMatchObject({ ranking: 'late', isLate: true, advantage: null });
  }
});
