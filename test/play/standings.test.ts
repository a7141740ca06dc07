import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { finishRecounts } from '../../src/play/scores/recount.ts';
import { noteUptime } from '../../src/play/scores/streaks.ts';
import { rebuildSummaries } from '../../src/play/services.ts';
import { DAY, HOUR, MINUTE } from '../../src/support/clock.ts';
import { lose, loseNew, win, winDaily, winNew } from '../support/plays.ts';
import { NOON, startServices } from '../support/services.ts';

const rowsOf = (player, by, period = 'all') =>
  player.leaderboard({ by, period, page: 0 }).rows.map((row) => [row.player, row.score]);

/** Each result is status, advantage, rewinds, milliseconds and cards joined. */
async function dailyWith(results) {
  const world = await startServices();
  const set = world.db.prepare(
    'UPDATE games SET status = ?, taint = ?, rewinds = ?, active_ms = ?, joined = ?, ended_at = ? WHERE id = ?',
  );
  for (const [player, result] of Object.entries(results)) {
    const { id } = await world.as(player).joinDaily();
    if (result) set.run(...result, NOON, id);
  }
  return (viewer, page = 0) => world.as(viewer).dailyReport(undefined, page).server.standings;
}

test('standings go by won, clean, rewinds and time, and then by cards joined', async () => {
  const standingsFor = await dailyWith({
    f: ['given-up', null, 0, 1000, 10],
    e: ['given-up', 'hint', 9, 9000, 40],
    d: ['won', 'hint', 0, 1000, 48],
    c: ['won', null, 2, 2000, 48],
    a: ['won', null, 1, 8000, 48],
    b: ['won', null, 1, 8400, 48],
    g: undefined,
    h: ['won', 'erased', 0, 1000, 48],
  });
  const { rows, ...counts } = standingsFor('d');
  expect(rows.map(({ player, rank }) => player + rank)).toEqual(['a1', 'b1', 'c3', 'd4', 'e5']);
  expect(standingsFor('d', 1).rows).toMatchObject([{ player: 'f', rank: 6 }]);
  expect(counts).toMatchObject({ own: { rank: 4 }, finished: 6, playing: 1, played: 7 });
});

test('a tie keeps its rank across the end of a page', async () => {
  const seconds = [1, 2, 3, 4, 5, 6, 7, 8, 9, 9, 9, 9, 10];
  const standingsFor = await dailyWith(seconds.map((each) => ['won', null, 0, each * 1000, 48]));
  expect(standingsFor('11', 2)).toMatchObject({
    own: { rank: 9 },
    rows: [{ rank: 9 }, { rank: 9 }, { rank: 13 }],
  });
});

test('an ended season keeps its streaks as they stood, whatever is played later that day', async () => {
  const world = await startServices();
  const [leader, loser, early, visitor] = ['1', '2', '3', '4'].map((id) => world.as(id));
  for (const player of [leader, loser, world.as('4', '200')]) await winDaily(player);
  world.now += DAY;
  await winDaily(early);
  world.now += MINUTE;
  const stood = rowsOf(leader, 'streak');
  expect(stood).toEqual([
    ['1', 1],
    ['2', 1],
    ['3', 1],
  ]);

  await leader.startSeason(0);
  expect(rowsOf(leader, 'streak', 'last-season')).toEqual(stood);
  world.now += MINUTE;
  for (const player of [leader, visitor]) await winDaily(player);
  await lose(loser, await loser.joinDaily());
  world.now += 3 * DAY;
  expect(rowsOf(leader, 'streak', 'last-season')).toEqual(stood);
});

