import { DECK, isKing, parentOf, SUITS } from './cards.ts';
import { hiddenCount, isWon, mask, type Position, type View } from './position.ts';
import { advance, type CardMove, cardMoves, isShuffle } from './rules.ts';

/** Moves that the player need not tap out one by one. */
export interface Autoplay {
  /**
   * finish: no order of play can lose. sure: they never cost a win.
   * series: no other card can move, but dealing the reserve first may be the only way to win.
   */
  readonly kind: 'finish' | 'sure' | 'series';
  readonly moves: readonly CardMove[];
}

/** The proof runs on every click. Where it would take longer than this, Finish comes a move or two later. */
const FINISH_BUDGET = 1000;

/** The card moves that differ in effect: once the reserve is dealt, all empty columns are alike. */
function choices(view: View): CardMove[] {
  const moves = cardMoves(view);
  return view.reserve > 0 ? moves : moves.filter(({ card }, index) => card !== moves[index - 1]?.card);
}

function onlyMove(view: View): CardMove | undefined {
  const [move, other] = choices(view);
  return move && !other && !isShuffle(view, move) ? move : undefined;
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

/** It stops at a flip, or its length would tell of the hidden card. */
function follow(position: Position, next: (view: View) => CardMove | undefined): CardMove[] {
  const move = next(mask(position));
  if (!move) return [];
  const step = advance(position, move);
  return step.flipped.length > 0 ? [move] : [move, ...follow(step.position, next)];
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
    const harmless = moves.find((move) => extendsKingsRun(view, move));
    return (harmless ? [harmless] : moves).every((move) => {
      const next = moved + 2 ** DECK.indexOf(move.card);
      return seen.has(next) || wins(advance(position, move).position, next);
    });
  };
  return wins(start, 0);
}

/** A single move has its own button, so only Finish is ever offered for one. */
export function autoplay(position: Position): Autoplay | undefined {
  const view = mask(position);
  if (isWon(view)) return undefined;
  if (hiddenCount(view) === 0 && cannotLose(position)) {
    return { kind: 'finish', moves: follow(position, (now) => cardMoves(now)[0]) };
  }
  const kind = view.reserve > 0 ? 'series' : 'sure';
  const moves = follow(position, kind === 'sure' ? sureMove : onlyMove);
  return moves.length > 1 ? { kind, moves } : undefined;
}
