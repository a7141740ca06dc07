import { mask } from '../../src/engine/position.ts';
import { advance, legalMoves } from '../../src/engine/rules.ts';
import { chanceOf, oddsOf } from '../../src/solver/odds.ts';
import { solve } from '../../src/solver/search.ts';
import { hiddenCards, relaid } from './games.ts';

const orders = (cards) =>
  cards.length === 0
    ? [[]]
    : cards.flatMap((card) => orders(cards.filter((other) => other !== card)).map((rest) => [card, ...rest]));

const solves = (position) => solve(position).verdict === 'winnable';

/** The definition, word for word: each legal move's chance over these layouts. */
export function byDefinition(layouts, canWin = solves) {
  const winnable = layouts.filter(canWin);
  return legalMoves(mask(layouts[0])).map((legal) => {
    const kept = winnable.filter((layout) => canWin(advance(layout, legal).position));
    return Math.round((100 * kept.length) / (winnable.length || 1)) / 100;
  });
}

export const everyLayout = (position, unseen = hiddenCards(position)) =>
  orders(unseen).map((order) => relaid(position, unseen, order));

export function chances(position, seen) {
  const odds = oddsOf(position, seen);
  return legalMoves(mask(position)).map((legal) => chanceOf(legal, position, odds));
}

export const isDoubtful = (chance) => chance > 0 && chance < 1;
