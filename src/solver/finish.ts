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
  isJoined,
  isKing,
  isWon,
  KINGS,
  moveOf,
  type Play,
  parentOf,
  targetOf,
  under,
} from './board.ts';
import { cardPlays } from './plays.ts';

/** The proof runs on every click. Where it needs more positions than this, Finish comes a move or two later. */
const FINISH_BUDGET = 5000;

/** A King has one play however many columns are empty, since after the reserve they are alike. */
function distinctPlays(board: Board): Play[] {
  const firstEmpty = board.tops.findIndex(isFloor);
  return cardPlays(board).filter((play) => !isKing(cardOf(play)) || targetOf(play) === firstEmpty);
}

/**
 * Whether a play can get in no other play's way, so that it makes no difference when it is made: a King's
 * when every King can have a column, and a join onto a column that shows only a King's run.
 */
function isHarmless(board: Board, play: Play): boolean {
  if (isKing(cardOf(play))) {
    return KINGS.filter((king) => under(board, king) < FLOOR).length <= board.tops.filter(isFloor).length;
  }
  let head = parentOf(cardOf(play));
  while (isJoined(board, head)) head = parentOf(head);
  const below = under(board, head);
  return isKing(head) && (isFloor(below) || isFaceDown(board, below));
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
