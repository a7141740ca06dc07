import { type Blame, blameForLink } from './blame.ts';
import {
  type Board,
  FLOOR,
  isAce,
  isFaceDown,
  isKing,
  joinsOf,
  KINGS,
  LIFTED,
  RESERVE,
  rankBit,
  suitOf,
  under,
  WHOLE_RUN,
} from './board.ts';

/*
 * An easier game, in which no join can do harm and the reserve covers nothing. Every real win is a win of
 * it too, so a board that loses it is lost.
 *
 * An uncovered card takes its child, which uncovers the spot under the child, which takes its own child, and
 * so on: each uncovered card starts a fixed trail, which ends at an Ace or an empty column. A King that
 * leaves starts another. All trails are followed as far as they go; the one choice left is which King gets
 * an empty column, and every choice is tried.
 */

// Scratch space, in one buffer so that a choice of King is saved and taken back with one copy.
const state = new Uint16Array(128);
/** For each card, the number of the trail that moved it, or 0. */
const movedBy = state.subarray(0, 52);
const uncovered = state.subarray(52, 104);
/** The spot that each trail has reached. Trails count from 1: seven columns, the reserve and the Kings. */
const heads = state.subarray(104, 120);
/** For each suit, the board's joins with those made here, and the flags below. */
const progress = state.subarray(120, 124);
const saved = KINGS.map(() => state.slice());

const ACE_UNCOVERED = 1 << 12;
const FINISHED = WHOLE_RUN | ACE_UNCOVERED;
const GONE = 1 << 13;
const ENDED = LIFTED;

const isHidden = (board: Board, card: number): boolean => !uncovered[card] && isFaceDown(board, card);

function advance(suit: number, bit: number): void {
  progress[suit] = (progress[suit] ?? 0) | bit;
}

/**
 * The joins that hold a trail's head above its own child, or undefined if it may be elsewhere by now.
 * The trail's own moves have certainly been made. Any other move may have been, and is taken to free it.
 */
function blockOf(board: Board, head: number, trail: number): Blame | undefined {
  let blame = 0;
  for (let card = head; card !== head - 1; ) {
    if (card >= FLOOR) return undefined;
    const mover = movedBy[card];
    if (mover === 0) {
      blame |= blameForLink(board, card);
      card = under(board, card);
    } else if (mover === trail && !isKing(card)) card++;
    else return undefined;
  }
  return blame;
}

function leave(board: Board, king: number, trail: number): void {
  movedBy[king] = trail;
  heads[trail] = under(board, king);
}

/** Follows every trail until none can go on, and then tries each King in an empty column. */
function explore(board: Board, started: number, spare: number, depth: number): Blame | undefined {
  let trails = started;
  let empty = spare;
  let blame = 0;
  for (let moving = true; moving; ) {
    moving = false;
    blame = 0;
    for (let trail = 1; trail <= trails; trail++) {
      let head = heads[trail] ?? ENDED;
      while (head < FLOOR) {
        moving ||= !uncovered[head];
        uncovered[head] = 1;
        if (isAce(head)) {
          advance(suitOf(head), ACE_UNCOVERED);
          head = ENDED;
          break;
        }
        const child = head - 1;
        if (isHidden(board, child)) break;
        const block = blockOf(board, head, trail);
        if (block !== undefined) {
          blame |= block;
          break;
        }
        moving = true;
        movedBy[child] = trail;
        advance(suitOf(child), rankBit(child));
        head = under(board, child);
      }
      if (head >= FLOOR && head < RESERVE) empty++;
      heads[trail] = head < FLOOR ? head : ENDED;
    }
    let gone = 0;
    for (const king of KINGS) {
      if (progress[suitOf(king)] === FINISHED) {
        advance(suitOf(king), GONE);
        if (movedBy[king]) empty++;
        else leave(board, king, ++trails);
        moving = true;
      }
      if ((progress[suitOf(king)] ?? 0) & GONE) gone++;
    }
    if (gone === KINGS.length) return undefined;
  }

  const before = saved[depth];
  if (empty === 0 || !before) return blame;
  before.set(state);
  for (const king of KINGS) {
    if (movedBy[king] || under(board, king) >= FLOOR || isHidden(board, king)) continue;
    leave(board, king, trails + 1);
    const lost = explore(board, trails + 1, empty - 1, depth + 1);
    if (lost === undefined) return undefined;
    blame |= lost;
    state.set(before);
  }
  return blame;
}

/** What to blame if even the easier game is lost; undefined if it can be won. */
export function refuteQuickly(board: Board): Blame | undefined {
  state.fill(0);
  let trails = 0;
  for (const top of board.tops) heads[++trails] = top;
  if (!board.dealt) for (const card of board.reserve) heads[++trails] = card;
  for (const king of KINGS) {
    progress[suitOf(king)] = under(board, king) === LIFTED ? GONE : joinsOf(board, suitOf(king));
  }
  return explore(board, trails, 0, 0);
}
