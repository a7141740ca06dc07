import { expect, test } from 'vitest';
import { positionOf, seek } from '../../src/engine/history.ts';
import { solve } from '../../src/solver/search.ts';
import { losingLine, winningLine } from '../support/lines.ts';
import { labelsOf } from '../support/player.ts';
import { startDealFive, startRig } from '../support/rig.ts';
import { gate } from '../support/services.ts';

function lastWinnableCursor(rig) {
  const { history } = rig.services.store.games.get(rig.games()[0].id);
  return history.moves.findLastIndex(
    (_move, at) => solve(positionOf(seek(history, at))).verdict === 'winnable',
  );
}

test('the first hint in a ranked game warns, and following hints wins it unranked', async () => {
  const rig = await startRig();
  const player = rig.player();
  const warned = await player.press(await player.run('play', { difficulty: 'hard' }), 'Hint');
  expect(warned.content).toContain('makes this game unranked');
  expect((await player.press(warned, 'Cancel')).content).toContain('Ranked ·');

  let board = await player.press(warned, 'Show hint');
  expect(board.content).toContain('Unranked (hint used)');
  for (let turn = 0; turn < 100 && !board.content.includes('You won'); turn++) {
    board = await player.press(
      board,
      labelsOf(board).find((label) => label.includes('💡')),
    );
    if (labelsOf(board).includes('Hint')) board = await player.press(board, 'Hint');
  }
  expect(rig.games()).toMatchObject([{ status: 'won', taint: 'hint' }]);
});

test('on a lost line, Rescue goes back to the last winnable position', async () => {
  const { rig, player, board } = await startDealFive();
  const hinted = await player.press(await player.tap(board, losingLine('5').slice(0, -1)), 'Hint');
  expect(hinted.content).toContain('This line cannot be won');
  await player.press(hinted, 'Rescue');
  expect(rig.games()).toMatchObject([{ cursor: lastWinnableCursor(rig), rewinds: 1, taint: 'hint' }]);
});

test('an unknown verdict says so, and leaves the game ranked', async () => {
  const rig = await startRig({ solver: () => ({ advise: async () => ({ kind: 'unknown' }) }) });
  const player = rig.player();
  const { content } = await player.press(await player.run('play'), 'Hint', 'Show hint');
  expect(content).toContain('could not tell');
  expect(content).toContain('Ranked ·');
});

test('a move does not wait for a hint, which is then dropped', async () => {
  const { open, opened } = gate();
  const { rig, player, board } = await startDealFive({
    solver: (real) => ({ advise: (history) => opened.then(() => real.advise(history)) }),
  });
  const hint = player.press(board, 'Hint');
  await player.press(board, '5♥');
  open();
  expect((await hint).content).not.toContain('💡');
  expect(rig.games()).toMatchObject([{ cursor: 1, taint: null }]);
});

test('a dead end gives up and reviews in one step, showing the losing move and a better one', async () => {
  const { rig, player, board } = await startDealFive();
  await player.press(await player.tap(board, losingLine('5')), 'Give up and review');
  const review = await player.sees('lost the game');
  const at = lastWinnableCursor(rig);
  expect(rig.games()[0].status).toBe('given-up');
  expect(review).toMatchObject({
    visibleTo: player.user.id,
    content: expect.stringContaining(`Move ${at + 1},`),
  });

  const better = await player.press(review, 'Better move');
  expect(better.content).toContain(`Marked: ${/was there with (.*)\./.exec(review.content)[1]}`);
  expect(better.attachments[0].data.equals(review.attachments[0].data)).toBe(false);
  expect((await player.press(better, 'Start', 'Next', 'Next', 'Previous')).content).toContain(
    'after move 1 of',
  );
  expect((await player.press(better, 'End', 'Losing move')).content).toBe(review.content);
});

test('a review tells a game given up too soon from one that never could be won', async () => {
  const { player, board } = await startDealFive();
  const early = await player.giveUp(await player.tap(board, winningLine('5').slice(0, 3)));
  expect((await player.press(early, 'Review')).content).toContain('could still be won');
  const hopeless = await player.move(await player.run('play', { deal: '1' }));
  expect((await player.press(hopeless, 'Hint')).content).toContain('no hint to give');
  expect((await player.press(await player.giveUp(hopeless), 'Review')).content).toContain(
    'No move of yours lost it',
  );
});
