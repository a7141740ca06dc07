// Moves that the player need not tap out one by one. Each is judged from the visible cards alone.
import { isKing, parentOf, SUITS } from './cards.ts';
import { mask, type Position, type View } from './position.ts';
import { advance, type CardMove, cardMoves, distinctMoves } from './rules.ts';

function onlyMove(view: View): CardMove | undefined {
  const [move, other] = distinctMoves(view);
  return move !== 'deal' && !other ? move : undefined;
}

/** The column shows only a King's run in suit. None of those cards needs a parent, so the join blocks nothing. */
function extendsKingsRun({ columns }: View, { card, to }: CardMove): boolean {
  const target = columns[to]?.up ?? [];
  const inSuit = target.every((lower, index) =>
    index === 0 ? isKing(lower) : parentOf(lower) === target[index - 1],
  );
  return !isKing(card) && inSuit;
}

/** Every King that may yet want an empty column, seen or not, can have one. */
function hasRoomForKings({ columns, lifted }: View): boolean {
  const places = columns.filter(({ down, up: [base] }) => down === 0 && (!base || isKing(base)));
  return places.length + lifted.length >= SUITS.length;
}

/**
 * A move that cannot turn a winnable position into a lost one, wherever the hidden cards lie.
 * There is none before the reserve, since any move may change what it lands on.
 */
export function sureMove(view: View): CardMove | undefined {
  if (view.reserve > 0) return undefined;
  const isSure = (move: CardMove): boolean =>
    isKing(move.card) ? hasRoomForKings(view) : extendsKingsRun(view, move);
  return cardMoves(view).find(isSure) ?? onlyMove(view);
}

/** The run of sure moves stops at a flip, or its length would tell of the hidden card. */
export function sureMoves(position: Position): CardMove[] {
  const move = sureMove(mask(position));
  if (!move) return [];
  const step = advance(position, move);
  return step.flipped.length > 0 ? [move] : [move, ...sureMoves(step.position)];
}
