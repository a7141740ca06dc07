import { openingOf } from '../../src/engine/deal.ts';
import { stepsOf } from '../../src/engine/history.ts';
import { mask } from '../../src/engine/position.ts';
import { advance, isShift, legalMoves } from '../../src/engine/rules.ts';
import { findDeal } from '../../src/solver/grading.ts';
import { solve } from '../../src/solver/search.ts';

export const hiddenCards = ({ columns, reserve }) => [...columns.flatMap(({ down }) => down), ...reserve];

/** Moves hidden cards about: `from[i]` becomes `to[i]`. */
export function relaid(position, from, to) {
  const swap = (card) => to[from.indexOf(card)] ?? card;
  return {
    columns: position.columns.map(({ down, up }) => ({ down: down.map(swap), up })),
    reserve: position.reserve.map(swap),
  };
}

export const shuffled = (cards, roll) =>
  cards.reduce((order, card) => order.toSpliced(roll(order.length + 1), 0, card), []);

/** The same view, with the hidden cards but for those `seen` in other places. */
export function reshuffled(position, roll, seen = new Set()) {
  const unseen = hiddenCards(position).filter((card) => !seen.has(card));
  return relaid(position, unseen, shuffled(unseen, roll));
}

/** The opening, and the position after each move. */
export const positionsOf = (opening, moves) => [
  opening,
  ...stepsOf({ opening, moves, cursor: moves.length }).map(({ position }) => position),
];

export function wonGame(deal) {
  const opening = openingOf(deal);
  const { moves } = solve(opening);
  return { opening, moves, positions: positionsOf(opening, moves) };
}

/** Random moves to the bitter end, with the reserve mostly held back. */
export function randomLine(start, roll) {
  const view = mask(start);
  const moves = legalMoves(view).filter((move) => !isShift(view, move));
  const move =
    moves[roll(moves.length > 1 && view.reserve > 0 && roll(8) > 0 ? moves.length - 1 : moves.length)];
  return move ? [move, ...randomLine(advance(start, move).position, roll)] : [];
}

/** Games lost at random. `moves[at]` is the losing move, and `win` the line that it spoiled. */
export function lostGames(difficulty, count, roll) {
  const games = [];
  for (let seed = 0; games.length < count; seed++) {
    const opening = openingOf(findDeal(difficulty, seed));
    const moves = randomLine(opening, roll);
    const positions = positionsOf(opening, moves);
    const at = positions.findIndex((position) => solve(position).verdict === 'unwinnable') - 1;
    if (at >= 0) games.push({ opening, moves, positions, at, win: solve(positions[at]).moves });
  }
  return games;
}
