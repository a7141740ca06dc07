import { type Blame, union, withJoin } from './blame.ts';
import {
  type Board,
  childOf,
  FLOOR,
  isAce,
  isFloor,
  isJoined,
  isKing,
  joinsOf,
  KINGS,
  LIFTED,
  parentOf,
  rankBit,
  suitOf,
  under,
  WHOLE_RUN,
} from './board.ts';

/*
 * An easier game, in which the reserve covers nothing and a join is seldom in the way. Every real win is a
 * win of it too, so a board that loses it is lost.
 *
 * An uncovered card takes its child, which uncovers the spot under the child, which takes its own child, and
 * so on: each uncovered card starts a fixed trail, which ends at an Ace or an empty column. A King that
 * leaves starts another. All trails are followed as far as they go; the one choice left is which King gets
 * an empty column, and every choice is tried.
 */

// Scratch space, in one buffer so that a choice of King is saved and taken back with one copy.
const state = new Uint16Array(76);
/** For each card, the number of the trail that moved it, or 0. */
const movedBy = state.subarray(0, 52);
/** The spot that each trail has reached. Trails count from 1: ten columns, then the Kings. */
const heads = state.subarray(52, 68);
/** For each suit, the ranks still face down. */
const hidden = state.subarray(68, 72);
/** For each suit, the joins still to make, and the flags below. */
const wanted = state.subarray(72, 76);
const saved = KINGS.map(() => state.slice());

const ACE_COVERED = 1 << 12;
const NOT_LIFTED = 1 << 13;
const ENDED = LIFTED;

const isHidden = (card: number): boolean => ((hidden[suitOf(card)] ?? 0) & rankBit(card)) !== 0;

function clear(suits: Uint16Array, card: number, bit = rankBit(card)): void {
  suits[suitOf(card)] = (suits[suitOf(card)] ?? 0) & ~bit;
}

/** Takes a card away, and returns the spot that it uncovers. */
function leave(board: Board, card: number, trail: number): number {
  const spot = under(board, card);
  movedBy[card] = trail;
  clear(hidden, spot);
  return spot;
}

/**
 * Whether a trail's head must still lie above its own child. The trail's own joins have certainly been
 * made by now. Any other move may have been, and is taken to have carried the head away.
 */
function isBlocked(board: Board, head: number, trail: number): boolean {
  for (let spot = head; spot < FLOOR; ) {
    if (spot === childOf(head)) return true;
    const mover = movedBy[spot];
    if (mover === 0) spot = under(board, spot);
    else if (mover === trail && !isKing(spot)) spot = parentOf(spot);
    else break;
  }
  return false;
}

/** Returns the spot at which the trail has to stop. */
function follow(board: Board, start: number, trail: number): number {
  let head = start;
  while (head < FLOOR && !isAce(head) && !isHidden(childOf(head)) && !isBlocked(board, head, trail)) {
    clear(wanted, childOf(head));
    head = leave(board, childOf(head), trail);
  }
  return head;
}

/** The board's joins that lie between a stopped trail's head and its child. */
function blameForStops(board: Board, trails: number): Blame {
  let blame = 0;
  for (let trail = 1; trail <= trails; trail++) {
    const head = heads[trail] ?? ENDED;
    if (head === ENDED || isHidden(childOf(head))) continue;
    for (
      let card = head;
      card !== childOf(head);
      card = movedBy[card] ? parentOf(card) : under(board, card)
    ) {
      if (isJoined(board, card)) blame = withJoin(blame, card);
    }
  }
  return blame;
}

/** Follows every trail until none can go on, and then tries each King in an empty column. */
function explore(board: Board, started: number, spare: number, depth: number): Blame | undefined {
  let trails = started;
  let empty = spare;
  for (let moving = true; moving; ) {
    moving = false;
    for (let trail = trails; trail > 0; trail--) {
      const start = heads[trail] ?? ENDED;
      if (start === ENDED) continue;
      const head = follow(board, start, trail);
      moving ||= head !== start;
      if (isAce(head)) clear(wanted, head, ACE_COVERED);
      else if (isFloor(head)) empty++;
      heads[trail] = isAce(head) || head >= FLOOR ? ENDED : head;
    }
    let left = 0;
    for (const king of KINGS) {
      if (wanted[suitOf(king)] === NOT_LIFTED) {
        clear(wanted, king, NOT_LIFTED);
        if (movedBy[king]) empty++;
        else heads[++trails] = leave(board, king, trails);
        moving = true;
      }
      left |= wanted[suitOf(king)] ?? 0;
    }
    if (left === 0) return undefined;
  }

  let blame = 0;
  const before = saved[depth];
  if (empty > 0 && before) {
    before.set(state);
    for (const king of KINGS) {
      if (movedBy[king] || under(board, king) >= FLOOR || isHidden(king)) continue;
      heads[trails + 1] = leave(board, king, trails + 1);
      const lost = explore(board, trails + 1, empty - 1, depth + 1);
      if (lost === undefined) return undefined;
      blame = union(blame, lost);
      state.set(before);
    }
  }
  return union(blame, blameForStops(board, trails));
}

/** What to blame if even the easier game is lost; undefined if it can be won. */
export function refuteQuickly(board: Board): Blame | undefined {
  movedBy.fill(0);
  let trails = 0;
  for (const top of board.tops) heads[++trails] = top;
  for (const king of KINGS) {
    const suit = suitOf(king);
    hidden[suit] = board.faceDown[suit] ?? 0;
    wanted[suit] =
      under(board, king) === LIFTED ? 0 : (WHOLE_RUN & ~joinsOf(board, suit)) | ACE_COVERED | NOT_LIFTED;
  }
  return explore(board, trails, 0, 0);
}
