// Why a position cannot be won.

import type { Cards, Count, OneCard } from '../values.ts';
import { either, list } from './format.ts';

/** `needs` is the one card that `card` can be laid on. */
type Need = OneCard & { readonly needs: string };
type King = OneCard & { readonly blocker: string };

export const reasons = {
  /** A whole lock in brief. Its cards are outlined on the picture. */
  circle: ({ count }: Count) => `${count} cards wait for each other, so none can move first.`,
  noColumn: ({ card }: OneCard) => `${card} needs an empty column, but stuck cards block all 7.`,
  /** `cards` lie on the face-down ones. */
  sealed: ({ cards }: Cards) => `${list(cards)} can never move, so no face-down card can be turned up.`,

  /** One link of a lock: why one card is stuck. */
  covered: ({ card, needs, cover }: Need & { cover: string }) =>
    `${card} needs ${needs}, but ${cover} covers it.`,
  coveredBySelf: ({ card, needs }: Need) => `${card} needs ${needs}, but covers it itself.`,
  carried: ({ card, needs, carriers }: Need & { carriers: readonly string[] }) =>
    `${card} needs ${needs}, which stays in the same stack until ${either(carriers)} moves.`,
  carriedAlone: ({ card, needs }: Need) => `${card} needs ${needs}, which must first leave the same stack.`,
  unseen: ({ card, needs }: Need) => `${card} needs ${needs}, which is face down.`,
  king: ({ card, blocker }: King) => `${card} has no empty column, and its suit waits for ${blocker}.`,
  kingCovered: ({ card, needs, blocker }: King & Need) =>
    `${card} has no empty column, and its suit needs ${needs}, which ${blocker} covers.`,
  /** `link` is one of these sentences, about the card that blocks that column. */
  holding: ({ column, link }: { column: number; link: string }) => `Column ${column} is blocked: ${link}`,
  baseKing: ({ card, blocker }: King) => `${card} stays while its suit waits for ${blocker}.`,
  baseKingCovered: ({ card, needs, blocker }: King & Need) =>
    `${card} stays while its suit needs ${needs}, which ${blocker} covers.`,
};
