import { expect, test } from 'vitest';
import { openingOf } from '../../src/engine/deal.ts';
import { begin, positionOf, record, seek } from '../../src/engine/history.ts';
import { isWon, mask } from '../../src/engine/position.ts';
import { historyAfter } from '../../src/play/board/actions.ts';
import { boardViewOf } from '../../src/play/board/board-view.ts';
import { hiddenCards, relaid } from '../solver/games.ts';
import { losingLine, winningLine } from '../support/lines.ts';
import { start } from '../support/plays.ts';
import { move } from '../support/positions.ts';
import { startServices } from '../support/services.ts';

const played = (deal, moves) => moves.reduce(record, begin(openingOf(deal)));
const viewOf = (history) => boardViewOf({ history, detours: [] }, true);
const viewsOf = (history) =>
  [...history.moves.keys(), history.moves.length].map((cursor) => viewOf(seek(history, cursor)));

test('Finish comes with cards still face down, stays on offer, and wins', () => {
  const history = played('5', winningLine('5'));
  const views = viewsOf(history).slice(0, -1);
  const first = views.findIndex(({ autoplay }) => autoplay?.kind === 'finish');
  expect(views[first].table.view.columns.some(({ down }) => down > 0)).toBe(true);
  expect(views.slice(first).every(({ autoplay }) => autoplay.kind === 'finish')).toBe(true);
  expect(isWon(mask(positionOf(historyAfter(seek(history, first), { kind: 'autoplay' }))))).toBe(true);
});

test('nothing is offered before the reserve', () => {
  const history = played('425987835', '8S>5 QD>3 JD>3 5D>3'.split(' ').map(move));
  expect(viewOf(history).autoplay).toBeUndefined();
  expect(() => historyAfter(history, { kind: 'autoplay' })).toThrow('illegal-move');
});

test('with auto-play on, Redo gives back the player’s own moves and keeps the rest of their line', () => {
  const line = played('5', winningLine('5').slice(0, -1));
  let history = seek(line, 0);
  let taps = 0;
  for (; history.cursor < line.cursor; taps++) history = historyAfter(history, { kind: 'redo' }, true);
  expect(history).toEqual(line);
  expect(taps).toBeLessThan(line.cursor);
  expect(() => historyAfter(history, { kind: 'redo' }, true)).toThrow('illegal-move');
});

test('a loss is shown from the move that locks the face-up cards, whatever is hidden', () => {
  const history = played('5', losingLine('5'));
  const views = viewsOf(history);
  const first = views.findIndex(({ lost }) => lost);
  expect(views[first].legal.length).toBeGreaterThan(0);
  for (const { lost, autoplay } of views.slice(first)) {
    expect([!!lost, autoplay]).toEqual([true, undefined]);
  }
  const hidden = hiddenCards(positionOf(history));
  const opening = relaid(history.opening, hidden, hidden.toReversed());
  expect(viewsOf({ ...history, opening }).map(({ lost }) => lost)).toEqual(views.map(({ lost }) => lost));
});

test('auto-play stops at a lock, though there is only one move to make', () => {
  const line = losingLine('5');
  const before = played('5', line.slice(0, -2));
  const after = historyAfter(before, { kind: 'move', move: line.at(-2) }, true);
  expect(after.cursor).toBe(before.cursor + 1);
  expect(viewOf(after).legal).toHaveLength(1);
});

test('a player is a newcomer, on a board of any kind, until their first move', async () => {
  const player = (await startServices()).as('1');
  const [daily, game] = [await player.joinDaily(), await start(player, { deal: '5' })];
  expect([daily.isNewcomer, game.isNewcomer]).toEqual([true, true]);
  await player.move(game, 'deal');
  expect(player.latestBoard(daily.id).isNewcomer).toBe(false);
});
