// Why a position cannot be won.

import { capitalised } from '../format.ts';
import type { Cards, OneCard, OneMove } from '../values.ts';
import { moveName } from './cards.ts';
import { either, list, plural } from './format.ts';

/** `needs` is the one card that `card` can be laid on. */
type Need = OneCard & { readonly needs: string };

export const reasons = {
  /** The button that gives a lock's links. */
  why: 'Why?',
  /** A whole lock in brief. Its cards are marked on the picture. */
  stuck: ({ cards }: Cards) =>
    `${list(cards)} ${plural(cards.length, { one: 'is', other: 'are' })} stuck for good.`,
  /** `cards` are the moves that have been made on the picture to show the lock. One may be `theReserve`. */
  ahead: ({ cards }: Cards) => `Every way gets stuck. Here it is after ${list(cards)}.`,
  theReserve: 'the reserve',
  /** Said in place of a reason that nobody could follow. */
  deep: 'The reason is too long to explain here.',
  keptWin: ({ move }: OneMove) => `${capitalised(moveName(move))} leads to a win.`,

  /** One link of a lock: why one card is stuck. Each should fit one line of about 45 letters. */
  covered: ({ card, needs, cover }: Need & { cover: string }) =>
    `${card} needs ${needs}, but ${cover} covers it.`,
  coveredBySelf: ({ card, needs }: Need) => `${card} needs ${needs}, but is lying on top of it.`,
  carried: ({ card, needs, carriers }: Need & { carriers: readonly string[] }) =>
    `${card} needs ${needs}, but carries it until ${either(carriers)} moves.`,
  carriedAlone: ({ card, needs }: Need) => `${card} needs ${needs}, which must first move off it.`,
  unseen: ({ card }: OneCard) => `${card} needs a card that is face down.`,
  /** One of these follows the last link. `sealed` does if any card needs one that is face down. */
  noneFirst: 'So none of them can move first.',
  sealed: 'Every face-down card lies under one of these.',
};
