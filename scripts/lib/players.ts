// Scripted players, for the benchmarks that measure how the game treats good and bad play.
import { begin, type History, positionOf, record, seek } from '../../src/engine/history.ts';
import { isWon, mask, type Position } from '../../src/engine/position.ts';
import { distinctMoves, isShift, type Move, sameMove } from '../../src/engine/rules.ts';
import { boardViewOf } from '../../src/play/board/board-view.ts';
import { type Lines, linesAfter, linesOf } from '../../src/play/board/lines.ts';
import { isLocked } from '../../src/solver/locks.ts';
import { wayBack } from '../../src/solver/way-back.ts';

export type Random = () => number;

/** Gives the cards that can move, or else the reserve. A King's shift waits until those have been tried. */
export function buttonsAt(position: Position, tried: readonly Move[] = []): Move[] {
  const all = distinctMoves(mask(position));
  const untried = all.filter((move) => !tried.some((each) => sameMove(each, move)));
  const plays = untried.filter((move) => !isShift(position, move));
  const cards = plays.filter((move) => move !== 'deal');
  return [cards, plays, untried, all].find((moves) => moves.length > 0) ?? [];
}

export const anyOf = (moves: readonly Move[], random: Random): Move[] =>
  moves.slice(Math.floor(random() * moves.length)).slice(0, 1);

export const isLost = (position: Position): boolean =>
  isLocked(mask(position)) || buttonsAt(position).length === 0;

/** Picks the next moves. `tried` are those that the board marks as tried. */
export type Chooser = (game: Lines, tried: readonly Move[]) => readonly Move[];

export const atRandom =
  (random: Random): Chooser =>
  ({ history }, tried) =>
    anyOf(buttonsAt(positionOf(history), tried), random);

/** Plays a deal for at most that many taps, and takes Go back at every lock. */
export function playOut(
  opening: Position,
  taps: number,
  choose: Chooser,
  onGoBack?: (lost: History, landing: number, ms: number) => void,
): { isWon: boolean; rewinds: number } {
  let game: Lines = { history: begin(opening), detours: [] };
  let from: number | undefined;
  let rewinds = 0;
  for (let tap = 0; tap < taps; tap++) {
    const { history } = game;
    const position = positionOf(history);
    if (isWon(mask(position))) return { isWon: true, rewinds };
    if (!isLost(position)) {
      game = linesAfter(game, choose(game, boardViewOf(game, true, from).tried).reduce(record, history));
      from = undefined;
      continue;
    }
    const start = performance.now();
    const cursor = wayBack(opening, linesOf(game))?.cursor ?? 0;
    onGoBack?.(history, cursor, performance.now() - start);
    rewinds++;
    from = history.cursor;
    game = { ...game, history: seek(history, cursor) };
  }
  return { isWon: false, rewinds };
}
