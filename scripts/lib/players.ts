// Scripted players, for the benchmarks that measure how the game treats good and bad play.
import { begin, type History, positionOf, record, seek } from '../../src/engine/history.ts';
import { isWon, mask, type Position } from '../../src/engine/position.ts';
import { distinctMoves, isShift, type Move, sameMove } from '../../src/engine/rules.ts';
import { type Lines, linesAfter, linesOf } from '../../src/play/board/lines.ts';
import { NO_TRIES, type Tries, triesOf } from '../../src/play/board/tries.ts';
import { isLocked } from '../../src/solver/locks.ts';
import { wayBack } from '../../src/solver/way-back.ts';

export type Random = () => number;

/** These are the marks that the board puts on its moves. */
type Marks = Pick<Tries, 'tried' | 'losing'>;

const without = (moves: readonly Move[], marked: readonly Move[]): Move[] =>
  moves.filter((move) => !marked.some((each) => sameMove(each, move)));

/**
 * Gives the cards that can move, or else the reserve, or else a King's shift. Once all of those are marked as tried,
 * it gives the ones that have not been seen to lose, in the order of their buttons.
 */
export function buttonsAt(position: Position, { tried, losing }: Marks = NO_TRIES): Move[] {
  const isPlay = (move: Move): boolean => !isShift(position, move);
  const [untried, hopeful] = [without(distinctMoves(mask(position)), tried), without(tried, losing)];
  const plays = untried.filter(isPlay);
  const cards = plays.filter((move) => move !== 'deal');
  return [cards, plays, untried, hopeful.filter(isPlay), hopeful].find((moves) => moves.length > 0) ?? [];
}

export const anyOf = (moves: readonly Move[], random: Random): Move[] =>
  moves.slice(Math.floor(random() * moves.length)).slice(0, 1);

export const isLost = (position: Position): boolean =>
  isLocked(mask(position)) || buttonsAt(position).length === 0;

/** Picks the next moves. */
export type Chooser = (game: Lines, marks: Marks) => readonly Move[];

export const atRandom =
  (random: Random): Chooser =>
  ({ history }, marks) =>
    anyOf(buttonsAt(positionOf(history), marks), random);

export const firstUntried: Chooser = ({ history }, marks) =>
  buttonsAt(positionOf(history), marks).slice(0, 1);

/** Nobody shifts a King to and fro, so after one shift the next counts as tried. */
function withoutSecondShift(history: History, marks: Marks): Marks {
  const [position, last] = [positionOf(history), history.moves[history.cursor - 1]];
  if (!last || !isShift(positionOf(seek(history, history.cursor - 1)), last)) return marks;
  const shifts = distinctMoves(mask(position)).filter((move) => isShift(position, move));
  return { ...marks, tried: [...marks.tried, ...without(shifts, marks.tried)] };
}

interface GoingBack {
  /** The player gives up after so many. */
  readonly goBacks?: number;
  onGoBack?(lost: History, landing: number, cpuMs: number): void;
}

/** Plays a deal for at most that many taps, and takes Go back whenever the board offers it. */
export function playOut(
  opening: Position,
  taps: number,
  choose: Chooser,
  { goBacks = Infinity, onGoBack }: GoingBack = {},
): { isWon: boolean; rewinds: number } {
  let game: Lines = { history: begin(opening), detours: [] };
  let rewinds = 0;
  for (let tap = 0; tap < taps; tap++) {
    const { history } = game;
    if (isWon(mask(positionOf(history)))) return { isWon: true, rewinds };
    const tries = triesOf(game);
    if (!tries.lostBy) {
      game = linesAfter(game, choose(game, withoutSecondShift(history, tries)).reduce(record, history));
      continue;
    }
    if (rewinds === goBacks) break;
    const start = process.cpuUsage();
    const cursor = wayBack(opening, linesOf(game))?.cursor ?? 0;
    const { user, system } = process.cpuUsage(start);
    onGoBack?.(history, cursor, (user + system) / 1000);
    rewinds++;
    game = { ...game, history: seek(history, cursor) };
  }
  return { isWon: false, rewinds };
}
