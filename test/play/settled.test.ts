// A result is settled when it happens, though its game may be left open for ever.

import { expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../src/support/clock.ts';
import { dice } from '../solver/reference.ts';
import { winningLine } from '../support/lines.ts';
import { lose, loseNew, start, win, winDaily, winNew } from '../support/plays.ts';
import { NOON, startServices } from '../support/services.ts';

const SUNDAY_NIGHT = NOON + 4.5 * DAY - MINUTE;
const streakOf = (player) => {
  const { winStreak, bestWinStreak } = player.stats(player.id);
  return [winStreak, bestWinStreak];
};
const scoreOf = (player, by, period) => player.leaderboard({ by, period, page: 0 }).own?.score;

test('a hint ends the win streak at once, and the game’s end then changes nothing', async () => {
  const player = (await startServices()).as('1');
  await winNew(player);
  await winNew(player);
  const { game } = await player.hint(await start(player));
  expect(streakOf(player)).toEqual([0, 2]);
  await winDaily(player);
  expect(streakOf(player)).toEqual([1, 2]);
  expect(player.askToGiveUp(game).stakes.winStreaks).toBeUndefined();
  await win(player, game);
  expect(streakOf(player)).toEqual([1, 2]);
});

test.each([1, 2, 3])('streaks and stats follow a plain model, with walking away (seed %i)', async (seed) => {
  const world = await startServices({ seed: BigInt(seed) });
  const [player, roll] = [world.as('1'), dice(seed)];
  const model = { played: 0, wins: 0, winStreak: 0, bestWinStreak: 0 };
  const [days, open] = [new Map(), new Map()];
  const today = () => Math.floor(world.now / DAY);
  const isLate = ({ day }) => day !== undefined && world.now >= (day + 1) * DAY + 30 * MINUTE;
  const settle = (entry, isWin) => {
    if (entry.isHinted || isLate(entry)) return;
    model.winStreak = isWin ? model.winStreak + 1 : 0;
    model.bestWinStreak = Math.max(model.bestWinStreak, model.winStreak);
    if (entry.day !== undefined) days.set(entry.day, isWin);
  };
  const dailyStreak = () => {
    const isUndecided = (day) =>
      !days.has(day) &&
      (day === today() || [...open.values()].some((each) => each.day === day && !isLate(each)));
    let day = today();
    while (isUndecided(day)) day--;
    let length = 0;
    while (days.get(day--)) length++;
    return length;
  };

  for (let step = 0; step < 70; step++) {
    world.now += [MINUTE, MINUTE, 5 * HOUR, DAY - (world.now % DAY) + MINUTE][roll(4)];
    const entries = [...open.values()];
    if (roll(3) > 0 && !world.services.store.games.daily('1', today())) {
      const { id } = await player.joinDaily();
      open.set(id, { id, day: today() });
    } else if (!entries.some(({ day }) => day === undefined)) {
      const { id } = await start(player);
      open.set(id, { id });
    }
    const entry = [...open.values()].at(-1 - roll(Math.min(2, open.size)));
    const [game, action] = [
      player.latestBoard(entry.id),
      ['win', 'win', 'win', 'hint', 'lose', 'leave'][roll(6)],
    ];
    if (action === 'hint') {
      await player.hint(game);
      settle(entry, false);
      entry.isTouched ||= !isLate(entry);
      entry.isHinted = true;
    } else if (action !== 'leave') {
      await (action === 'win' ? win : lose)(player, game);
      settle(entry, action === 'win');
      model.played++;
      model.wins += Number(action === 'win');
      open.delete(entry.id);
    }
    // A hint in time counts as a move, so such a daily is played once its day has passed.
    const left = [...open.values()].filter(({ day, isTouched }) => isTouched && day < today()).length;
    expect(player.stats('1'), `step ${step}`).toMatchObject({ ...model, played: model.played + left });
    expect(player.dailyReport().streak, `step ${step}`).toBe(dailyStreak());
  }
  expect(model.bestWinStreak).toBeGreaterThan(1);
});

test('a streak stays on the board while yesterday’s daily can still be finished', async () => {
  const world = await startServices();
  const [playing, absent] = [world.as('1'), world.as('2')];
  for (const player of [playing, absent]) await winDaily(player);
  world.now += DAY;
  await playing.joinDaily();
  world.now = NOON + 1.5 * DAY + MINUTE;
  expect([playing, absent].map((player) => scoreOf(player, 'streak', 'all'))).toEqual([1, undefined]);
  world.now += 30 * MINUTE;
  expect(scoreOf(playing, 'streak', 'all')).toBeUndefined();
});

test('Sunday’s daily is on last week’s board, though a season began in its grace', async () => {
  const world = await startServices();
  world.now = SUNDAY_NIGHT;
  const player = world.as('1');
  const game = await player.joinDaily();
  world.now += 5 * MINUTE;
  await player.startSeason(0);
  world.now += 5 * MINUTE;
  await win(player, game);
  expect(['last-week', 'week'].map((period) => scoreOf(player, 'points', period))).toEqual([12, undefined]);
});

test('a second practice leaves the first out of history, and out of the way', async () => {
  const player = (await startServices()).as('1');
  const { id } = await loseNew(player, { deal: '5' });
  const practise = async () => await player.practise(id, { kind: 'game', moment: 0, step: 0 });
  await player.move(await practise(), 'deal');
  const second = await practise();
  expect(player.history(0).games.map((game) => game.id)).toEqual([id]);
  expect(player.openGames().map((game) => game.id)).toEqual([second.id]);
});

test.each(['played', 'reviewed'])(
  'a deal that was %s on a shared board is no first try in a challenge',
  async (how) => {
    const world = await startServices();
    const [starter, player, other] = ['1', '2', '3'].map((id) => world.as(id));
    await start(player, { deal: '5' });
    let { board } = await starter.startShared({ channel: '101', deal: '5' });
    for (const move of winningLine('5'))
      board = await (how === 'played' ? player : other).playShared(board, { kind: 'move', move });
    expect(board.players).toEqual([how === 'played' ? 'Player 2' : 'Player 3']);
    if (how === 'reviewed') await player.review(board.id);
    const { challenge } = await starter.createChallenge({ deal: '5' });
    expect(await player.acceptChallenge(challenge.id, 'button')).toMatchObject({ handicap: 'repeat' });
    expect((await player.acceptChallenge(challenge.id, 'agreed')).game.advantage).toBe('repeat');
  },
);
