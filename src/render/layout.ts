import type { Card } from '../engine/cards.ts';
import type { View, ViewColumn } from '../engine/position.ts';
import { HEIGHT } from './figure.ts';
import type { Revealed } from './scene.ts';
import { type Sequence, sequencesOf } from './sequences.ts';

export const CARD_WIDTH = 96;
export const CARD_HEIGHT = 136;
/** The top of a card, which holds its rank and suit, is this tall at full size. */
export const INDEX_HEIGHT = 48;
export const COLUMN_TOP = 98;
/** An outline stands out this far from its stack, which is also the gap between two columns. */
export const OUTLINE_MARGIN = 6;
/** This is the height that a column's cards can use, once an outline has its room above and below them. */
export const ROOM = HEIGHT - COLUMN_TOP - 2 * OUTLINE_MARGIN;

/** A strip is what shows of one card, or of the cards folded away inside a sequence. */
export type Strip = { readonly height: number } & (
  | { readonly kind: 'down' }
  | { readonly kind: 'back' }
  | { readonly kind: 'revealed' | 'covered' | 'uncovered'; readonly card: Card }
  | { readonly kind: 'fold'; readonly cards: Sequence }
);

/** No card's row is shorter than this. At this height, 51 cards and a landing sign fit in a column. */
const LOWEST_ROW = 8;
/** Rows shrink to this before the column gives up anything else, since they are still easy to read. */
const EASY_ROW = 34;
/** A band that stood for one card would save no room, and would look like a card that is out of play. */
const SHORTEST_FOLD = 2;

/** A fit is one way to lay out a column on the table. */
interface Fit {
  /** This is the height of a covered card. The other rows follow from it. */
  readonly row: number;
  readonly showsPicture: boolean;
  /** This says how many cards each sequence folds away, right after its first. */
  readonly folded: readonly number[];
}

/**
 * Yields ever tighter ways to fold a column, from no fold to all of them, starting with the longest sequence.
 */
function* foldings(sequences: readonly Sequence[]): Generator<readonly number[]> {
  let folded = sequences.map(() => 0);
  yield folded;
  for (const sequence of sequences.toSorted((a, b) => b.length - a.length)) {
    // The first card of a sequence may move and the last may be built on, so both always show.
    for (let count = SHORTEST_FOLD; count <= sequence.length - 2; count++) {
      folded = folded.with(sequences.indexOf(sequence), count);
      yield folded;
    }
  }
}

/**
 * Yields the fits, roomiest first. A long column first loses its last card's picture, then folds its
 * sequences, and only then gets rows that are hard to read.
 */
function* fits(sequences: readonly Sequence[]): Generator<Fit> {
  let folded: readonly number[] = [];
  for (let row = INDEX_HEIGHT; row >= EASY_ROW; row--) yield { row, showsPicture: true, folded };
  for (let row = INDEX_HEIGHT; row > EASY_ROW; row--) yield { row, showsPicture: false, folded };
  for (folded of foldings(sequences)) yield { row: EASY_ROW, showsPicture: false, folded };
  for (let row = EASY_ROW - 1; row >= LOWEST_ROW; row--) yield { row, showsPicture: false, folded };
}

/** The uncovered card stays a little taller than the rest, even without its picture. */
function lastRowAt(row: number): number {
  if (row >= EASY_ROW) return INDEX_HEIGHT;
  return row >= 24 ? 40 : 24;
}

function rowsAt(fit: Fit, down: Revealed, sequences: readonly Sequence[], marked: readonly Card[]): Strip[] {
  const { row, showsPicture, folded } = fit;
  const downHeight = Math.max(6, Math.round(0.7 * row - 14));
  const lastHeight = showsPicture ? CARD_HEIGHT : lastRowAt(row);
  // A marked card is the one that has to be read, so it is the last to shrink.
  const markedHeight = Math.max(row, Math.min(EASY_ROW, 2 * row - LOWEST_ROW));
  const uncovered = sequences.at(-1)?.at(-1);
  const shown = (card: Card): Strip => {
    const height = marked.includes(card) ? markedHeight : row;
    if (card !== uncovered) return { kind: 'covered', card, height };
    return { kind: 'uncovered', card, height: Math.max(height, lastHeight) };
  };

  const rows = down.map(
    (card): Strip =>
      card ? { kind: 'revealed', card, height: markedHeight } : { kind: 'down', height: downHeight },
  );
  // A face-down card lies uncovered only in a preview.
  if (!uncovered && rows.pop()) rows.push({ kind: 'back', height: lastHeight });
  for (const [index, [first, ...rest]] of sequences.entries()) {
    rows.push(shown(first));
    const [high, ...lower] = rest.splice(0, folded[index] ?? 0);
    if (high) rows.push({ kind: 'fold', cards: [high, ...lower], height: Math.round(0.88 * row) });
    rows.push(...rest.map(shown));
  }
  return rows;
}

export const heightOf = (rows: readonly Strip[]): number => rows.reduce((sum, { height }) => sum + height, 0);

/**
 * Gives a column's rows from its base on, as large as the room allows. A `marked` card is never folded away.
 */
export function layOut(
  column: ViewColumn,
  room: number,
  marked: readonly Card[] = [],
  revealed: Revealed = [],
): Strip[] {
  const down = Array.from({ length: column.down }, (_, height) => revealed[height]);
  const sequences = sequencesOf(column.up, marked);
  let rows: Strip[] = [];
  for (const fit of fits(sequences)) {
    rows = rowsAt(fit, down, sequences, marked);
    if (heightOf(rows) <= room) break;
  }
  return rows;
}

/** In a shorter row than this, ♠ and ♣ look much alike on a phone. */
const LEGIBLE_ROW = 28;

export const isCramped = ({ columns }: View): boolean =>
  columns.some((column) =>
    layOut(column, ROOM).some(({ kind, height }) => kind === 'covered' && height < LEGIBLE_ROW),
  );
