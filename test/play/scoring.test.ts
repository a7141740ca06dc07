import { expect, test } from 'vitest';
import { rebuildSummaries } from '../../src/play/services.ts';
import { openDatabase } from '../../src/store/database.ts';
import { createStore } from '../../src/store/store.ts';
import { DAY, MINUTE, SECOND } from '../../src/support/clock.ts';
import { lose, loseNew, start, win, winDaily, winNew } from '../support/plays.ts';
import { startServices } from '../support/services.ts';

const score = (player, by, period = 'all') => player.leaderboard({ by, period, page: 0 }).own?.score ?? 0;

test('a replayed deal is no second win of any kind', async () => {
  const player = (await startServices()).as('1');
  const { deal } = (await winNew(player)).title;
  await winNew(player, { deal });
  await winNew(player, { deal: '5' });
  expect([score(player, 'ranked'), score(player, 'wins')]).toEqual([1, 2]);
});

test('asking for a ranked game’s deal in another server brings that game, still ranked', async () => {
  const world = await startServices();
  const game = await start(world.as('1'));
  expect(await start(world.as('1', '200'), { deal: world.dealOf(game) })).toMatchObject({
    id: game.id,
    ranking: 'ranked',
  });
});

test('weeks turn on Monday and months on the first, in UTC', async () => {
  const world = await startServices();
  const player = world.as('1');
  const at = (time) => {
    world.now = Date.parse(time);
    return ['week', 'month', 'all'].map((period) => score(player, 'ranked', period));
  };
  await winNew(player);
  expect(at('2030-05-19T23:59:59Z')).toEqual([1, 1, 1]);
  expect(at('2030-05-20T00:00:00Z')).toEqual([0, 1, 1]);
  expect(at('2030-06-01T00:00:00Z')).toEqual([0, 0, 1]);
});

test('a win that cannot be scored is not recorded either', async () => {
  const world = await startServices();
  const player = world.as('1');
  const game = await start(player);
  world.db.exec("CREATE TRIGGER fail BEFORE INSERT ON scores BEGIN SELECT raise(ABORT, 'no scores'); END");
  await expect(win(player, game)).rejects.toThrow('no scores');
  expect(world.games()[0].status).toBe('open');
});

test('daily streaks grow day by day, survive an undecided day and end on a miss or a loss', async () => {
  const world = await startServices();
  const [one, two] = [world.as('1'), world.as('2')];
  const streaks = () => {
    const { streak, server } = one.dailyReport();
    return [streak, score(one, 'streak'), server.streak];
  };
  for (let day = 0; day < 6; day++) {
    await winDaily(one);
    world.now += DAY;
  }
  expect(streaks()).toEqual([6, 6, 6]);
  expect(score(one, 'streak', 'week')).toBe(1);
  await lose(one, await one.joinDaily());
  await winDaily(two);
  expect(streaks()).toEqual([0, 0, 7]);
  world.now += 2 * DAY;
  expect([...streaks(), score(two, 'streak')]).toEqual([0, 0, 0, 0]);
});

test('the summaries rebuild from the games to what they were', async () => {
  const world = await startServices();
  for (let round = 0; round < 24; round++) {
    const player = world.as(String(round % 2), ['100', '100', '200', '100', 'dm'][round % 5]);
    const game = await (round % 4 === 0
      ? player.joinDaily()
      : start(player, { difficulty: round % 3 ? 'easy' : 'hard' }));
    if (game.status === 'open') await (round % 7 === 3 ? lose : win)(player, game);
    world.now += round % 8 === 7 ? DAY : MINUTE;
    if (round === 5) await player.startSeason(0);
  }
  const summaries = () =>
    ['scores', 'streaks'].map((table) => world.db.prepare(`SELECT * FROM ${table}`).all());
  const before = summaries();
  expect(before.map((rows) => rows.length > 2)).toEqual([true, true]);
  world.db.exec(
    "DELETE FROM scores WHERE tally = 'wins'; UPDATE scores SET score = 99; UPDATE streaks SET length = 99",
  );
  await rebuildSummaries(world.services.store);
  expect(summaries()).toEqual(before);
});

test('streaks and best times come from ranked games; a loss or a hint ends the streak', async () => {
  const world = await startServices();
  const player = world.as('1');
  const form = () => player.stats('1');
  const winIn = async (seconds, request) => {
    const game = await start(player, request);
    world.now += seconds * SECOND;
    await win(player, game);
  };
  await winIn(50);
  await winIn(10, { deal: '5' });
  await loseNew(player, { deal: '33' });
  await winIn(40);
  expect(form()).toMatchObject({
    played: 4,
    wins: 3,
    winStreak: 2,
    bestWinStreak: 2,
    bestMs: 40 * SECOND,
  });
  await win(player, (await player.hint(await start(player))).game);
  expect(form()).toMatchObject({ wins: 4, winStreak: 0, bestMs: 40 * SECOND });
  await winIn(60);
  await loseNew(player);
  expect(form()).toMatchObject({ played: 7, winStreak: 0, bestWinStreak: 2 });
});

test('open games, untouched games and unwinnable deals do not count', async () => {
  const player = (await startServices()).as('1');
  await start(player);
  await loseNew(player, { deal: '1' });
  await start(player);
  expect(player.stats('1').played).toBe(0);
});

test('play goes on while the summaries are rebuilt', async () => {
  const world = await startServices();
  for (const id of ['1', '2', '3']) await winNew(world.as(id));
  const other = openDatabase(world.path);
  const rebuilding = rebuildSummaries(createStore(other));
  await winNew(world.as('2'));
  await rebuilding;
  other.close();
  expect(['1', '2', '3'].map((id) => score(world.as(id), 'ranked'))).toEqual([1, 2, 1]);
});
