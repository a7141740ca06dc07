import { RESERVE_SIZE } from '../engine/position.ts';
import type { Blame } from './blame.ts';
import { type Board, FLOOR, isFloor, KINGS, under } from './board.ts';

/** A slot holds a key in two numbers, of which the first is never 0, and then the blame. */
const WIDTH = 3;
const FIRST_SLOTS = 1 << 6;
/** 24 MB. A table that fills at this size starts afresh, which costs time but no truth. */
const MOST_SLOTS = 1 << 20;

/*
 * Within one search, any card but a King or a reserve card lies on its parent or where it began. So the places
 * of those seven and the set of joins make an exact key: two different boards are never taken for one.
 */

/**
 * A base King's column is left out where it cannot matter: after the reserve, beyond the columns it lands
 * on, and while an empty column lets the Kings shift into any order.
 */
function placesKey(board: Board): number {
  const alike = board.dealt || board.tops.some(isFloor) ? FLOOR : FLOOR + RESERVE_SIZE;
  return withPlaces(withPlaces(board.dealt ? 1 : 2, board, KINGS, alike), board, board.reserve, alike);
}

function withPlaces(start: number, board: Board, cards: readonly number[], alike: number): number {
  let key = start;
  for (const card of cards) {
    const spot = under(board, card);
    key = key * 64 + (isFloor(spot) ? Math.min(spot, alike) : spot);
  }
  return key;
}

const joinsKey = (board: Board): number => board.joins.reduce((key, joins) => key * 2 ** 12 + joins, 0);

function mix(hash: number, word: number): number {
  const spread = Math.imul(hash ^ word, 0x9e3779b1);
  return spread ^ (spread >>> 15);
}

/** Where the key is, or else the free slot where it belongs. */
function find(table: Float64Array, places: number, joins: number): number {
  const mask = table.length / WIDTH - 1;
  for (let hash = mix(mix(mix(mix(0, places), places / 2 ** 32), joins), joins / 2 ** 32); ; hash++) {
    const at = (hash & mask) * WIDTH;
    if (table[at] === 0 || (table[at] === places && table[at + 1] === joins)) return at;
  }
}

function put(table: Float64Array, places = 0, joins = 0, blame = 0): void {
  const at = find(table, places, joins);
  table[at] = places;
  table[at + 1] = joins;
  table[at + 2] = blame;
}

/** The boards that one search has proved lost: a hash table of bounded size. */
export class Losses {
  #table = new Float64Array(FIRST_SLOTS * WIDTH);
  #size = 0;

  get(board: Board): Blame | undefined {
    const at = find(this.#table, placesKey(board), joinsKey(board));
    return this.#table[at] === 0 ? undefined : this.#table[at + 2];
  }

  add(board: Board, blame: Blame): void {
    put(this.#table, placesKey(board), joinsKey(board), blame);
    if (++this.#size * WIDTH > this.#table.length * 0.75) this.#makeRoom();
  }

  #makeRoom(): void {
    const old = this.#table;
    if (old.length === MOST_SLOTS * WIDTH) {
      old.fill(0);
      this.#size = 0;
      return;
    }
    this.#table = new Float64Array(old.length * 2);
    for (let at = 0; at < old.length; at += WIDTH) {
      if (old[at] !== 0) put(this.#table, old[at], old[at + 1], old[at + 2]);
    }
  }
}
