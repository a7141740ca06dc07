import fc from 'fast-check';
import { type Card, DECK, RANKS, SUITS } from '../../src/engine/cards.ts';
import { openingOf } from '../../src/engine/deal.ts';
import { parsePosition } from '../../src/engine/notation.ts';
import { COLUMNS, mask, type Position, type View } from '../../src/engine/position.ts';
import { unwrap } from '../../src/engine/result.ts';
import { advance, legalMoves } from '../../src/engine/rules.ts';
import type { Composition } from '../../src/render/figure.ts';
import type { Theme } from '../../src/render/scene.ts';

export const SEED = 2024;

export const THEMES: readonly Theme[] = [false, true].flatMap((fourColour) =>
  [false, true].map((highContrast) => ({ fourColour, highContrast })),
);

export const viewOf = (position: string): View => mask(unwrap(parsePosition(position)));

export const OPENING = mask(openingOf('5'));
export const WON = viewOf('///////');
export const DEAD_END = viewOf('KS 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS AS///////');
/** No two cards are in sequence, so nothing folds. */
export const UNJOINED = RANKS.flatMap((rank) => SUITS.map((suit) => rank + suit));

/** Positions reached by random legal moves. */
export const played: fc.Arbitrary<Position> = fc
  .tuple(fc.integer({ min: 1, max: 31999 }), fc.array(fc.nat(), { maxLength: 40, size: 'max' }))
  .map(([deal, choices]) =>
    choices.reduce(
      (position, choice) => {
        const moves = legalMoves(mask(position));
        const move = moves[choice % moves.length];
        return move ? advance(position, move).position : position;
      },
      openingOf(`${deal}`),
    ),
  );

/** The whole deck cut into seven columns anywhere, often all in one: harsher than play ever is. */
export const heaped: fc.Arbitrary<View> = fc
  .record({
    deck: fc.oneof(
      fc.shuffledSubarray([...DECK], { minLength: DECK.length }),
      fc.constant(DECK.toReversed()),
    ),
    cuts: fc.array(fc.oneof(fc.constantFrom(0, 1, 52), fc.nat(52)), {
      minLength: COLUMNS - 1,
      maxLength: COLUMNS - 1,
    }),
    hidden: fc.nat(3),
  })
  .map(({ deck, cuts, hidden }) => {
    const bounds = [0, ...cuts.toSorted((a, b) => a - b)];
    const columns = bounds.map((from, index) => {
      const cards = deck.slice(from, bounds[index + 1]);
      const down = cards.length > hidden ? hidden : 0;
      return { down, up: cards.slice(down) };
    });
    return { columns, reserve: 0, lifted: [] };
  });

export const views: fc.Arbitrary<View> = fc.oneof(played.map(mask), heaped);

export function withHiddenCardsReversed({ columns, reserve }: Position): Position {
  const hidden: Card[] = [...columns.flatMap(({ down }) => down), ...reserve].reverse();
  return {
    columns: columns.map(({ down, up }) => ({ down: hidden.splice(0, down.length), up })),
    reserve: hidden,
  };
}

export const clippedPieces = ({ backdrop, pieces, spotlit = [] }: Composition): string[] =>
  [...pieces, ...spotlit]
    .filter(
      ({ figure, x, y, height = figure.height }) =>
        Math.min(x, y, height) < 0 || x + figure.width > backdrop.width || y + height > backdrop.height,
    )
    .map(({ figure }) => figure.name);
