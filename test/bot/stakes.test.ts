// Whatever ends a game or costs something asks first, and names just what is at stake.
import { expect, test } from 'vitest';
import { DAY } from '../../src/support/clock.ts';
import { winningLine } from '../support/lines.ts';
import { labelsOf, textOf } from '../support/player.ts';
import { loseNew, winDaily, winNew } from '../support/plays.ts';
import { startDealFive, startRig } from '../support/rig.ts';
import { words } from '../support/words.ts';

const { stakes } = words;
const pointsOf = (message) => textOf(message).match(/(?<=^- ).*/gm);

test('a daily given up before any move is no loss, but is the day’s try and ends the daily streak', async () => {
  const rig = await startRig();
  const player = rig.player();
  await winDaily(rig.behind(player));
  rig.now += DAY;
  const question = await player.press(await player.run('daily'), 'more', 'giveUp');
  expect(pointsOf(question)).toEqual([
    stakes.loss.no,
    stakes.dailyStreak.before({ count: 1 }),
    stakes.onlyTry,
  ]);
  const ended = textOf(await player.press(question, 'giveUp'));
  expect(ended).toContain(stakes.dailyStreak.after({ count: 1 }));
  expect(ended).not.toContain(stakes.loss.yes);
});

test('an entry given up before any move is said to be the result', async () => {
  const player = (await startRig()).player();
  const question = await player.press(
    await player.run('challenge', { deal: '5' }),
    'accept',
    'more',
    'giveUp',
  );
  expect(pointsOf(question)).toEqual([stakes.loss.no, stakes.result({ count: 1 })]);
});

test('a streak is named only when there is one, with its length in each place that has it', async () => {
  const rig = await startRig();
  const player = rig.player();
  // With the day's turn used, a warning has only streaks to name.
  await loseNew(rig.behind(player));
  const warnings = async () => {
    const board = await player.move(await player.run('play'));
    const asked = [await player.press(board, 'hint'), await player.run('play')];
    await player.giveUp(board);
    return asked.map((each) => pointsOf(each)[1]);
  };
  const told = (streaks) => [stakes.winStreak.hint(streaks), stakes.winStreak.before(streaks)];
  expect(await warnings()).toEqual([undefined, undefined]);
  await winNew(rig.behind(player));
  expect(await warnings()).toEqual(told({ overall: 1 }));
  await winNew(rig.behind(player));
  await loseNew(rig.as(player.user.id, '200'));
  expect(await warnings()).toEqual(told({ server: 1, overall: 0 }));
});

test('leaving a game that offers Finish offers the win first', async () => {
  const { rig, player, board } = await startDealFive();
  const almost = await player.tap(board, winningLine('5').slice(0, -2));
  const questions = [await player.press(almost, 'more', 'giveUp'), await player.run('play')];
  expect(questions.map((question) => labelsOf(question)[0])).toEqual(
    Array(2).fill(words.board.buttons.finish),
  );
  await player.press(questions[1], 'finishFirst');
  await player.sees(words.outcome.firstWin({ time: '0:00' }));
  expect(rig.games()).toMatchObject([{ status: 'won' }]);
});
