// A new migration needs a dump of its own in formats/, made by playing the same games.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { finishRecounts } from '../../src/play/scores/recount.ts';
import { MIGRATIONS } from '../../src/store/migrations.ts';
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
    expect(player.stats('1')).toMatchObject({ here: { played: 2, rankedWins: 2 }, dailyStreak: 1 });
    expect(points()).toMatchObject({ own: { score: 3 }, seasons: [0, NOON] });
    await finishRecounts(world.services);
    expect(points().own.score).toBe(3);
    expect(player.preferences().fourColour).toBe(true);
    expect(player.challenge('235zx6yi9mx6cn').rivalry).toMatchObject({ wins: 1, losses: 0 });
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
  expect([own('last-season'), own('all')]).toEqual([3, undefined]);
});

test('a puzzle level of format 3 becomes a rating, and the unfinished puzzle still waits', async () => {
  const world = await startServices({ dump: `${dumpOf(3)} UPDATE puzzle_progress SET level = 4;` });
  expect(world.as('4').stats('4').puzzles.rating).toBe(1450);
  expect((await world.as('4').currentPuzzle()).number).toBe('3212807');
});
