import { RESERVE_SIZE } from '../engine/position.ts';
import type { Blame } from './blame.ts';
import { type Board, FLOOR, isFloor, joinsOf, KINGS, under } from './board.ts';

/** Four words of key, then the blame. */
const WIDTH = 5;
const FIRST_SLOTS = 1 << 6;
/** 20 MB. A table that fills at this size starts afresh, which costs time but no truth. */
const MOST_SLOTS = 1 << 20;

/** Where some cards lie, six bits each, with the floors from `alike` on taken as one. Never 0. */
function places(board: Board, cards: readonly number[], alike: number): number {
  let bits = 1;
  for (const card of cards) {
    const spot = under(board, card);
    bits = (bits << 6) | (isFloor(spot) ? Math.min(spot, alike) : spot);
  }
  return bits;
}

const key = new Int32Array(WIDTH);

/**
 * Within one search, any card but a King or a reserve card lies on its parent or where it began, so the key
 * is exact. It leaves out the column of a base King where that cannot matter: after the reserve, beyond the
 * columns it lands on, and while an empty column lets the Kings shuffle into any order.
 */
function setKey(board: Board): void {
  const alike = board.dealt || board.tops.some(isFloor) ? FLOOR : FLOOR + RESERVE_SIZE;
  key[0] = places(board, KINGS, alike);
  key[1] = places(board, board.reserve, alike);
  key[2] = (joinsOf(board, 0) << 12) | joinsOf(board, 1);
  key[3] = (joinsOf(board, 2) << 12) | joinsOf(board, 3);
}

/** Where the key is, or else the free place where it belongs. */
function find(table: Int32Array): number {
  let hash = 0;
  for (let word = 0; word < WIDTH - 1; word++) {
    hash = Math.imul(hash ^ (key[word] ?? 0), 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  for (const mask = table.length / WIDTH - 1; ; hash++) {
    const at = (hash & mask) * WIDTH;
    if (table[at] === 0) return at;
    if (
      table[at] === key[0] &&
      table[at + 1] === key[1] &&
      table[at + 2] === key[2] &&
      table[at + 3] === key[3]
    ) {
      return at;
    }
  }
}

/** The boards that one search has proved lost: a hash table of bounded size. */
export class Losses {
  #table = new Int32Array(FIRST_SLOTS * WIDTH);
  #size = 0;

  get(board: Board): Blame | undefined {
    setKey(board);
    const at = find(this.#table);
    return this.#table[at] === 0 ? undefined : this.#table[at + WIDTH - 1];
  }

  add(board: Board, blame: Blame): void {
    if (++this.#size * WIDTH > this.#table.length * 0.75) this.#makeRoom();
    setKey(board);
    key[WIDTH - 1] = blame;
    this.#table.set(key, find(this.#table));
  }

  #makeRoom(): void {
    const old = this.#table;
    if (old.length === MOST_SLOTS * WIDTH) {
      old.fill(0);
      this.#size = 1;
      return;
    }
    this.#table = new Int32Array(old.length * 4);
    for (let at = 0; at < old.length; at += WIDTH) {
      if (old[at] === 0) continue;
      for (let word = 0; word < WIDTH; word++) key[word] = old[at + word] ?? 0;
      this.#table.set(key, find(this.#table));
    }
  }
}
