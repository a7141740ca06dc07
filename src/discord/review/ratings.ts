// What is said of a move that was played, wherever a review shows it.
import { isLosing, type Turn } from '../../play/index.ts';
import type { Words } from '../../words/index.ts';
import { namedMove } from '../message/moves.ts';
import { sentences } from '../message/text.ts';

/** A losing move that was near the best is a close call. One that was the best, or had no odds, is bad luck. */
export function causeOf({ rating, choice }: Turn): keyof Words['review']['lost'] {
  if (rating === 'mistake') return rating;
  return choice && choice.chance < choice.bestChance ? 'close-call' : 'bad-luck';
}

export function ratingText({ review: { ratings } }: Words, turn: Turn): string | false {
  if (isLosing(turn)) return ratings[causeOf(turn)];
  return (turn.rating === 'lucky' || turn.rating === 'already-lost') && ratings[turn.rating];
}

/**
 * Says what risk a move ran on what could be seen, and which move was safer. A chance to win would read as a
 * contradiction beside a move that is known to have lost.
 */
export function riskText(words: Words, choice: NonNullable<Turn['choice']>, hasLost = false): string {
  const { risk, safer, safest } = words.review;
  const { chance, best, bestChance } = choice;
  return sentences(
    // Odds come from a sample, which can miss the very layout that a move lost in.
    risk({ risk: Math.max(1 - chance, hasLost ? 0.01 : 0) }),
    chance < bestChance ? safer({ move: namedMove(best), risk: 1 - bestChance }) : safest,
  );
}

/** A move has a risk to tell only where there was a real choice, and a win to lose. */
export const turnRiskText = (words: Words, turn: Turn): string | false =>
  !!turn.choice && turn.rating !== 'already-lost' && riskText(words, turn.choice, isLosing(turn));
