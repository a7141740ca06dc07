import { type Card, isKing, parentOf, RANKS, type Suit, suitOf } from './cards.ts';
import {
  type Column,
  columnOf,
  mask,
  type Position,
  RESERVE_SIZE,
  type View,
  type ViewColumn,
} from './position.ts';

export interface CardMove {
  readonly card: Card;
  /** A column's index, from 0. */
  readonly to: number;
}

export type Move = CardMove | 'deal';

/** A move with all that followed from it. */
export interface Step {
  readonly move: Move;
  readonly position: Position;
  readonly flipped: readonly Card[];
  readonly lifted: readonly Suit[];
}

/** The one move generator. It reads the masked view, so what it offers can betray no hidden card. */
export function legalMoves(view: View): Move[] {
  const uncovered = view.columns.map(({ up }) => up.at(-1));
  const moves: Move[] = [];
  view.columns.forEach(({ down, up }, from) => {
    up.forEach((card, height) => {
      if (isKing(card) && down + height === 0 && view.reserve === 0) return;
      // A King has no parent and an empty column no uncovered card, so one comparison serves both rules.
      const parent = parentOf(card);
      for (let to = uncovered.indexOf(parent); to >= 0; to = uncovered.indexOf(parent, to + 1)) {
        if (to !== from) moves.push({ card, to });
      }
    });
  });
  if (view.reserve > 0) moves.push('deal');
  return moves;
}

export const cardMoves = (view: View): CardMove[] => legalMoves(view).filter((move) => move !== 'deal');

/** The legal moves that differ in effect. To a King all empty columns are alike, but for those that await the reserve. */
export function distinctMoves(view: View): Move[] {
  const firstAlike = view.reserve > 0 ? RESERVE_SIZE : 0;
  return legalMoves(view).filter((move, at, all) => {
    if (move !== 'deal' && isShift(view, move) && Math.min(move.to, columnOf(view, move.card)) >= firstAlike)
      return false;
    const before = all[at - 1] ?? 'deal';
    return move === 'deal' || before === 'deal' || before.card !== move.card || before.to < firstAlike;
  });
}

/** The cards that can move, from the leftmost column on. */
export const movableCards = (view: View): Card[] => [...new Set(cardMoves(view).map(({ card }) => card))];

export const sameMove = (a: Move, b: Move): boolean =>
  a === 'deal' || b === 'deal' ? a === b : a.card === b.card && a.to === b.to;

export const isLegal = (view: View, move: Move): boolean =>
  legalMoves(view).some((legal) => sameMove(legal, move));

/** A shift moves a base King to another column. It joins and uncovers nothing, and only steers the reserve. */
export const isShift = ({ columns }: View | Position, move: Move): boolean =>
  move !== 'deal' &&
  isKing(move.card) &&
  columns.some(
    ({ down, up }) => up[0] === move.card && (typeof down === 'number' ? down : down.length) === 0,
  );

/** The suit of a whole run, King to Ace, that ends these face-up cards. */
function finishedRun(up: readonly Card[]): Suit | undefined {
  const start = up.length - RANKS.length;
  const king = up[start];
  if (king === undefined || !isKing(king)) return undefined;
  const inSuit = up.every((card, index) => index <= start || parentOf(card) === up[index - 1]);
  return inSuit ? suitOf(king) : undefined;
}

export const isAtRest = ({ down, up }: Column): boolean =>
  up.length === 0 ? down.length === 0 : !finishedRun(up);

/** Lifts finished runs and turns up uncovered cards, adding each to the lists given. */
function settle({ down, up }: Column, flipped: Card[], lifted: Suit[]): Column {
  const suit = finishedRun(up);
  if (suit) {
    lifted.push(suit);
    return settle({ down, up: up.slice(0, -RANKS.length) }, flipped, lifted);
  }
  const turned = up.length === 0 ? down.at(-1) : undefined;
  if (!turned) return { down, up };
  flipped.push(turned);
  return { down: down.slice(0, -1), up: [turned] };
}

function dealReserve({ columns, reserve }: Position): Column[] {
  return columns.map(({ down, up }, index) => ({ down, up: up.concat(reserve[index] ?? []) }));
}

function moveStack<Each extends Column | ViewColumn>(
  { columns }: { readonly columns: readonly Each[] },
  { card, to }: CardMove,
): Each[] {
  const source = columns.find(({ up }) => up.includes(card));
  const height = source?.up.indexOf(card);
  return columns.map((column, index) => {
    if (column === source) return { ...column, up: column.up.slice(0, height) };
    return index === to ? { ...column, up: column.up.concat(source?.up.slice(height) ?? []) } : column;
  });
}

/** Shows a stack where it would land. Nothing is turned up or lifted, so the view gives no card away. */
export function previewOf(view: View, move: CardMove): View {
  return { ...view, columns: moveStack(view, move) };
}

/** Makes a move that is known to be legal. */
export function advance(position: Position, move: Move): Step {
  const flipped: Card[] = [];
  const lifted: Suit[] = [];
  const moved = move === 'deal' ? dealReserve(position) : moveStack(position, move);
  const columns = moved.map((column, index) =>
    column === position.columns[index] ? column : settle(column, flipped, lifted),
  );
  return { move, position: { columns, reserve: move === 'deal' ? [] : position.reserve }, flipped, lifted };
}

/** Makes a move, or returns undefined if the rules forbid it. */
export const play = (position: Position, move: Move): Step | undefined =>
  isLegal(mask(position), move) ? advance(position, move) : undefined;
