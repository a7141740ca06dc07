// Finds the numbers whose layouts make puzzles.
import { mersenneTwister } from '../engine/mersenne.ts';
import type { Position } from '../engine/position.ts';
import {
  levelOf,
  NUMBERS_PER_LEVEL,
  type PuzzleLevel,
  type PuzzleNumber,
  puzzleOpening,
} from '../engine/puzzle.ts';
import { after, type Board, boardOf, isWon } from './board.ts';
import { directPlans } from './plays.ts';
import { treeOf } from './puzzle-tree.ts';
import { flawOf } from './puzzle-weeding.ts';
import { DEFAULT_BUDGET, decide } from './search.ts';

/** How often random play may win. The lower bound only keeps new puzzles from being far harder than their level. */
const BANDS: Readonly<Record<PuzzleLevel, { readonly above: number; readonly atMost: number }>> = {
  1: { above: 0.15, atMost: 0.5 },
  2: { above: 0.07, atMost: 0.25 },
  3: { above: 0.025, atMost: 0.1 },
  4: { above: 0.008, atMost: 0.04 },
  5: { above: 0, atMost: 0.015 },
  6: { above: 0, atMost: 0.004 },
  7: { above: 0, atMost: 0.001 },
};

/** It follows from the rules of the game alone, so a number that is a puzzle stays one. */
export function isPuzzle(number: PuzzleNumber): boolean {
  const { chance } = treeOf(boardOf(puzzleOpening(number)));
  return chance > 0 && chance <= BANDS[levelOf(number)].atMost;
}

/** A few random games turn down most layouts for far less than a count costs. */
function looksEasy(start: Board, atMost: number, random: () => number): boolean {
  const playOut = (board: Board): boolean => {
    const plays = directPlans(board);
    const play = plays[Math.floor(random() * plays.length)]?.[0];
    return play === undefined ? isWon(board) : playOut(after(board, play));
  };
  const playouts = atMost < 0.01 ? 150 : 24;
  let won = 0;
  for (let games = 1; games <= playouts; games++) {
    if (playOut(start) && ++won > atMost * (games + 8) + 0.5) return true;
  }
  return false;
}

function isWorthPlaying(level: PuzzleLevel, opening: Position, random: () => number): boolean {
  const { above, atMost } = BANDS[level];
  const board = boardOf(opening);
  if (decide(board, DEFAULT_BUDGET).verdict !== 'winnable' || looksEasy(board, atMost, random)) return false;
  const tree = treeOf(board);
  return tree.chance > above && tree.chance <= atMost && !flawOf({ level, opening, tree });
}

/** A level's good puzzles, each at most once, in an order that the seed decides. */
export function* puzzlesOf(
  level: PuzzleLevel,
  seed: number,
  layoutOf = puzzleOpening,
): Generator<PuzzleNumber, undefined> {
  const random = mersenneTwister(BigInt(seed) * 10n + BigInt(level));
  const start = Math.floor(random() * NUMBERS_PER_LEVEL);
  // A stride that ends in 1 shares no factor with a million, so it reaches every number.
  const stride = 10 * Math.floor((random() * NUMBERS_PER_LEVEL) / 10) + 1;
  for (let step = 0; step < NUMBERS_PER_LEVEL; step++) {
    const number = String(level * NUMBERS_PER_LEVEL + ((start + step * stride) % NUMBERS_PER_LEVEL));
    if (isWorthPlaying(level, layoutOf(number), random)) yield number;
  }
}

/** Each halving of random play's chance adds 130 points. No people have calibrated this scale. */
export const ratingOf = (opening: Position): number =>
  Math.round(700 - 130 * Math.log2(treeOf(boardOf(opening)).chance));
