import { expect, test } from 'vitest';
import { startSeason } from '../../src/play/admin.ts';
import { takeHint } from '../../src/play/assist.ts';
import { dailyReport, joinDaily } from '../../src/play/daily.ts';
import { leaderboard } from '../../src/play/leaderboard.ts';
import { standingsOf } from '../../src/play/ranking.ts';
import { rebuildSummaries } from '../../src/play/scoring.ts';
import { statsOf } from '../../src/play/stats.ts';
import { DAY, dayOf, MINUTE, SECOND } from '../../src/support/clock.ts';
import { lose, loseNew, start, win, winNew } from '../support/plays.ts';
import { startServices } from '../support/services.ts';

const score = (visit, by, period = 'all') => leaderboard(visit, { by, period, page: 0 }).own?.score ?? 0;

test("only a day's best three ranked wins score points", async () => {
  const world = startServices();
  const visit = world.visit('1');
  const totals = [];
  for (const difficulty of ['easy', 'easy', 'medium', 'easy', 'hard', 'hard']) {
    await winNew(visit, { difficulty });
    totals.push(score(visit, 'points'));
  }
  expect(totals).toEqual([1, 2, 4, 4, 7, 10]);
  world.now += DAY;
  await winNew(visit, { difficulty: 'easy' });
  expect([score(visit, 'points'), score(visit, 'ranked')]).toEqual([11, 7]);
});

test('a replayed deal is no second win of any kind', async () => {
  const visit = startServices().visit('1');
  const { deal } = await winNew(visit);
  await winNew(visit, { deal });
  await winNew(visit, { deal: '5' });
  expect([score(visit, 'ranked'), score(visit, 'wins')]).toEqual([1, 2]);
});

test('practice on the same deal in another server unranks the game', async () => {
  const world = startServices();
  const [home, away] = [world.visit('1'), world.visit('1', '200')];
  const game = await start(home);
  await takeHint(away, await start(away, { deal: game.deal }));
  await win(home, game);
  expect([score(home, 'ranked'), score(home, 'points'), score(home, 'wins'), score(away, 'wins')]).toEqual([
    0, 0, 1, 0,
  ]);
});

test('weeks turn on Monday and months on the first, in UTC', async () => {
  const world = startServices();
  const visit = world.visit('1');
  const at = (time) => {
    world.now = Date.parse(time);
    return ['week', 'month', 'all'].map((period) => score(visit, 'ranked', period));
  };
  await winNew(visit);
  expect(at('2030-05-19T23:59:59Z')).toEqual([1, 1, 1]);
  expect(at('2030-05-20T00:00:00Z')).toEqual([0, 1, 1]);
  expect(at('2030-06-01T00:00:00Z')).toEqual([0, 0, 1]);
});

test('a win that cannot be scored is not recorded either', async () => {
  const world = startServices();
  const visit = world.visit('1');
  const game = await start(visit);
  world.db.exec("CREATE TRIGGER fail BEFORE INSERT ON scores BEGIN SELECT raise(ABORT, 'no scores'); END");
  await expect(win(visit, game)).rejects.toThrow('no scores');
  expect(world.games()[0].status).toBe('open');
});

test('daily streaks grow day by day, survive an undecided day and end on a miss or a loss', async () => {
  const world = startServices();
  const [one, two] = [world.visit('1'), world.visit('2')];
  const streaks = () => {
    const { streak, server } = dailyReport(one, dayOf(world.now));
    return [streak, score(one, 'streak'), server.streak];
  };
  for (let day = 0; day < 6; day++) {
    await win(one, await joinDaily(one));
    world.now += DAY;
  }
  expect(streaks()).toEqual([6, 6, 6]);
  expect(score(one, 'streak', 'week')).toBe(1);
  await lose(one, await joinDaily(one));
  await win(two, await joinDaily(two));
  expect(streaks()).toEqual([0, 0, 7]);
  world.now += 2 * DAY;
  expect([...streaks(), score(two, 'streak')]).toEqual([0, 0, 0, 0]);
});

test('the summaries rebuild from the games to what they were', async () => {
  const world = startServices();
  for (let round = 0; round < 24; round++) {
    const visit = world.visit(String(round % 2), ['100', '100', '200', '100', 'dm'][round % 5]);
    const game = await (round % 4 === 0
      ? joinDaily(visit)
      : start(visit, { difficulty: round % 3 ? 'easy' : 'hard' }));
    if (game.status === 'open') await (round % 7 === 3 ? lose : win)(visit, game);
    if (round === 5) startSeason(visit);
    world.now += round % 8 === 7 ? DAY : MINUTE;
  }
  const summaries = () =>
    ['scores', 'streaks'].map((table) => world.db.prepare(`SELECT * FROM ${table}`).all());
  const before = summaries();
  expect(before.map((rows) => rows.length > 2)).toEqual([true, true]);
  world.db.exec('DELETE FROM scores; UPDATE streaks SET length = 99');
  rebuildSummaries(world.services.store);
  expect(summaries()).toEqual(before);
});

test('streaks and best times come from ranked games; a loss or a hint ends the streak', async () => {
  const world = startServices();
  const visit = world.visit('1');
  const form = () => statsOf(visit, '1').here.total;
  const winIn = async (seconds, request) => {
    const game = await start(visit, request);
    world.now += seconds * SECOND;
    await win(visit, game);
  };
  await winIn(50);
  await winIn(10, { deal: '5' });
  await loseNew(visit, { deal: '33' });
  await winIn(40);
  expect(form()).toEqual({
    played: 4,
    wins: 3,
    rankedWins: 2,
    streak: 2,
    bestStreak: 2,
    bestMs: 40 * SECOND,
  });
  await win(visit, (await takeHint(visit, await start(visit))).game);
  expect(form()).toMatchObject({ wins: 4, streak: 0, bestMs: 40 * SECOND });
  await winIn(60);
  await loseNew(visit);
  expect(form()).toMatchObject({ played: 7, streak: 0, bestStreak: 2 });
});

test('open games, untouched games and unwinnable deals do not count', async () => {
  const visit = startServices().visit('1');
  await start(visit);
  await loseNew(visit, { deal: '1' });
  await start(visit);
  expect(statsOf(visit, '1').overall.total.played).toBe(0);
});

test('standings go by won, clean, rewinds and time, and then by cards joined', () => {
  const entry = (name, status, taint, rewinds, activeMs, joined = 48) => ({
    name,
    status,
    taint,
    rewinds,
    activeMs,
    joined,
  });
  const { finished, playing } = standingsOf([
    entry('f', 'given-up', null, 0, 1000, 10),
    entry('e', 'given-up', 'hint', 9, 9000, 40),
    entry('d', 'won', 'hint', 0, 1000),
    entry('c', 'won', null, 2, 2000),
    entry('a', 'won', null, 1, 8000),
    entry('b', 'won', null, 1, 8400),
    entry('g', 'open', null, 0, 0),
  ]);
  expect(finished.map(({ name, rank }) => name + rank)).toEqual(['a1', 'b1', 'c3', 'd4', 'e5', 'f6']);
  expect(playing).toBe(1);
});
