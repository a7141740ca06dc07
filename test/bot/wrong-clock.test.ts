// A clock that is wrong for a while rewrites nothing.

import { expect, test } from 'vitest';
import { choresOf } from '../../src/app/chores.ts';
import { drawDailies } from '../../src/play/daily/deal.ts';
import { noteUptime } from '../../src/play/scores/streaks.ts';
import { DAY, HOUR } from '../../src/support/clock.ts';
import { dayOf, startHome, WEDNESDAY } from '../support/home.ts';
import { lose, win, winByLastTap, winDaily, winNew } from '../support/plays.ts';
import { startRig } from '../support/rig.ts';

test('two hours behind leaves a closed tournament’s close and finishers as they were', async () => {
  const rig = await startRig();
  const [early, late] = [rig.as('1'), rig.as('2')];
  const { id, closesAt } = (await early.createChallenge({ closes: 'hour' })).challenge;
  rig.now += HOUR / 2;
  await win(early, (await early.acceptChallenge(id, 'agreed')).game);
  const { game } = await late.acceptChallenge(id, 'agreed');
  await rig.pass(HOUR);
  await rig.pass(-2 * HOUR);
  await win(late, game);
  const closed = { isClosed: true, closesAt, standings: { finished: 1, own: { rank: 1 } } };
  expect(early.challenge(id)).toMatchObject(closed);
  await rig.pass(2 * HOUR);
  expect(early.challenge(id)).toMatchObject(closed);
});

test.each(['a jump', 'a start'])('a day behind at %s posts nothing, though someone plays', async (how) => {
  const { rig, posts } = await startHome();
  rig.now -= DAY;
  if (how === 'a start') await choresOf(rig.services, rig.bot.channels).posts();
  await winNew(rig.as('1'));
  await rig.pass();
  await rig.pass(DAY);
  expect(posts().map(dayOf)).toEqual([WEDNESDAY]);
  await rig.pass(DAY);
  expect(posts().map(dayOf)).toEqual([WEDNESDAY, WEDNESDAY + 1]);
});

const standingsOf = (player, day) => player.dailyReport(day).server.standings;
const weekPoints = (player) => player.leaderboard({ by: 'points', period: 'week', page: 0 }).own?.score;

test('two days behind, a closed daily is played late, and its standings stay as they were', async () => {
  const { rig } = await startHome();
  const [first, hinted, cheat] = [rig.as('1'), rig.as('2'), rig.as('3')];
  await lose(first, await first.joinDaily());
  const left = await hinted.joinDaily();
  await hinted.hint(left);
  await rig.pass(2 * DAY);
  await rig.pass(-2 * DAY);
  expect(await winDaily(cheat)).toMatchObject({ status: 'won', isLate: true });
  await win(hinted, hinted.latestBoard(left.id));
  await rig.pass(2 * DAY);
  expect(standingsOf(cheat, WEDNESDAY).rows.map(({ player }) => player)).toEqual(['1']);
  expect([weekPoints(cheat), cheat.stats('3').bestDailyStreak]).toEqual([undefined, 0]);
});

test('37 hours ahead and then corrected, the days whose numbers were shown never count again', async () => {
  const { rig } = await startHome();
  const [steady, open] = [rig.as('1'), rig.as('2')];
  const passDay = async (ms) => {
    await rig.pass(ms);
    await noteUptime(rig.services);
    await drawDailies(rig.services);
  };
  await passDay(0);
  await winDaily(steady);
  const game = await open.joinDaily();
  await passDay(37 * HOUR);
  expect(open.latestBoard(game.id).title.deal).toBe(rig.dealOf(game));
  await passDay(-37 * HOUR);
  expect(await win(open, game)).toMatchObject({ isLate: true });
  expect(standingsOf(open, WEDNESDAY).finished).toBe(1);

  await passDay(DAY);
  expect(await winDaily(open)).toMatchObject({ isLate: true });
  expect(weekPoints(open)).toBeUndefined();
  // Nobody could play Thursday's, so it breaks no streak.
  await passDay(DAY);
  expect(await winDaily(steady)).toMatchObject({ isLate: false, outcome: { dailyStreak: 2 } });
});

test('a close is stored before an answer shows the number, though no chore has run', async () => {
  const rig = await startRig();
  const player = rig.player();
  const board = await player.run('daily');
  rig.now += DAY;
  await player.run('daily', { standings: true });
  rig.now -= DAY;
  await winByLastTap(rig, player, board);
  expect(standingsOf(rig.behind(player), WEDNESDAY).finished).toBe(0);
});

test('a clock that was a year ahead for a moment costs two dailies, and not a year of them', async () => {
  const { rig } = await startHome();
  await drawDailies(rig.services);
  await rig.pass(365 * DAY);
  await rig.pass(-363 * DAY);
  expect(await winDaily(rig.as('1'))).toMatchObject({ isLate: false, ranking: 'ranked' });
});
