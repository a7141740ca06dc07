// Whatever ends a game or costs something asks first, and names just what is at stake.
import { expect, test } from 'vitest';
import { DAY } from '../../src/support/clock.ts';
import { losingLine, winningLine } from '../support/lines.ts';
import { labelsOf, textOf } from '../support/player.ts';
import { loseNew, winDaily, winNew } from '../support/plays.ts';
import { startDealFive, startRig } from '../support/rig.ts';

const pointsOf = (message) => textOf(message).match(/It [^.]+\./g);

test('a daily given up before any move is no loss, but is the day’s try and ends the daily streak', async () => {
  const rig = await startRig();
  const player = rig.player();
  await winDaily(rig.behind(player));
  rig.now += DAY;
  const question = await player.press(await player.run('daily'), 'more', 'giveUp');
  const told = (verb) => [
    'It does not count as a loss.',
    `It ${verb} your daily streak of 1 day.`,
    'It stands as your one try at this daily.',
  ];
  expect(pointsOf(question)).toEqual(told('ends'));
  expect(pointsOf(await player.press(question, 'giveUp'))).toEqual(told('ended'));
});

test('an entry given up before any move is said to be the result, before and after', async () => {
  const player = (await startRig()).player();
  const question = await player.press(
    await player.run('challenge', { deal: '5' }),
    'accept',
    'more',
    'giveUp',
  );
  const told = ['It does not count as a loss.', 'It stands as your result in the challenge.'];
  expect([pointsOf(question), pointsOf(await player.press(question, 'giveUp'))]).toEqual([told, told]);
});

test('a streak is named only when there is one, with its length in each place that has it', async () => {
  const rig = await startRig();
  const player = rig.player();
  const warnings = async () => {
    const board = await player.move(await player.run('play'));
    const asked = [await player.press(board, 'hint'), await player.run('play')];
    await player.giveUp(board);
    return asked.map((each) => /win streak of (.*)\./.exec(textOf(each))?.[1]);
  };
  expect(await warnings()).toEqual([undefined, undefined]);
  await winNew(rig.behind(player));
  expect(await warnings()).toEqual(['1', '1']);
  await winNew(rig.behind(player));
  await loseNew(rig.as(player.user.id, '200'));
  expect(await warnings()).toEqual(['1 in this server', '1 in this server']);
});

test('Give up and review asks first, and then does both', async () => {
  const { rig, player, board } = await startDealFive();
  const question = await player.press(await player.tap(board, losingLine('5')), 'concede');
  expect([pointsOf(question), rig.games()[0].status]).toEqual([['It counts as a loss.'], 'open']);
  await player.press(question, 'giveUpAndReview');
  expect((await player.sees('lost the game')).visibleTo).toBe(player.user.id);
  expect(rig.games()[0].status).toBe('given-up');
});

test('leaving a game that offers Finish offers the win first', async () => {
  const { rig, player, board } = await startDealFive();
  const almost = await player.tap(board, winningLine('5').slice(0, -2));
  const questions = [await player.press(almost, 'more', 'giveUp'), await player.run('play')];
  expect(questions.map((question) => labelsOf(question)[0])).toEqual(['Finish', 'Finish']);
  expect(textOf(await player.press(questions[1], 'autoplay'))).toContain('You won');
  expect(rig.games()).toMatchObject([{ status: 'won' }]);
});
