import { expect, test } from 'vitest';
import { openingOf } from '../../src/engine/deal.ts';
import { formatPosition } from '../../src/engine/notation.ts';
import { boardViewOf } from '../../src/play/board/board-view.ts';
import { solve } from '../../src/solver/search.ts';
import { wonGames } from '../solver/always-wins.ts';
import { positionsOf, randomLine, reshuffled } from '../solver/games.ts';
import { dice } from '../solver/reference.ts';

const lostAt = (history) => boardViewOf({ history, detours: [] }, true).lost;

test('no board on a winning line shows a loss', () => {
  for (const { history } of [...wonGames(40)].flat()) expect(lostAt(history)).toBeUndefined();
});

test('a loss that a board shows is one however the hidden cards lie, and stays shown to the dead end', () => {
  const roll = dice(19);
  let losses = 0;
  for (let deal = 1; deal <= 1500; deal++) {
    const opening = openingOf(String(deal));
    const moves = randomLine(opening, roll);
    const positions = positionsOf(opening, moves);
    const losts = positions.map((_, cursor) => lostAt({ opening, moves: moves.slice(0, cursor), cursor }));
    const first = losts.findIndex(Boolean);
    if (first < 0) continue;
    const position = positions[first];
    for (const layout of [position, ...Array.from({ length: 5 }, () => reshuffled(position, roll))]) {
      expect(solve(layout).verdict, formatPosition(layout)).toBe('unwinnable');
    }
    expect(losts.slice(first), `deal ${deal}`).not.toContain(undefined);
    losses++;
  }
  expect(losses).toBeGreaterThan(1400);
});

// The player has seen the cards that the undone moves turned up, so only the real layout is held to be lost.
test('a loss that a board shows after an Undo, because every way on has been tried, is a real loss', () => {
  const roll = dice(19);
  let losses = 0;
  for (let deal = 1; deal <= 1500; deal++) {
    const opening = openingOf(String(deal));
    const moves = randomLine(opening, roll);
    for (const [cursor, position] of positionsOf(opening, moves).entries()) {
      if (lostAt({ opening, moves, cursor })?.by !== 'tries') continue;
      expect(solve(position).verdict, formatPosition(position)).toBe('unwinnable');
      losses++;
    }
  }
  expect(losses).toBeGreaterThan(100);
});
