// Whether a deal can be won without looking at it, by tapping the same place on the board every time.
import { sureMove } from '../engine/autoplay.ts';
import { formatPosition } from '../engine/notation.ts';
import { isWon, mask, type Position, type View } from '../engine/position.ts';
import { advance, type CardMove, cardMoves, isShift, type Move } from '../engine/rules.ts';

interface Habit {
  /** Which card's button: the first, or the last. */
  readonly end: 0 | -1;
  /** Deal reserve is the last button for as long as it is there, but for Kings who only change columns. */
  readonly dealsAtOnce: boolean;
}

const HABITS: readonly Habit[] = [
  { end: 0, dealsAtOnce: false },
  { end: -1, dealsAtOnce: false },
  { end: -1, dealsAtOnce: true },
];

/**
 * Every move that the habit can lead to. It leaves open which column a King takes, whether a King who only
 * changes columns is passed over, and whether sure moves are played by their shortcut.
 */
function movesBy({ end, dealsAtOnce }: Habit, view: View): Move[] {
  if (dealsAtOnce && view.reserve > 0) return ['deal'];
  const ofEndCard = (moves: CardMove[]): CardMove[] =>
    moves.filter(({ card }) => card === moves.at(end)?.card);
  const all = cardMoves(view);
  const useful = all.filter((move) => !isShift(view, move));
  const instead: Move | undefined = useful.length === 0 && view.reserve > 0 ? 'deal' : sureMove(view);
  return [...ofEndCard(all), ...ofEndCard(useful), ...(instead ? [instead] : [])];
}

function winsBy(habit: Habit, position: Position, seen = new Set<string>()): boolean {
  const key = formatPosition(position);
  if (seen.has(key)) return false;
  seen.add(key);
  const view = mask(position);
  return (
    isWon(view) || movesBy(habit, view).some((move) => winsBy(habit, advance(position, move).position, seen))
  );
}

export const isWonByHabit = (opening: Position): boolean => HABITS.some((habit) => winsBy(habit, opening));
