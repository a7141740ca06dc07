import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { formatPosition, parsePosition } from '../../src/engine/notation.ts';
import { isWon, mask } from '../../src/engine/position.ts';
import { PUZZLE_LEVELS, puzzleOpening } from '../../src/engine/puzzle.ts';
import redeals from '../../src/engine/puzzle-redeals.json' with { type: 'json' };
import { advance, cardMoves, movableCards } from '../../src/engine/rules.ts';
import { boardOf } from '../../src/solver/board.ts';
import { cannotLose } from '../../src/solver/finish.ts';
import { advanceAll } from '../../src/solver/lines.ts';
import { lockOf } from '../../src/solver/locks.ts';
import { dailyAt, ratedAt } from '../../src/solver/puzzle-list.ts';
import { exampleForLoss, reasonForLoss } from '../../src/solver/puzzle-loss.ts';
import { treeOf } from '../../src/solver/puzzle-tree.ts';
import { flawOf } from '../../src/solver/puzzle-weeding.ts';
import { isPuzzle, puzzlesOf, ratingOf } from '../../src/solver/puzzles.ts';
import { hiddenCount, position as parse } from '../support/positions.ts';

const CEILINGS = { 1: 0.5, 2: 0.25, 3: 0.1, 4: 0.04, 5: 0.015, 6: 0.004, 7: 0.001 };

const keyOf = (position) => formatPosition(position).split('/').sort().join('/');

function successors(position) {
  const view = mask(position);
  const moveOf = (card) => cardMoves(view).find((move) => move.card === card);
  return movableCards(view).map((card) => advance(position, moveOf(card)).position);
}

/** Random play, counted on the engine alone. */
function chanceOf(position, known) {
  const key = keyOf(position);
  if (!known.has(key)) {
    const next = successors(position);
    const sum = next.reduce((total, each) => total + chanceOf(each, known), 0);
    known.set(key, next.length > 0 ? sum / next.length : Number(isWon(mask(position))));
  }
  return known.get(key);
}

const numbersOf = (level) => Array.from({ length: 200 }, (_, index) => String(level * 1e6 + index * 4999));

describe('layouts', () => {
  test('the layout behind a number never changes', () => {
    expect(formatPosition(puzzleOpening('3212807'))).toMatchInlineSnapshot(
      `"//9D 2D TD QD/JD 8D 4D 3D/KD 7D 6D AD 5D///"`,
    );
    const all = [1, 2, 3, 4, 5].flatMap(numbersOf).map((number) => formatPosition(puzzleOpening(number)));
    expect(createHash('sha256').update(all.join('\n')).digest('hex')).toMatchInlineSnapshot(
      `"19b52e13a0cb8bc5189a7415acf26e36c660a32d503cb9b1b52818d41386029a"`,
    );
  });

  test('nor does one of levels 6 and 7, listed or not', () => {
    const numbers = [6, 7].flatMap((level) => [
      ...numbersOf(level),
      ...Object.keys(redeals).filter((each) => each.startsWith(level)),
    ]);
    const all = numbers.map((number) => formatPosition(puzzleOpening(number)));
    expect(createHash('sha256').update(all.join('\n')).digest('hex')).toMatchInlineSnapshot(
      `"069283d96ea515acac67cad2140bc3cf4ba867b4481501d5e36fd79beabcd6b6"`,
    );
  });

  test('each is a position that play could leave, with nothing hidden', () => {
    for (const opening of PUZZLE_LEVELS.flatMap(numbersOf).map(puzzleOpening)) {
      expect(parsePosition(formatPosition(opening))).toEqual({ ok: true, value: opening });
      expect(hiddenCount(mask(opening))).toBe(0);
    }
  });

  test('a number is a puzzle just if it can be won and is hard enough', () => {
    const numbers = numbersOf(1);
    const chances = numbers.map((number) => chanceOf(puzzleOpening(number), new Map()));
    expect(numbers.map(isPuzzle)).toEqual(chances.map((chance) => chance > 0 && chance <= 0.5));
    expect(new Set(numbers.map(isPuzzle)).size).toBe(2);
  });
});

test('the search finds sound puzzles, which differ by seed and repeat with it', () => {
  const find = (seed) => puzzlesOf(3, seed).next().value;
  const numbers = [1, 2, 3].map(find);
  expect([new Set(numbers).size, find(1), numbers.every(isPuzzle)]).toEqual([3, numbers[0], true]);
});

describe.each(PUZZLE_LEVELS)('the listed puzzles of level %i', (level) => {
  const rated = ratedAt(level).filter((_, index) => index % 130 === 0);
  const numbers = [...rated.map(({ number }) => number), ...dailyAt(level).slice(0, 2)];

  test('are 500 or more, each listed once, and a sample has its ratings and passes the weeding', () => {
    const all = [...ratedAt(level).map(({ number }) => number), ...dailyAt(level)];
    expect([ratedAt(level).length >= 500, new Set(all).size]).toEqual([true, all.length]);
    for (const { number, rating } of rated) expect(ratingOf(puzzleOpening(number))).toBe(rating);
    for (const opening of numbers.map(puzzleOpening)) {
      expect(flawOf({ level, opening, tree: treeOf(boardOf(opening)) })).toBeUndefined();
      if (level > 5) expect(mask(opening).lifted).toHaveLength(7 - level);
    }
  });

  test('are hard enough, end when they cannot be lost, and show a lock for every losing move', () => {
    for (const opening of numbers.map(puzzleOpening)) {
      const known = new Map();
      expect(chanceOf(opening, known)).toBeLessThanOrEqual(CEILINGS[level]);
      expect(treeOf(boardOf(opening)).chance).toBeCloseTo(chanceOf(opening, known), 12);
      const turns = new Map([[keyOf(opening), opening]]);
      for (const turn of turns.values()) {
        for (const next of successors(turn)) {
          const chance = chanceOf(next, known);
          expect(cannotLose(next)).toBe(chance === 1);
          if (chance > 0 && chance < 1) turns.set(keyOf(next), next);
          if (chance > 0) continue;
          const moves = exampleForLoss(turn, next);
          const { links } = lockOf(advanceAll(next, moves));
          expect(moves.length).toBeLessThanOrEqual(level > 5 ? 5 : 3);
          expect(reasonForLoss(turn, next)?.links).toEqual(moves.length <= 3 ? links : undefined);
          expect(links.length).toBeLessThanOrEqual(4);
        }
      }
    }
  });
});

test.each([
  ['too short', 1, '/3S 9S 8S/AS 5S 4S/KS 2S/7S 6S QS JS TS///'],
  ['slow start', 1, '//6H 3H 2H/KH QH 8H 7H 4H/AH JH TH 9H 5H///'],
  ['one button', 1, '//6C QC/JC TC 5C/KC 4C 3C 2C AC 9C 8C 7C///'],
  ['obscure loss', 1, '//5H 9H 8H JH/7H TH/KH QH 4H 3H 2H AH 6H///'],
  ['idle taps', 1, '//4C 3C 2C 7C JC TC/9C 8C 6C 5C/KC AC QC///'],
  ['one trail', 3, '//AC 8C JC/KC 7C 6C 4C 2C/3C TC 9C QC 5C///'],
  ['one idea', 3, '//6D 8D 7D QD 5D/AD TD 2D/KD 9D 4D 3D JD///'],
])('weeding finds %s at level %i', (flaw, level, text) => {
  const opening = parse(text);
  expect(flawOf({ level, opening, tree: treeOf(boardOf(opening)) })).toBe(flaw);
});
