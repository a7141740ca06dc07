import type { Card } from '../engine/cards.ts';
import type { View, ViewColumn } from '../engine/position.ts';
import { HEIGHT } from './figure.ts';
import type { Revealed } from './scene.ts';
import { lastOf, type Sequence, sequencesOf } from './sequences.ts';

export const CARD_WIDTH = 96;
export const CARD_HEIGHT = 136;
/** The top of a card, which holds its rank and suit at full size. */
export const INDEX_HEIGHT = 48;
export const COLUMN_TOP = 98;
/** How far an outline stands out from its stack: the gap between two columns. */
export const OUTLINE_MARGIN = 6;
/** A column's height, less what an outline takes above and below its stack. */
export const ROOM = HEIGHT - COLUMN_TOP - 2 * OUTLINE_MARGIN;

/** What shows of one card, or of the cards folded away inside a sequence. */
export type Strip = { readonly height: number } & (
  | { readonly kind: 'down' }
  | { readonly kind: 'back' }
  | { readonly kind: 'revealed' | 'covered' | 'uncovered'; readonly card: Card }
  | { readonly kind: 'fold'; readonly cards: Sequence }
);

/** The height of each kind of row. Without `fold`, sequences lie open. */
interface Spacing {
  readonly down: number;
  readonly covered: number;
  readonly fold?: number;
  readonly uncovered: number;
}

/** Fits 51 cards with a landing sign under them. */
const TIGHTEST: Spacing = { down: 6, covered: 8, fold: 8, uncovered: 24 };

/** Roomiest first. A column gives up open sequences, then its last card's picture, and only then legibility. */
const SPACINGS: readonly Spacing[] = [
  { down: 20, covered: INDEX_HEIGHT, uncovered: CARD_HEIGHT },
  { down: 14, covered: 40, uncovered: CARD_HEIGHT },
  { down: 14, covered: 40, fold: 30, uncovered: CARD_HEIGHT },
  { down: 10, covered: 34, fold: 30, uncovered: CARD_HEIGHT },
  { down: 10, covered: 34, fold: 30, uncovered: INDEX_HEIGHT },
  { down: 10, covered: 34, fold: 24, uncovered: INDEX_HEIGHT },
  { down: 10, covered: 31, fold: 24, uncovered: 40 },
  { down: 8, covered: 28, fold: 24, uncovered: 40 },
  { down: 8, covered: 26, fold: 19, uncovered: 34 },
  { down: 8, covered: 24, fold: 19, uncovered: 34 },
  { down: 6, covered: 22, fold: 16, uncovered: 28 },
  { down: 6, covered: 19, fold: 16, uncovered: 28 },
  { down: 6, covered: 16, fold: 13, uncovered: 24 },
  { down: 6, covered: 13, fold: 10, uncovered: 24 },
  { down: 6, covered: 11, fold: 10, uncovered: 24 },
  { down: 6, covered: 10, fold: 10, uncovered: 24 },
];

function rowsAt(spacing: Spacing, down: Revealed, sequences: readonly Sequence[]): Strip[] {
  const rows: Strip[] = [];
  const uncovered = sequences.at(-1)?.at(-1);
  const show = (card: Card): void => {
    const kind = card === uncovered ? 'uncovered' : 'covered';
    rows.push({ kind, card, height: spacing[kind] });
  };
  for (const card of down) {
    rows.push(
      card ? { kind: 'revealed', card, height: spacing.covered } : { kind: 'down', height: spacing.down },
    );
  }
  // A face-down card lies uncovered only in a preview.
  if (!uncovered && rows.pop()) rows.push({ kind: 'back', height: spacing.uncovered });
  for (const sequence of sequences) {
    const [head, second, ...rest] = sequence;
    if (spacing.fold && second && rest.length > 0) {
      show(head);
      rows.push({ kind: 'fold', cards: [second, ...rest.slice(0, -1)], height: spacing.fold });
      show(lastOf(sequence));
    } else sequence.forEach(show);
  }
  return rows;
}

export const heightOf = (rows: readonly Strip[]): number => rows.reduce((sum, { height }) => sum + height, 0);

/** A column's rows from its base on, as large as the room allows. A `marked` card is never folded away. */
export function layOut(
  column: ViewColumn,
  room: number,
  marked: readonly Card[] = [],
  revealed: Revealed = [],
): Strip[] {
  const down = Array.from({ length: column.down }, (_, height) => revealed[height]);
  const sequences = sequencesOf(column.up, marked);
  for (const spacing of SPACINGS) {
    const rows = rowsAt(spacing, down, sequences);
    if (heightOf(rows) <= room) return rows;
  }
  return rowsAt(TIGHTEST, down, sequences);
}

/** In a lower row, halved on a phone, ♠ and ♣ look much alike. */
const LEGIBLE_ROW = 28;

export const isCramped = ({ columns }: View): boolean =>
  columns.some((column) =>
    layOut(column, ROOM).some(({ kind, height }) => kind === 'covered' && height < LEGIBLE_ROW),
  );
