import { expect, test } from 'vitest';
import { cardLabel } from '../../src/engine/cards.ts';
import { positionOf, seek } from '../../src/engine/history.ts';
import { solve } from '../../src/solver/search.ts';
import { losingLine } from '../support/lines.ts';
import { labelsOf, textOf } from '../support/player.ts';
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
  const warned = await player.press(await player.run('play', { difficulty: 'hard' }), 'hint');
  expect(textOf(warned)).toContain('makes this game unranked');
  expect(textOf(await player.press(warned, 'board'))).toContain('Ranked deal');

  let board = await player.press(warned, 'hint');
  expect(textOf(board)).toContain('Unranked (hint used)');
  for (let turn = 0; turn < 100 && !textOf(board).includes('You won'); turn++) {
    board = await player.press(
      board,
      labelsOf(board).find((label) => label.includes('💡')),
    );
    if (labelsOf(board).includes('Hint')) board = await player.press(board, 'hint');
  }
  expect(rig.games()).toMatchObject([{ status: 'won', taint: 'hint' }]);
});

test('on a lost line, Rescue goes back to the last winnable position', async () => {
  const { rig, player, board } = await startDealFive();
  const hinted = await player.press(await player.tap(board, losingLine('5').slice(0, -1)), 'hint');
  expect(textOf(hinted)).toContain('This line cannot be won');
  await player.press(hinted, 'rescue');
  expect(rig.games()).toMatchObject([{ cursor: lastWinnableCursor(rig), rewinds: 1, taint: 'hint' }]);
});

test('an unknown verdict says so, and leaves the game ranked', async () => {
  const rig = await startRig({ solver: () => ({ advise: async () => ({ kind: 'unknown' }) }) });
  const player = rig.player();
  const content = textOf(await player.press(await player.run('play'), 'hint', 'hint'));
  expect(content).toContain('could not tell');
  expect(content).toContain('Ranked deal');
});

test('a move does not wait for a hint, which is then dropped', async () => {
  const { open, opened } = gate();
  const { rig, player, board } = await startDealFive({
    solver: (real) => ({ advise: (history) => opened.then(() => real.advise(history)) }),
  });
  const hint = player.press(board, 'hint');
  await player.press(board, 'move:5H');
  open();
  expect(textOf(await hint)).not.toContain('💡');
  expect(rig.games()).toMatchObject([{ cursor: 1, taint: null }]);
});

test('a hint uses the stored verdict where its own budget would not reach one', async () => {
  const player = (await startRig()).player();
  const text = textOf(await player.press(await player.run('play', { deal: '5435' }), 'hint'));
  expect(text).toContain('could not be won from the start');
  expect(text).not.toContain('could not tell');
});

test('Rescue names the losing move and a reason, and no hidden card', async () => {
  const { rig, player, board } = await startDealFive();
  const stuck = await player.tap(board, losingLine('5'));
  const hinted = await player.press(stuck, 'hint');
  expect(textOf(hinted)).toContain(`before move ${lastWinnableCursor(rig) + 1},`);
  expect(textOf(hinted)).toContain('cannot be won: no column can be emptied for K♥');
  const { columns, reserve } = positionOf(rig.services.store.games.get(rig.games()[0].id).history);
  const hidden = [...columns.flatMap(({ down }) => down), ...reserve].map(cardLabel);
  expect(hidden.filter((card) => textOf(hinted).includes(card))).toEqual([]);
});
