import { expect, test } from 'vitest';
import { namedMove } from '../../src/discord/message/moves.ts';
import { positionOf, seek } from '../../src/engine/history.ts';
import { solve } from '../../src/solver/search.ts';
import { losingLine } from '../support/lines.ts';
import { labelsOf, namesOf, textOf } from '../support/player.ts';
import { startDealFive, startRig } from '../support/rig.ts';
import { gate } from '../support/services.ts';
import { words } from '../support/words.ts';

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
  expect(textOf(warned)).toContain(words.stakes.unranks);
  expect(textOf(await player.press(warned, 'board', 'more'))).toContain(words.board.rankings.ranked);

  let board = await player.press(warned, 'hint');
  expect(textOf(await player.press(board, 'more'))).toContain(words.board.rankings.hint);
  for (let turn = 0; turn < 100 && rig.games()[0].status === 'open'; turn++) {
    board = await player.press(
      board,
      labelsOf(board).find((label) => label.includes('💡')),
    );
    if (namesOf(board).includes('hint')) board = await player.press(board, 'hint');
  }
  expect(rig.games()).toMatchObject([{ status: 'won', taint: 'hint' }]);
});

test('on a lost line, a hint offers to go back to the last winnable position', async () => {
  const { rig, player, board } = await startDealFive();
  const hinted = await player.press(await player.tap(board, losingLine('5').slice(0, -1)), 'hint');
  const at = lastWinnableCursor(rig);
  const lost = { count: rig.games()[0].cursor - at, move: namedMove(losingLine('5')[at]) };
  expect(hinted.content).toContain(words.board.hints.lostBy(lost));
  expect(namesOf(hinted)).not.toContain('rewind');
  await player.press(hinted, 'rescue');
  expect(rig.games()).toMatchObject([{ cursor: lastWinnableCursor(rig), rewinds: 1, taint: 'hint' }]);
});

test('an unknown verdict says so, and leaves the game ranked', async () => {
  const rig = await startRig({ solver: () => ({ advise: async () => ({ kind: 'unknown' }) }) });
  const player = rig.player();
  const content = textOf(await player.press(await player.run('play'), 'hint', 'hint'));
  expect(content).toContain(words.board.hints.unknown);
  expect(rig.games()[0].taint).toBeNull();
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
  expect(text).toContain(words.board.hints.hopeless);
  expect(text).not.toContain(words.board.hints.unknown);
});
