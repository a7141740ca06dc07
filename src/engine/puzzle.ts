import { type Card, cardsOf, isKing, rankOf, SUITS } from './cards.ts';
import { COLUMNS, type Position } from './position.ts';

export const PUZZLE_LEVELS = [1, 2, 3, 4, 5] as const;
export type PuzzleLevel = (typeof PUZZLE_LEVELS)[number];

/** Seven digits, of which the first is the level. Each has a layout, but few layouts make a puzzle. */
export type PuzzleNumber = string;

export const NUMBERS_PER_LEVEL = 1_000_000;

export const isPuzzleNumber = (text: string): boolean => /^[1-5]\d{6}$/.test(text);
export const levelOf = (number: PuzzleNumber): PuzzleLevel => Number(number[0]) as PuzzleLevel;

type Shape = readonly [suits: number, cuts: number, columns: number];

// biome-ignore format: a row for each level
const SHAPES: Readonly<Record<PuzzleLevel, readonly Shape[]>> = {
  1: [[1, 6, 2], [1, 6, 3], [1, 8, 3], [1, 8, 4]],
  2: [[1, 8, 3], [1, 10, 4], [2, 8, 3], [2, 10, 3]],
  3: [[1, 10, 3], [1, 12, 4], [2, 10, 3], [2, 10, 3], [2, 12, 3], [2, 12, 4]],
  4: [[1, 12, 3], [2, 12, 3], [2, 12, 3], [2, 12, 4], [2, 14, 3]],
  5: [[1, 12, 3], [2, 14, 3], [2, 14, 3], [2, 16, 3], [2, 16, 4], [3, 16, 3]],
};

/**
 * Draws items at random, each once at most. It counts through MurmurHash3's mixer, because a search lays out
 * a thousand numbers for one puzzle, and the deals' generator takes longer to seed than a layout to judge.
 */
function drawerFor(seed: number): <Item>(items: readonly Item[], count?: number) => Item[] {
  let counter = seed * 256;
  const below = (bound: number): number => {
    let x = counter++;
    x = Math.imul(x ^ (x >>> 16), 0x85ebca6b);
    x = Math.imul(x ^ (x >>> 13), 0xc2b2ae35);
    return ((x ^ (x >>> 16)) >>> 0) % bound;
  };
  return <Item>(items: readonly Item[], count = items.length) => {
    const left = [...items];
    for (let at = 0; at < count; at++) {
      const other = at + below(left.length - at);
      [left[at], left[other]] = [left[other] as Item, left[at] as Item];
    }
    return left.slice(0, count);
  };
}

const RUNS = SUITS.map((suit) => cardsOf(suit).reverse());

/** Whole suits, cut into pieces and stacked at random, all face up. It must stay the same for ever. */
export function puzzleOpening(number: PuzzleNumber): Position {
  const draw = drawerFor(Number(number));
  const [suits, cuts, width] = draw(SHAPES[levelOf(number)], 1)[0] as Shape;
  const cards = ([] as Card[]).concat(...draw(RUNS, suits));
  const joined = cards.filter((card) => !isKing(card));
  const cut = draw(joined, cuts);
  const pieces: Card[][] = [];
  for (const card of cards) {
    if (isKing(card) || cut.includes(card)) pieces.push([card]);
    else pieces.at(-1)?.push(card);
  }

  // No column ends in an Ace, which would shut it, or be a finished run.
  const open = pieces.filter((piece) => rankOf(piece.at(-1) as Card) !== 'A');
  const ends = draw(open, width);
  const stacked = [...draw(pieces.filter((piece) => !ends.includes(piece))), ...ends];
  const margin = Math.floor((COLUMNS - width) / 2);
  const columns = Array.from({ length: COLUMNS }, () => ({ down: [], up: [] as Card[] }));
  for (const [index, piece] of stacked.entries()) columns[margin + (index % width)]?.up.push(...piece);
  return { columns, reserve: [] };
}
