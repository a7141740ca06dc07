import { DECK, isKing, parentOf } from './cards.ts';
import { hiddenCount, isWon, mask, type Position, type View } from './position.ts';
import { advance, type CardMove, cardMoves, isShuffle } from './rules.ts';

/** Moves that the player need not tap out one by one. */
export interface Autoplay {
  readonly kind: 'forced' | 'finish';
  readonly moves: readonly CardMove[];
}

/** The proof runs on every click. Where it would take longer than this, Finish comes a move or two later. */
const FINISH_BUDGET = 1000;

/** The card moves that differ in effect: once the reserve is dealt, all empty columns are alike. */
function choices(view: View): CardMove[] {
  const moves = cardMoves(view);
  return view.reserve > 0 ? moves : moves.filter(({ card }, index) => card !== moves[index - 1]?.card);
}

function forcedMoves(position: Position): CardMove[] {
  const view = mask(position);
  const [move, other] = choices(view);
  if (!move || other || isShuffle(view, move)) return [];
  const step = advance(position, move);
  return step.flipped.length > 0 ? [move] : [move, ...forcedMoves(step.position)];
}

/** Extends a run that stands on a base King. That column never moves, so this blocks no other move. */
function isHarmless({ columns }: View, { card, to }: CardMove): boolean {
  const target = columns[to]?.up ?? [];
  const inSuit = target.every((lower, index) =>
    index === 0 ? isKing(lower) : parentOf(lower) === target[index - 1],
  );
  return !isKing(card) && inSuit;
}

/** Whether every order of play wins. Nothing may be hidden, or the answer would tell of it. */
function cannotLose(start: Position): boolean {
  // After the reserve a card moves once at most, so the set of those moved, a bit each, fixes the position.
  const seen = new Set<number>();
  const wins = (position: Position, moved: number): boolean => {
    if (seen.add(moved).size > FINISH_BUDGET) return false;
    const view = mask(position);
    const moves = choices(view);
    if (moves.length === 0) return isWon(view);
    const harmless = moves.find((move) => isHarmless(view, move));
    return (harmless ? [harmless] : moves).every((move) => {
      const next = moved + 2 ** DECK.indexOf(move.card);
      return seen.has(next) || wins(advance(position, move).position, next);
    });
  };
  return wins(start, 0);
}

function playOut(position: Position): CardMove[] {
  const [move] = cardMoves(mask(position));
  return move ? [move, ...playOut(advance(position, move).position)] : [];
}

export function autoplay(position: Position): Autoplay | undefined {
  const view = mask(position);
  if (isWon(view)) return undefined;
  if (hiddenCount(view) === 0 && cannotLose(position)) return { kind: 'finish', moves: playOut(position) };
  const forced = forcedMoves(position);
  return forced.length > 1 ? { kind: 'forced', moves: forced } : undefined;
}
