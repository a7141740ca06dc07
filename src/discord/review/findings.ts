// The coach's findings as sentences.

import type { Loss, Turn } from '../../play/index.ts';
import type { Words } from '../../words/index.ts';
import { namedMove } from '../message/moves.ts';
import { lockText } from '../message/reasons.ts';

export function whyText(words: Words, { reason }: Loss): string | undefined {
  if (!reason) return undefined;
  const values = { count: reason.moves.length, reason: lockText(words, reason) };
  return values.count === 0 ? words.review.why(values) : words.review.whyLater(values);
}

export const lossText = (words: Words, { cursor, move, call }: Loss): string =>
  words.review.lostBy[call]({ turn: cursor + 1, move: namedMove(move) });

/** The chance of keeping the win, on the cards that had been seen. */
export function oddsText({ review }: Words, { choice, call }: Loss | Turn): string {
  if (!choice) return review.noOdds;
  // Odds come from a sample, which can miss the very layout that a move lost in.
  const ceiling = call === 'bad-luck' ? 0.99 : 1;
  const odds = {
    chance: Math.min(choice.chance, ceiling),
    best: namedMove(choice.best),
    bestChance: Math.min(choice.bestChance, ceiling),
  };
  if (choice.chance >= choice.bestChance) return review.bestOdds(odds);
  return call === 'bad-luck' || call === 'fine' ? review.closeOdds(odds) : review.worseOdds(odds);
}
