import { type Card, cardsOf, isKing, rankOf, type Suit } from './cards.ts';
import { COLUMNS, type Position } from './position.ts';
import redeals from './puzzle-redeals.json' with { type: 'json' };

export const PUZZLE_LEVELS = [1, 2, 3, 4, 5, 6, 7] as const;
export type PuzzleLevel = (typeof PUZZLE_LEVELS)[number];

/** Seven digits, of which the first is the level. Each has a layout, but few layouts make a puzzle. */
export type PuzzleNumber = string;

export const NUMBERS_PER_LEVEL = 1_000_000;

export const isPuzzleNumber = (text: string): boolean => /^[1-7]\d{6}$/.test(text);
export const levelOf = (number: PuzzleNumber): PuzzleLevel => Number(number[0]) as PuzzleLevel;

/** `settled` Kings start at a column's base, and so never move: with none, most puzzles hang on a King's timing. */
type Shape = readonly [suits: 1 | 2 | 3 | 4, cuts: number, columns: number, settled: number];

// biome-ignore format: a row for each level
const SHAPES: Readonly<Record<PuzzleLevel, readonly Shape[]>> = {
  1: [[1, 6, 3, 0], [1, 6, 3, 1], [1, 7, 3, 1], [1, 7, 4, 1], [1, 8, 4, 0]],
  2: [[1, 8, 3, 0], [1, 8, 3, 1], [1, 10, 4, 0], [2, 8, 3, 1], [2, 8, 3, 2]],
  3: [[1, 10, 3, 0], [1, 10, 3, 1], [2, 10, 3, 1], [2, 10, 3, 2], [2, 12, 4, 2]],
  4: [[1, 11, 3, 0], [1, 11, 3, 1], [2, 11, 3, 1], [2, 11, 3, 2], [2, 13, 3, 1], [2, 13, 4, 2], [2, 11, 4, 2]],
  5: [[1, 12, 3, 0], [2, 13, 3, 1], [2, 13, 3, 2], [2, 15, 3, 2], [2, 15, 4, 2], [2, 13, 4, 2], [1, 12, 3, 1]],
  6: [[3, 16, 4, 3], [3, 19, 4, 3], [3, 20, 5, 3]],
  7: [[4, 19, 4, 4], [4, 19, 5, 4], [4, 21, 5, 4]],
};

/**
 * Draws items at random, each once at most. It counts through MurmurHash3's mixer, because a search lays out
 * a thousand numbers for one puzzle, and the deals' generator takes longer to seed than a layout to judge.
 */
function drawerFor(seed: number, redeal: number): <Item>(items: readonly Item[], count?: number) => Item[] {
  let counter = seed * 256 + redeal * 0x9e3779b1;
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

const runsOf = (...suits: Suit[]): Card[][] => suits.map((suit) => cardsOf(suit).reverse());
const [BLACK, RED] = [runsOf('C', 'S'), runsOf('D', 'H')];

/** Whole suits, cut into pieces and stacked at random, all face up. It must stay the same for ever. */
export function puzzleLayout(number: PuzzleNumber, redeal: number): Position {
  const draw = drawerFor(Number(number), redeal);
  const [suits, cuts, width, settled] = draw(SHAPES[levelOf(number)], 1)[0] as Shape;
  const [run = []] = draw([...BLACK, ...RED], 1);
  // A second suit is of the other colour, since two of one colour are hard to tell apart on a phone.
  const [alike, unlike] = BLACK.includes(run) ? [BLACK, RED] : [RED, BLACK];
  const cards = run.concat(
    ...draw(unlike, Math.min(suits - 1, 2)),
    ...(suits === 4 ? alike.filter((each) => each !== run) : []),
  );
  const joined = cards.filter((card) => !isKing(card));
  const cut = draw(joined, cuts);
  const pieces: Card[][] = [];
  for (const card of cards) {
    if (isKing(card) || cut.includes(card)) pieces.push([card]);
    else pieces.at(-1)?.push(card);
  }

  const bases = pieces.filter((piece) => isKing(piece[0] as Card)).slice(0, settled);
  const loose = pieces.filter((piece) => !bases.includes(piece));
  // No column ends in an Ace, which would shut it, or be a finished run.
  const open = loose.filter((piece) => rankOf(piece.at(-1) as Card) !== 'A');
  const ends = draw(open, width);
  const stacked = [...bases, ...draw(loose.filter((piece) => !ends.includes(piece))), ...ends];
  const margin = Math.floor((COLUMNS - width) / 2);
  const columns = Array.from({ length: COLUMNS }, () => ({ down: [], up: [] as Card[] }));
  const [first = 0] = draw([...columns.keys()].slice(0, width), 1);
  for (const [index, piece] of stacked.entries())
    columns[margin + ((first + index) % width)]?.up.push(...piece);
  return { columns, reserve: [] };
}

/**
 * A million layouts of three or four suits hold too few good puzzles, so a listed number of level 6 or 7 may have
 * been dealt again. The file says how often, and none of its entries may ever change.
 */
const REDEALS: Readonly<Record<PuzzleNumber, number>> = redeals;

export const puzzleOpening = (number: PuzzleNumber): Position => puzzleLayout(number, REDEALS[number] ?? 0);
