// What the tries that failed have shown. It rests on positions that were on the board, so it tells no hidden card.
import { sureMove } from '../../engine/autoplay.ts';
import { isKing } from '../../engine/cards.ts';
import { type History, positionOf, stepsOf } from '../../engine/history.ts';
import { isWon, mask, type Position, RESERVE_SIZE } from '../../engine/position.ts';
import { advance, distinctMoves, isShift, legalMoves, type Move, sameMove } from '../../engine/rules.ts';
import { isLocked } from '../../solver/locks.ts';
import { type Lines, linesOf } from './lines.ts';

export interface Tries {
  /** These moves are on offer, and were made on a try that failed. The latest tried from here comes last. */
  readonly tried: readonly Move[];
  /** These are the tried moves that have been seen to lose, whatever follows them. */
  readonly losing: readonly Move[];
  /** What proves that the game cannot be won from here, if anything does. */
  readonly lostBy?: 'cards' | 'tries';
}

export const NO_TRIES: Tries = { tried: [], losing: [] };

/** Each position of a failed try is here by its key, with the number of the latest such try. */
type Failed = ReadonlyMap<string, number>;

/** Says whether the face-up cards alone prove the loss. */
export function isPlainlyLost(position: Position): boolean {
  const view = mask(position);
  return !isWon(view) && (isLocked(view) || legalMoves(view).length === 0);
}

/** Within one game the face-up cards tell positions apart. A column's place matters only while it awaits the reserve. */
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
  // A sure move never costs a win, so no other can succeed where it has failed.
  const sure = sureMove(view);
  const moves = sure ? [sure] : distinctMoves(view);
  const shiftsLast = moves.toSorted((a, b) => Number(isShift(view, a)) - Number(isShift(view, b)));
  return isWon(view) || shiftsLast.some((move) => leadsOut(position, move, failed, met));
}

/** A King's shift is nothing new by itself, so it is judged by what can follow it. */
function leadsOut(position: Position, move: Move, failed: Failed, met?: Set<string>): boolean {
  const next = advance(position, move).position;
  return (!isShift(position, move) && !failed.has(keyOf(next))) || hasWayOut(next, failed, met);
}

/** A try has failed if it was taken back from a loss. */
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

/** A card other than a King has one card to go on, whichever column that has moved to. */
const isAlike = (a: Move, b: Move): boolean =>
  a === 'deal' || b === 'deal' || isKing(a.card) ? sameMove(a, b) : a.card === b.card;

/**
 * A move is tried if it leads back into a failed try, or has done so on any turn since it came on offer. After a
 * King's shift the reserve lands elsewhere, so dealing it is a new move.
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
