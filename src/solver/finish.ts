// Proves that a game is decided: however the player goes on, they win.
import type { Position } from '../engine/position.ts';
import type { Move } from '../engine/rules.ts';
import {
  after,
  type Board,
  boardOf,
  cardOf,
  FLOOR,
  isFaceDown,
  isFloor,
  isKing,
  isWon,
  KINGS,
  moveOf,
  type Play,
  parentOf,
  under,
} from './board.ts';
import { cardPlays, distinctPlays } from './plays.ts';

/** The proof runs on every click. Where it needs more positions than this, Finish comes a move or two later. */
const FINISH_BUDGET = 3000;

/** One proof asks thousands of times, and a new set for each question would be a third of a tap's garbage. */
const reached = new Uint8Array(FLOOR);

/** Whether a card lies on top of another, or could come to: each card stays where it is or joins its parent. */
function mayComeAbove(board: Board, upper: number, lower: number): boolean {
  const leadsThere = (card: number): boolean => {
    if (card === lower) return true;
    if (reached[card]) return false;
    reached[card] = 1;
    const below = under(board, card);
    // A face-down card is left behind before it can take any part.
    if (below < FLOOR && !isFaceDown(board, below) && leadsThere(below)) return true;
    return !isKing(card) && leadsThere(parentOf(card));
  };
  reached.fill(0);
  return leadsThere(upper);
}

/**
 * Whether it makes no difference when a play is made. Kings compete only for columns. A join blocks only
 * by putting a card above one that needs it, which takes a chain of cards from its parent back to itself.
 */
function isHarmless(board: Board, play: Play): boolean {
  const card = cardOf(play);
  if (!isKing(card)) return !mayComeAbove(board, parentOf(card), card);
  return KINGS.filter((king) => under(board, king) < FLOOR).length <= board.tops.filter(isFloor).length;
}

function winsInEveryOrder(start: Board, budget: number): boolean {
  // After the reserve a card moves once at most, so the set of those moved, a bit each, fixes the position.
  const seen = new Set<number>();
  const wins = (board: Board, moved: number): boolean => {
    if (seen.add(moved).size > budget) return false;
    const plays = distinctPlays(board);
    if (plays.length === 0) return isWon(board);
    const harmless = plays.find((play) => isHarmless(board, play));
    return (harmless === undefined ? plays : [harmless]).every((play) => {
      const next = moved + 2 ** cardOf(play);
      return seen.has(next) || wins(after(board, play), next);
    });
  };
  return wins(start, 0);
}

/**
 * Whether the reserve is dealt and no order of play can lose, face-down cards included. It is exact unless
 * given a budget of positions, past which it answers false.
 */
export const cannotLose = (position: Position, budget = Infinity): boolean =>
  position.reserve.length === 0 && winsInEveryOrder(boardOf(position), budget);

function anyLine(board: Board): Move[] {
  const [play] = cardPlays(board);
  return play === undefined ? [] : [moveOf(play), ...anyLine(after(board, play))];
}

/** The moves that Finish would play, or none if it is not on offer. A position always gets the same answer. */
export const finishingMoves = (position: Position): Move[] =>
  cannotLose(position, FINISH_BUDGET) ? anyLine(boardOf(position)) : [];
