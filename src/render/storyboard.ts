// In a win's film the cards gather into four whole suits, which are then swept up to the rail. This file
// makes those frames.
import { type Card, cardsOf, RANKS, SUITS, type Suit } from '../engine/cards.ts';
import type { Position } from '../engine/position.ts';
import { uncoveredCard, wholeBack } from './art/cards.ts';
import { liftedRun, liftedSlot, RAIL_HEIGHT } from './art/rail.ts';
import { columnX } from './art/table.ts';
import { HEIGHT, type Placed, WIDTH } from './figure.ts';
import { CARD_HEIGHT, CARD_WIDTH, COLUMN_TOP, INDEX_HEIGHT, ROOM } from './layout.ts';

export const FRAME_MS = 60;

export interface Piece extends Placed {
  /**
   * A card in motion is drawn in a few flat colours. The eye does not notice, and it takes half the bytes.
   */
  readonly isMoving?: boolean;
}

export interface Frame<Drawn = Piece> {
  readonly pieces: readonly Drawn[];
  readonly ms: number;
  /** The pieces are added to the frame before. Otherwise they lie on the bare table. */
  readonly isAdded?: boolean;
}

export type Corner = Pick<Placed, 'x' | 'y'>;

/** The film pauses this long on the table as it was won, and on the four whole suits. */
const HOLD_MS = { table: 300, suits: 1300 };
/**
 * These are counted in frames: a card's flight, the wait between two cards of a suit, and the wait between
 * two suits.
 */
const GATHER = { flight: 4, card: 0.2, suit: 6 };
/**
 * These are counted in frames: sweeping a suit under its King, his flight to the rail, and the wait between
 * two suits.
 */
const SWEEP = { slide: 5, flight: 3, suit: 2 };

const SPREAD_STEP = 44;
const SPREAD_LEFT = (WIDTH - CARD_WIDTH - (RANKS.length - 1) * SPREAD_STEP) / 2;
const ROW_GAP = (HEIGHT - RAIL_HEIGHT - SUITS.length * CARD_HEIGHT) / (SUITS.length + 1);
/** The suits lie in this order from the top of the table down, so that red and black take turns. */
const ROWS: readonly Suit[] = ['S', 'H', 'C', 'D'];

/** Gives a whole card, cut off where the picture ends. */
const cardAt = (card: Card | undefined, { x, y }: Corner, isMoving = false): Piece => ({
  figure: card ? uncoveredCard(card, CARD_HEIGHT, 'plain') : wholeBack(CARD_HEIGHT),
  x: Math.round(x),
  y: Math.round(y),
  height: HEIGHT - Math.round(y),
  isMoving,
});

const tileOf = (suit: Suit): Piece => ({ figure: liftedRun(suit), ...liftedSlot(suit) });

/** Gives where a card is as it leaves its suit's slot on the rail, or reaches it. */
export function railPoint(suit: Suit): Corner {
  const { x, y } = liftedSlot(suit);
  return { x: Math.min(x - 10, WIDTH - CARD_WIDTH), y };
}

/** A whole suit lies across the table, from its Ace on the left to its King on top at the right. */
const spreadPoint = (suit: Suit, rank: number): Corner => ({
  x: SPREAD_LEFT + rank * SPREAD_STEP,
  y: RAIL_HEIGHT + ROW_GAP + ROWS.indexOf(suit) * (CARD_HEIGHT + ROW_GAP),
});

/** Gives a point on the way between two others, for a flight that starts gently and lands gently. */
function between(from: Corner, to: Corner, progress: number): Corner {
  const share = Math.min(1, Math.max(0, progress));
  const eased = share * share * (3 - 2 * share);
  return { x: from.x + (to.x - from.x) * eased, y: from.y + (to.y - from.y) * eased };
}

/** Gives each card on the table, with those beneath first. */
function lyingIn({ columns }: Position): Map<Card, Piece> {
  const lying = new Map<Card, Piece>();
  for (const [column, { down, up }] of columns.entries()) {
    const backs = down.length * 14;
    const step = Math.min(INDEX_HEIGHT, (ROOM - backs) / up.length);
    const x = columnX(column);
    down.forEach((card, row) => void lying.set(card, cardAt(undefined, { x, y: COLUMN_TOP + row * 14 })));
    up.forEach((card, row) => void lying.set(card, cardAt(card, { x, y: COLUMN_TOP + backs + row * step })));
  }
  return lying;
}

/** Each suit in turn flies from wherever its cards lie, the rail too, into its row. The last frame is the same for every game. */
export function gathering(position: Position): Frame[] {
  const lying = lyingIn(position);
  // The lowest row fills first, since the foot of the table is the emptiest.
  const flights = ROWS.toReversed().flatMap((suit, turn) =>
    cardsOf(suit).map((card, rank) => ({
      card,
      from: lying.get(card) ?? railPoint(suit),
      to: spreadPoint(suit, rank),
      leaves: turn * GATHER.suit + (RANKS.length - 1 - rank) * GATHER.card,
    })),
  );
  const last = Math.ceil(Math.max(...flights.map(({ leaves }) => leaves)) + GATHER.flight);
  return Array.from({ length: last + 1 }, (_, frame) => {
    const gone = flights.filter(({ leaves }) => leaves < frame);
    const hasLeft = (card: Card): boolean => gone.some((flight) => flight.card === card);
    const onRail = SUITS.filter((suit) => cardsOf(suit).some((card) => !lying.has(card) && !hasLeft(card)));
    const pieces = [
      ...onRail.map(tileOf),
      ...[...lying].flatMap(([card, piece]) => (hasLeft(card) ? [] : piece)),
      ...gone.map(({ card, from, to, leaves }) => {
        const progress = (frame - leaves) / GATHER.flight;
        return cardAt(card, between(from, to, progress), progress < 1);
      }),
    ];
    return { pieces, ms: frame === 0 ? HOLD_MS.table : frame === last ? HOLD_MS.suits : FRAME_MS };
  });
}

function sweptSuit(suit: Suit, frame: number): Piece[] {
  const [ace, king] = [spreadPoint(suit, 0), spreadPoint(suit, RANKS.length - 1)];
  const flown = (frame - SWEEP.slide) / SWEEP.flight;
  if (flown >= 1) return [tileOf(suit)];
  if (flown >= 0) return [cardAt(`K${suit}`, between(king, railPoint(suit), flown), flown > 0)];
  const { x: edge } = between(ace, king, frame / SWEEP.slide);
  return cardsOf(suit).flatMap((card, rank) => {
    const point = spreadPoint(suit, rank);
    return point.x >= edge ? cardAt(card, point) : [];
  });
}

/** Makes the frames that lead from the four whole suits to an empty table, with all four on the rail. */
export function sweeping(): Frame[] {
  const length = (ROWS.length - 1) * SWEEP.suit + SWEEP.slide + SWEEP.flight;
  return Array.from({ length }, (_, frame) => ({
    pieces: ROWS.flatMap((suit, turn) => sweptSuit(suit, frame + 1 - turn * SWEEP.suit)),
    ms: FRAME_MS,
  }));
}
