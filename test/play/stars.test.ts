// What a win is worth: its stars, and the points that they earn.
import { expect, test } from 'vitest';
import { openingOf } from '../../src/engine/deal.ts';
import { stepsOf } from '../../src/engine/history.ts';
import { rebuildSummaries } from '../../src/play/services.ts';
import { DAY, HOUR, MINUTE } from '../../src/support/clock.ts';
import { dice } from '../solver/reference.ts';
import { losingLine, winningLine } from '../support/lines.ts';
import { lose, loseNew, playLine, rewind, start, win, winDaily, winNew } from '../support/plays.ts';
import { NOON, startServices } from '../support/services.ts';

const UNDO = { kind: 'undo' };
const stepsOn = (deal, moves) => stepsOf({ opening: openingOf(deal), moves, cursor: moves.length });
const scoreOf = (player, by = 'points') => player.leaderboard({ by, period: 'all', page: 0 }).own?.score ?? 0;

test('taking back a move counts just when it turned up a card or dealt the reserve', async () => {
  const player = (await startServices()).as('1');
  let game = await start(player, { deal: '5' });
  const kinds = new Set();
  for (const { move, flipped } of stepsOn('5', winningLine('5')).slice(0, -1)) {
    const undone = await player.act(await player.move(game, move), UNDO);
    const kind = move === 'deal' ? 'reserve' : flipped.length > 0 ? 'card' : 'nothing';
    expect(undone.rewinds - game.rewinds, kind).toBe(kind === 'nothing' ? 0 : 1);
    kinds.add(kind);
    game = await player.move(undone, move);
  }
  expect(kinds.size).toBe(3);
});

test('a lock counts though no card was turned up, and only when the rewind leaves it', async () => {
  const player = (await startServices()).as('1');
  // The eighth move of this line locks the cards. Neither it nor the ninth turns one up.
  const [deal, moves] = ['22', losingLine('22').slice(0, 9)];
  const inside = await player.act(await playLine(player, await start(player, { deal }), moves), UNDO);
  expect([!!inside.lost, inside.rewinds]).toEqual([true, 0]);
  expect(await player.act(inside, UNDO)).toMatchObject({
    lost: undefined,
    rewinds: 1,
    stars: 2,
    hasLostStar: true,
  });
});

test.each([
  [0, 3],
  [1, 2],
  [2, 2],
  [3, 1],
  [13, 1],
])('a hard win with %i rewinds has %i stars, each worth four points', async (rewinds, stars) => {
  const player = (await startServices()).as('1');
  const won = await win(player, await rewind(player, await start(player, { difficulty: 'hard' }), rewinds));
  expect([won.stars, won.outcome.earned.points, scoreOf(player)]).toEqual([stars, 4 * stars, 4 * stars]);
});

test('a win after a hint has no stars, nor has one on a deal seen before, even on a late daily', async () => {
  const world = await startServices();
  const [player, other] = [world.as('1'), world.as('2')];
  const [left, leftToo] = [await player.joinDaily(), await other.joinDaily()];
  world.now += DAY;
  await winNew(player);
  const hinted = await win(player, (await player.hint(player.latestBoard(left.id))).game);
  expect([hinted.stars, player.stats('1').winStreak]).toEqual([0, 1]);
  expect((await win(other, leftToo)).stars).toBe(3);
  expect([(await winNew(player, { deal: '5' })).stars, (await winNew(player, { deal: '5' })).stars]).toEqual([
    3, 0,
  ]);
});

test('only the day’s first game at each difficulty scores, in each server, and later wins still count', async () => {
  const world = await startServices();
  const [player, away] = [world.as('1'), world.as('1', '200')];
  const totals = [];
  for (const difficulty of ['easy', 'easy', 'medium', 'easy', 'hard', 'hard']) {
    await winNew(player, { difficulty });
    totals.push(scoreOf(player));
  }
  expect(totals).toEqual([3, 3, 9, 9, 21, 21]);
  await winNew(away, { difficulty: 'hard' });
  world.now += DAY;
  await winNew(player, { difficulty: 'easy' });
  expect([scoreOf(player), scoreOf(away), scoreOf(player, 'ranked')]).toEqual([24, 12, 7]);
  expect(player.stats('1')).toMatchObject({ stars: 21, winStreak: 7 });
});

