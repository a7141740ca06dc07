import { describe, expect, test } from 'vitest';
import { DIFFICULTIES } from '../../src/engine/grade.ts';
import { mask } from '../../src/engine/position.ts';
import { advise } from '../../src/solver/advice.ts';
import { lockOf } from '../../src/solver/locks.ts';
import { reasonFor, visibleReason } from '../../src/solver/reasons.ts';
import { solve } from '../../src/solver/search.ts';
import { run, table } from '../support/positions.ts';
import { hiddenCards, lostGames, relaid, reshuffled, shuffled } from './games.ts';
import { checkReason } from './reason-check.ts';
import { dice, scatteredRuns, WINNABLE, wanderings } from './reference.ts';

const roll = dice(15);
const GAMES = Object.fromEntries(DIFFICULTIES.map((level) => [level, lostGames(level, 25, roll)]));

const told = ({ chain }) => chain.map(({ from, kind, to }) => `${from} ${kind} ${to}`).join(', ');

test.each([
  [['KH QH JH 9H TH', run('8H', 'AH')], '9H needs TH, TH needs JH, JH covered-by 9H'],
  [['KH QH 8H JH TH 9H', run('7H', 'AH')], '8H needs 9H, 9H rides-on JH, JH needs QH, QH covered-by 8H'],
  [['#KH QH', run('JH', 'AH')], 'QH needs KH, KH covered-by QH'],
])('%j is a loop', (columns, chain) => {
  expect(told(lockOf(table(columns)))).toBe(chain);
});

test('a lock is found only where the game is lost', () => {
  for (const { position } of WINNABLE.flatMap((deal) => [...wanderings(deal, roll)])) {
    expect([lockOf(position), lockOf(mask(position))]).toEqual([undefined, undefined]);
  }
  const locked = Array.from({ length: 3000 }, () => scatteredRuns(roll, 12)).filter(lockOf);
  expect(locked.length).toBeGreaterThan(300);
  expect(locked.filter((position) => solve(position).verdict !== 'unwinnable')).toEqual([]);
});

test.each(DIFFICULTIES)('every loss on %s deals has a reason that the engine bears out', (difficulty) => {
  const kinds = GAMES[difficulty].map(({ positions, at, win }) => {
    const reason = reasonFor(positions[at + 1], win);
    checkReason(positions[at + 1], reason, roll);
    expect(reason.moves.length === 0).toBe(lockOf(positions[at + 1]) !== undefined);
    return reason.kind;
  });
  expect(new Set(kinds)).toEqual(new Set(['loop', 'buried', 'no-column']));
});

test('the checker refuses a lock that play can open', () => {
  const chain = [{ from: '9H', kind: 'needs', to: 'TH' }];
  const burial = { kind: 'buried', chain, moves: [], cards: ['9H', 'TH'], faceDown: [] };
  expect(() => checkReason(table(['KH QH JH 9H TH', run('8H', 'AH')]), burial, roll)).not.toThrow();
  expect(() => checkReason(table(['9H TH', 'KH QH JH', run('8H', 'AH')]), burial, roll)).toThrow();
});

describe('the reason given with a rescue', () => {
  const games = Object.values(GAMES)
    .flat()
    .map((game) => ({
      ...game,
      history: { opening: game.opening, moves: game.moves, cursor: game.moves.length },
    }));

  test('is always there at a dead end, names no hidden card, and holds however those lie', () => {
    const kinds = games.map(({ history, moves, positions, at }) => {
      const { move, reason } = advise(history);
      expect(move).toEqual(moves[at]);
      expect(reason.moves).toEqual(moves.slice(at + 1, at + 1 + reason.moves.length));
      expect(reason.faceDown).toEqual([]);
      checkReason(reshuffled(positions[at + 1 + reason.moves.length], roll), { ...reason, moves: [] }, roll);
      checkReason(positions.at(-1), { ...reason, moves: [] }, roll);
      return reason.kind;
    });
    expect(new Set(kinds)).toEqual(new Set(['loop', 'buried', 'no-column', 'sealed']));
  });

  test('does not change when hidden cards do', () => {
    for (const { history, positions, at } of games) {
      const hidden = hiddenCards(positions.at(-1));
      const opening = relaid(history.opening, hidden, shuffled(hidden, roll));
      expect(visibleReason({ ...history, opening }, at)).toEqual(visibleReason(history, at));
    }
  });

  test('is left out while only hidden cards show the loss', () => {
    const { history, at } = games.find(({ positions, at }) => lockOf(positions[at + 1])?.faceDown.length > 0);
    expect(advise({ ...history, cursor: at + 1 })).toStrictEqual({
      kind: 'lost',
      rescue: at,
      move: history.moves[at],
    });
  });
});
