// A try is a line that the player took back from a loss. This works out which moves they have tried, and
// which are known to lose. It uses only positions that were on the board, so it gives away no hidden card.
import { sureMove } from '../../engine/autoplay.ts';
import { isKing } from '../../engine/cards.ts';
import { type History, positionOf, stepsOf } from '../../engine/history.ts';
import { isWon, mask, type Position, RESERVE_SIZE } from '../../engine/position.ts';
import { advance, distinctMoves, isShift, legalMoves, type Move, sameMove } from '../../engine/rules.ts';
import { isLocked } from '../../solver/locks.ts';
import { type Lines, linesOf } from './lines.ts';

export interface Tries {
  /**
   * The moves on offer that were made in a failed try. The one that was tried from here most recently comes
   * last.
   */
  readonly tried: readonly Move[];
  /** The tried moves that have been seen to lose, whatever is played after them. */
  readonly losing: readonly Move[];
  /**
   * If the game is known to be lost, this says how: by the face-up cards alone, or because every way on has
   * been tried.
   */
  readonly lostBy?: 'cards' | 'tries';
}

export const NO_TRIES: Tries = { tried: [], losing: [] };

/** Maps the key of each position in a failed try to the number of the latest try that reached it. */
type Failed = ReadonlyMap<string, number>;

/** Says whether the face-up cards alone prove the loss. */
export function isPlainlyLost(position: Position): boolean {
  const view = mask(position);
  return !isWon(view) && (isLocked(view) || legalMoves(view).length === 0);
}

/**
 * Gives a position's key. Within one game, the face-up cards are enough to tell positions apart. The order of
 * the columns is ignored, except for those that the reserve has yet to be dealt onto.
 */
function keyOf({ columns, reserve }: Position): string {
  const faces = columns.map(({ up }) => up.join(''));
  const awaiting = reserve.length > 0 ? RESERVE_SIZE : 0;
  return [reserve.length, ...faces.slice(0, awaiting), ...faces.slice(awaiting).sort()].join('/');
}

const positionsOf = (history: History): Position[] => [
  history.opening,
  ...stepsOf(history).map(({ position }) => position),
];

/** Says whether some order of play leads, before any lock, to a position that no failed try has reached. */
function hasWayOut(position: Position, failed: Failed, met = new Set<string>()): boolean {
  const key = keyOf(position);
  if (met.has(key) || isPlainlyLost(position)) return false;
  met.add(key);
  const view = mask(position);
  // A sure move never costs a win. If it loses, so does every other move, and they need no search.
  const sure = sureMove(view);
  const moves = sure ? [sure] : distinctMoves(view);
  const shiftsLast = moves.toSorted((a, b) => Number(isShift(view, a)) - Number(isShift(view, b)));
  return isWon(view) || shiftsLast.some((move) => leadsOut(position, move, failed, met));
}

/**
 * Says whether a move can lead somewhere untried. A King's shift is nothing new by itself, so it is judged by
 * what can follow it.
 */
function leadsOut(position: Position, move: Move, failed: Failed, met?: Set<string>): boolean {
  const next = advance(position, move).position;
  return (!isShift(position, move) && !failed.has(keyOf(next))) || hasWayOut(next, failed, met);
}

/**
 * Gives the positions of the failed tries. A line has failed if there was no way out from where it was taken
 * back.
 */
function failedPositions(lines: Lines): Failed {
  const { opening } = lines.history;
  const failed = new Map<string, number>();
  for (const [index, moves] of linesOf(lines).slice(0, -1).entries()) {
    const positions = positionsOf({ opening, moves, cursor: moves.length });
    if (!hasWayOut(positions.at(-1) ?? opening, failed))
      for (const each of positions) failed.set(keyOf(each), index);
  }
  return failed;
}

/**
 * Says whether two moves are the same choice. A card other than a King can go only on its parent, so the
 * column does not matter.
 */
const isAlike = (a: Move, b: Move): boolean =>
  a === 'deal' || b === 'deal' || isKing(a.card) ? sameMove(a, b) : a.card === b.card;

/**
 * A move counts as tried if it leads into a failed try, either from here or from an earlier position since it
 * became legal. Dealing counts as new after a King's shift, since the reserve then lands on other cards.
 */
function isTried(move: Move, history: History, failed: Failed): boolean {
  for (const [at, position] of [...positionsOf(history).entries()].reverse()) {
    const next = at < history.cursor && history.moves[at];
    if (move === 'deal' && next && isShift(position, next)) return false;
    const offered = legalMoves(mask(position)).find((each) => isAlike(each, move));
    if (!offered) return false;
    if (failed.has(keyOf(advance(position, offered).position))) return true;
  }
  return false;
}

export function triesOf(lines: Lines): Tries {
  const position = positionOf(lines.history);
  if (isPlainlyLost(position)) return { ...NO_TRIES, lostBy: 'cards' };
  const failed = failedPositions(lines);
  if (failed.size === 0) return NO_TRIES;
  const lastTried = (move: Move): number => failed.get(keyOf(advance(position, move).position)) ?? -1;
  const tried = distinctMoves(mask(position))
    .filter((move) => isTried(move, lines.history, failed))
    .sort((a, b) => lastTried(a) - lastTried(b));
  return {
    tried,
    losing: tried.filter((move) => !leadsOut(position, move, failed)),
    lostBy: hasWayOut(position, failed) ? undefined : 'tries',
  };
}