test('giving up after a move uses the turn and says so, and giving up before one does not', async () => {
  const player = (await startServices()).as('1');
  const untouched = await start(player);
  expect(player.askToGiveUp(untouched).stakes.turn).toBeUndefined();
  await player.giveUp(untouched);
  const moved = await player.move(await start(player), 'deal');
  expect(player.askToGiveUp(moved).stakes.turn).toBe('easy');
  expect((await player.giveUp(moved)).outcome.stakes.turn).toBe('easy');

  const second = await start(player);
  expect([second.isTurnTaken, player.askToHint(second).stakes.turn]).toEqual([true, undefined]);
  expect((await win(player, second)).outcome.earned).toEqual({ ranked: 1, points: 0, wins: 1 });
});

test('a hint uses the turn of its own day, whenever its game ends', async () => {
  const world = await startServices();
  const player = world.as('1');
  const { game } = await player.hint(await start(player));
  expect(player.todayView().games.easy).toEqual({ state: 'under-way', stars: 0, points: 0 });
  world.now += DAY;
  await win(player, game);
  await winNew(player);
  expect(scoreOf(player)).toBe(3);
});

test('neither a void nor a new season gives a turn back', async () => {
  const world = await startServices();
  const player = world.as('1');
  await player.setVoided((await winNew(player, { difficulty: 'hard' })).id, true);
  await winNew(player, { difficulty: 'hard' });
  expect(scoreOf(player)).toBe(0);
  await winNew(player, { difficulty: 'easy' });
  world.now += MINUTE;
  await player.startSeason(0);
  await winNew(player, { difficulty: 'easy' });
  expect(scoreOf(player)).toBe(0);
});

test.each([1, 2])('points follow a plain model, and a recount gives the same (seed %i)', async (seed) => {
  const world = await startServices({ seed: BigInt(seed) });
  const roll = dice(seed);
  const [model, used] = [{ 100: 0, 200: 0 }, new Set()];
  const points = () => ({ 100: scoreOf(world.as('1')), 200: scoreOf(world.as('1', '200')) });
  const dailies = new Map();

  for (let step = 0; step < 50; step++) {
    world.now += [MINUTE, MINUTE, MINUTE, 9 * HOUR][roll(4)];
    const [place, day] = [['100', '100', '200'][roll(3)], Math.floor(world.now / DAY)];
    const [level, worth] = Object.entries({ easy: 1, medium: 2, hard: 4, daily: 4 })[roll(4)];
    const player = world.as('1', place);
    let game = await (level === 'daily' ? player.joinDaily() : start(player, { difficulty: level }));
    let stars = dailies.get(day);
    if (game.status === 'open') {
      const [how, rewinds] = [['win', 'win', 'win', 'hint', 'lose'][roll(5)], roll(4)];
      if (how === 'hint') ({ game } = await player.hint(game));
      await (how === 'lose' ? lose : win)(player, await rewind(player, game, rewinds));
      stars = how === 'win' ? [3, 2, 2, 1][rewinds] : 0;
      if (level === 'daily') dailies.set(day, stars);
    }
    if (!used.has(`${place} ${day} ${level}`)) model[place] += stars * worth;
    used.add(`${place} ${day} ${level}`);
    expect(points(), `step ${step}`).toEqual(model);
  }
  world.db.exec('UPDATE scores SET score = 1');
  await rebuildSummaries(world.services.store);
  expect(points()).toEqual(model);
});

test('weeks won are the past weeks with no better player, ties included', async () => {
  const world = await startServices();
  const [one, two] = [world.as('1'), world.as('2')];
  const weeks = () => [one, two].map((each) => each.stats(each.id).weeksWon);
  await winDaily(one);
  await winNew(two);
  expect([weeks(), two.stats('2').week]).toEqual([[0, 0], { points: 3, rank: 2, of: 2 }]);
  world.now = NOON + 7 * DAY;
  for (const player of [one, two]) await winDaily(player);
  await loseNew(one);
  world.now += 7 * DAY;
  expect(weeks()).toEqual([2, 1]);
});

test('a challenge with no difficulty is at least medium', async () => {
  const player = (await startServices()).as('1');
  const gradeOf = async (request) => (await player.createChallenge(request)).challenge.grade.difficulty;
  expect([await gradeOf({}), await gradeOf({ difficulty: 'easy' })]).toEqual(['medium', 'easy']);
  await start(player, { difficulty: 'hard' });
  expect(await gradeOf({})).toBe('hard');
});
