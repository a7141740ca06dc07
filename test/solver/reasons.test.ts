import { describe, expect, test } from 'vitest';
import { DIFFICULTIES } from '../../src/engine/grade.ts';
import { columnOf, mask } from '../../src/engine/position.ts';
import { advise } from '../../src/solver/advice.ts';
import { isLocked, lockOf } from '../../src/solver/locks.ts';
import { exampleFor, reasonOf } from '../../src/solver/reasons.ts';
import { solve } from '../../src/solver/search.ts';
import { run, table } from '../support/positions.ts';
import { lostGames, reshuffled } from './games.ts';
import { checkExample, checkLock } from './reason-check.ts';
import { dice, scatteredRuns, WINNABLE, wanderings } from './reference.ts';

const roll = dice(15);
const GAMES = Object.fromEntries(DIFFICULTIES.map((level) => [level, lostGames(level, 25, roll)]));

const told = ({ links }) => links.map((link) => Object.values(link).join(' ')).join(', ');

test.each([
  [['KH QH JH 9H TH', run('8H', 'AH')], 'carried 9H TH TH, covered TH JH 9H'],
  [['KH QH 8H JH TH 9H', run('7H', 'AH')], 'carried 8H 9H JH, covered JH QH 8H'],
  [['#KH QH', run('JH', 'AH')], 'covered QH KH QH'],
  [['#KH #5H QH', run('JH', '6H'), run('4H', 'AH')], 'covered QH KH QH'],
])('%j is a chain', (columns, links) => {
  expect(told(lockOf(table(columns)))).toBe(links);
});

test('a lock is found only where the game is lost', () => {
  for (const { position } of WINNABLE.flatMap((deal) => [...wanderings(deal, roll)])) {
    expect([lockOf(position), lockOf(mask(position))]).toEqual([undefined, undefined]);
  }
  const locked = Array.from({ length: 3000 }, () => scatteredRuns(roll, 12)).filter(lockOf);
  expect(locked.every(isLocked)).toBe(true);
  expect(locked.length).toBeGreaterThan(300);
  expect(locked.filter((position) => solve(position).verdict !== 'unwinnable')).toEqual([]);
});

test.each(DIFFICULTIES)(
  'a loss on %s deals has a short reason that the engine bears out, or none',
  (difficulty) => {
    const reasons = GAMES[difficulty].map(({ positions, at, win }) => {
      const lost = positions[at + 1];
      const reason = reasonOf(lost, exampleFor(lost, win));
      if (!reason) {
        expect(lockOf(lost)).toBeUndefined();
        return undefined;
      }
      expect(reason.moves.length === 0).toBe(isLocked(lost));
      expect(reason.moves.length).toBeLessThanOrEqual(3);
      expect(reason.links.length).toBeLessThanOrEqual(6);
      expect(checkExample(lost, reason.moves, roll).links).toEqual(reason.links);
      return reason;
    });
    expect(new Set(reasons.map(Boolean))).toEqual(new Set([true, false]));
  },
);

test('the checker refuses a lock that play can open', () => {
  const locked = table(['KH QH JH 9H TH', run('8H', 'AH')]);
  const lock = lockOf(locked);
  expect(() => checkLock(locked, lock, roll)).not.toThrow();
  expect(() => checkLock(locked, { ...lock, links: lock.links.slice(1) }, roll)).toThrow();
  expect(() => checkLock(table(['9H TH', 'KH QH JH', run('8H', 'AH')]), lock, roll)).toThrow();
});

describe('the reason given with a rescue', () => {
  const games = Object.values(GAMES)
    .flat()
    .map((game) => ({
      ...game,
      history: { opening: game.opening, moves: game.moves, cursor: game.moves.length },
    }));

  test('names no hidden card, and holds however those lie', () => {
    const kinds = games.flatMap(({ history, moves, positions, at }) => {
      expect(advise(history).move).toEqual(moves[at]);
      const shown = positions.find((position) => isLocked(mask(position)));
      expect(isLocked(mask(positions.at(-1)))).toBe(true);
      const reason = lockOf(mask(shown));
      if (!reason) return [];
      expect(reason.cards.filter((card) => columnOf(shown, card) < 0)).toEqual([]);
      checkLock(reshuffled(shown, roll), reason, roll);
      return reason.links.map(({ kind }) => kind);
    });
    expect(new Set(kinds)).toEqual(new Set(['covered', 'carried', 'unseen']));
  });
});
