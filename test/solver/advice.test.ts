import { describe, expect, test } from 'vitest';
import { openingOf } from '../../src/engine/deal.ts';
import { begin, record, seek } from '../../src/engine/history.ts';
import { isWon, mask } from '../../src/engine/position.ts';
import { advance, isShift, legalMoves } from '../../src/engine/rules.ts';
import { advise } from '../../src/solver/advice.ts';
import { move } from '../support/positions.ts';
import { dice, followHints, NEEDS_A_SHIFT, WINNABLE, wanderings } from './reference.ts';

const roll = dice(3);
const turns = WINNABLE.slice(0, 4).flatMap((deal) => [...wanderings(deal, roll)]);
const slips = turns.filter(({ losing }) => losing.length > 0);

/** Makes a losing move, and plays on for as long as there is anything but shifting to do. */
function lose({ history, losing }) {
  let lost = record(history, losing[0].move);
  for (let { position } = losing[0]; ; ) {
    const next = legalMoves(mask(position)).find((legal) => !isShift(mask(position), legal));
    if (!next) return lost;
    lost = record(lost, next);
    position = advance(position, next).position;
  }
}

describe('hints', () => {
  test.each(WINNABLE)('win deal %s', (deal) => {
    expect(isWon(mask(followHints(openingOf(deal))))).toBe(true);
  });

  test('shift a King when nothing else wins, and then get on', () => {
    expect(isWon(mask(followHints(NEEDS_A_SHIFT)))).toBe(true);
  });

  test('win from wherever a player has wandered', () => {
    const starts = turns.filter((_, index) => index % 15 === 0);
    expect(starts.map(({ position }) => isWon(mask(followHints(position))))).toEqual(starts.map(() => true));
  });

  test('deal or shift only when no card move keeps the win', () => {
    const open = turns.filter(({ position }) => position.reserve.length > 0);
    expect(open.length).toBeGreaterThan(20);
    for (const { position, winning } of open) {
      const isProgress = (candidate) => candidate !== 'deal' && !isShift(mask(position), candidate);
      const hint = advise(begin(position)).move;
      expect(winning.map((step) => step.move)).toContainEqual(hint);
      expect(isProgress(hint)).toBe(winning.some((step) => isProgress(step.move)));
    }
  });

  test('are about the cursor, not the moves that were undone', () => {
    const [slip] = slips;
    expect(advise(seek(lose(slip), slip.history.cursor))).toEqual(advise(slip.history));
  });
});

describe('a lost game', () => {
  test('is traced to the move that lost it', () => {
    expect(slips.length).toBeGreaterThan(10);
    for (const slip of slips.slice(0, 25)) {
      const [lost, at] = [lose(slip), slip.history.cursor];
      expect(advise(lost)).toMatchObject({ kind: 'lost', rescue: at, move: lost.moves[at] });
    }
  });

  test('is traced through thousands of shifts on a tiny budget', () => {
    const shifts = Array.from({ length: 2000 }, (_, index) => move(index % 2 ? 'KD>1' : 'KD>5'));
    const history = { opening: NEEDS_A_SHIFT, moves: [...shifts, 'deal'], cursor: 2001 };
    expect(advise(history, 100)).toMatchObject({ kind: 'lost', rescue: 2000, move: 'deal' });
  });

  test('is hopeless if its opening was', () => {
    const dealt = record(begin(openingOf('1')), 'deal');
    expect(advise(dealt)).toEqual({ kind: 'hopeless' });
  });
});

test('a spent budget is never taken for a loss', () => {
  for (const history of [begin(openingOf('5')), lose(slips[0])])
    expect(advise(history, 10)).toEqual({ kind: 'unknown' });
});
