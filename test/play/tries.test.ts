import { expect, test } from 'vitest';
import { atRandom, firstUntried, playOut } from '../../scripts/lib/players.ts';
import { openingOf } from '../../src/engine/deal.ts';
import { positionOf } from '../../src/engine/history.ts';
import { mersenneTwister } from '../../src/engine/mersenne.ts';
import { formatMove } from '../../src/engine/notation.ts';
import { advance } from '../../src/engine/rules.ts';
import { linesOf } from '../../src/play/board/lines.ts';
import { triesOf } from '../../src/play/board/tries.ts';
import { advanceAll, seenOn } from '../../src/solver/lines.ts';
import { solve } from '../../src/solver/search.ts';
import { reshuffled } from '../solver/games.ts';
import { dice } from '../solver/reference.ts';
import { losingLine } from '../support/lines.ts';
import { move } from '../support/positions.ts';

const triedAfter = (text, detours) => {
  const moves = text.split(' ').map(move);
  const history = { opening: openingOf('58'), moves, cursor: moves.length };
  return triesOf({ history, detours }).tried.map(formatMove);
};

test('a tried move is known by its position, whatever the order of the moves before it', () => {
  const start = ['AS>6', 'AH>4'].map(move);
  const rest = losingLine('58', advanceAll(openingOf('58'), start));
  expect(triedAfter('AH>4 AS>6', [[...start, ...rest]])).toEqual([formatMove(rest[0])]);
});

test('a line that was taken back before any loss marks nothing', () => {
  expect(triedAfter('AH>4', [['AH>4', 'AS>6'].map(move)])).toEqual([]);
});

test.each(['200367264', '573177492'])(
  'on deal %s, Go back is offered where the reserve loses however the Kings are shifted',
  (deal) => expect(playOut(openingOf(deal), 500, firstUntried).isWon).toBe(true),
);

test('what is marked as losing does lose, and no mark rests on an unseen card', () => {
  const roll = dice(35);
  const choose = atRandom(mersenneTwister(35n));
  let losses = 0;
  for (const deal of ['5', '58', '221', '112652806']) {
    const opening = openingOf(deal);
    playOut(opening, 150, (game, marks) => {
      for (const each of marks.losing) {
        expect(solve(advance(positionOf(game.history), each).position).verdict).toBe('unwinnable');
        losses++;
      }
      const other = reshuffled(opening, roll, seenOn(opening, linesOf(game)));
      expect(triesOf({ ...game, history: { ...game.history, opening: other } })).toEqual(triesOf(game));
      return choose(game, marks);
    });
  }
  expect(losses).toBeGreaterThan(0);
});
