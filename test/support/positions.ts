import { cardsOf, DECK } from '../../src/engine/cards.ts';
import { openingOf } from '../../src/engine/deal.ts';
import { begin, record } from '../../src/engine/history.ts';
import { parseMove, parsePosition } from '../../src/engine/notation.ts';
import { mask } from '../../src/engine/position.ts';
import { unwrap } from '../../src/engine/result.ts';
import { advance, legalMoves } from '../../src/engine/rules.ts';

export const position = (text) => unwrap(parsePosition(text));
export const move = (text) => unwrap(parseMove(text));

/** `run('KS', '9S')` is `KS QS JS TS 9S`. */
export const run = (high, low) =>
  cardsOf(high[1])
    .filter((card) => DECK.indexOf(card) <= DECK.indexOf(high) && DECK.indexOf(card) >= DECK.indexOf(low))
    .reverse()
    .join(' ');

/** A position from up to seven columns; those left out are empty. */
export const table = (columns, reserve = '') =>
  position([...Array.from({ length: 7 }, (_, index) => columns[index] ?? ''), reserve].join('/'));

/** Plays a deal, each pick choosing among the legal moves, until the picks or the moves run out. */
export function wander(deal, picks) {
  let history = begin(openingOf(deal));
  const positions = [history.opening];
  for (const pick of picks) {
    const moves = legalMoves(mask(positions.at(-1)));
    if (moves.length === 0) break;
    const chosen = moves[pick % moves.length];
    history = record(history, chosen);
    positions.push(advance(positions.at(-1), chosen).position);
  }
  return { history, positions };
}

export const hiddenCount = (view) => view.columns.reduce((sum, { down }) => sum + down, view.reserve);
