import { expect, test } from 'vitest';
import { openingOf } from '../../src/engine/deal.ts';
import { formatPosition } from '../../src/engine/notation.ts';
import { boardViewOf } from '../../src/play/board/board-view.ts';
import { solve } from '../../src/solver/search.ts';
import { wonGames } from '../solver/always-wins.ts';
import { positionsOf, randomLine, reshuffled } from '../solver/games.ts';
import { dice } from '../solver/reference.ts';

test('no board on a winning line shows a loss', () => {
  for (const { history } of [...wonGames(40)].flat())
    expect(boardViewOf({ history, detours: [] }, true).lost).toBeUndefined();
});

test('a loss that a board shows is one however the hidden cards lie, and stays shown to the dead end', () => {
  const roll = dice(19);
  let losses = 0;
  for (let deal = 1; deal <= 1500; deal++) {
    const opening = openingOf(String(deal));
    const moves = randomLine(opening, roll);
    const positions = positionsOf(opening, moves);
    const losts = positions.map(
      (_, cursor) => boardViewOf({ history: { opening, moves, cursor }, detours: [] }, true).lost,
    );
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