test.each([
  ['down', false, 2],
  ['up', true, 1],
])('a win on Wednesday and on Friday, with the bot %s all Thursday', async (_state, wasUp, streak) => {
  const world = await startServices();
  const player = world.as('1');
  const streaks = () => {
    const report = player.dailyReport();
    return [report.streak, report.server.streak, rowsOf(player, 'streak')[0]?.[1] ?? 0];
  };
  await noteUptime(world.services);
  await winDaily(player);
  world.now += DAY;
  if (wasUp) await noteUptime(world.services);
  world.now += DAY;
  await noteUptime(world.services);
  expect(streaks()).toEqual(Array(3).fill(streak - 1));
  await winDaily(player);
  expect(streaks()).toEqual(Array(3).fill(streak));
  await rebuildSummaries(world.services.store);
  expect(streaks()).toEqual(Array(3).fill(streak));
});

test('a clock that was briefly ahead excuses none of the days that it skipped', async () => {
  const world = await startServices();
  await winDaily(world.as('1'));
  for (const days of [0, 30, 0, 1, 2]) {
    world.now = NOON + days * DAY;
    await noteUptime(world.services);
  }
  expect(world.as('1').dailyReport().streak).toBe(0);
});

test('a server keeps its streak while someone plays on in the half hour’s grace', async () => {
  const world = await startServices();
  const streakAt = (time) => {
    world.now = time;
    return world.as('1').dailyReport().server.streak;
  };
  await winDaily(world.as('1'));
  world.now += DAY;
  await world.as('2').joinDaily();
  const midnight = NOON + DAY + 12 * HOUR;
  expect([streakAt(midnight + 29 * MINUTE), streakAt(midnight + 30 * MINUTE)]).toEqual([1, 0]);
});

test('the count of wins that rank leaves out the voided ones', async () => {
  const player = (await startServices()).as('1');
  const wins = [await winNew(player), await winNew(player), await winNew(player)];
  await player.setVoided(wins[0].id, true);
  expect(player.rankedWins('1', 0)).toMatchObject({
    count: 2,
    wins: [{ voided: false }, { voided: false }, { voided: true }],
  });
});

test('a voided deal stays void when it is won again, and its player is told', async () => {
  const world = await startServices();
  const player = world.as('1');
  const { id, title } = await winNew(player);
  await player.setVoided(id, true);
  expect((await winNew(player, { deal: title.deal, private: true })).outcome).toMatchObject({
    excluded: 'voided',
    earned: { wins: 0 },
  });
  expect(rowsOf(player, 'wins')).toEqual([]);

  const { challenge } = await world.as('2').createChallenge({ deal: title.deal });
  expect(await player.acceptChallenge(challenge.id, 'button')).toMatchObject({ handicap: 'voided' });
  await win(player, (await player.acceptChallenge(challenge.id, 'agreed')).game);
  expect(player.challenge(challenge.id).standings.rows).toEqual([]);

  expect((await winNew(world.as('1', '200'), { deal: title.deal })).outcome.excluded).toBeUndefined();
  await player.setVoided(id, false);
  expect(rowsOf(player, 'wins')).toEqual([['1', 1]]);
});

test('a void from before the upgrade takes the deal’s replay with it', async () => {
  const dump = readFileSync(new URL('../store/formats/2.sql', import.meta.url), 'utf8');
  const voidAll =
    "INSERT INTO voids SELECT player, place, ended_at, day FROM games WHERE status = 'won' AND player = '1';";
  const world = await startServices({ dump: dump + voidAll, seed: 99n });
  await finishRecounts(world.services);
  expect(rowsOf(world.as('1'), 'wins').map(([player]) => player)).not.toContain('1');
  expect(world.as('1').rankedWins('1', 0).count).toBe(0);
});

test('an ending gives a place only among two or more, and knows a first win', async () => {
  const world = await startServices();
  const [one, two] = [world.as('1'), world.as('2')];
  const ending = ({ outcome }) => [outcome.isFirstWin, outcome.placing];
  expect(ending(await loseNew(one))).toEqual([false, undefined]);
  const first = await winNew(one);
  expect(ending(first)).toEqual([true, undefined]);
  expect(ending(await winDaily(one))).toEqual([false, undefined]);
  expect(ending(one.latestBoard(first.id))).toEqual([true, undefined]);
  expect(ending(await winDaily(two))).toEqual([true, { board: 'daily', rank: 1, of: 2 }]);
});
