// Every page of a review that judges a played move takes its words from here.
import { isLosing, type Turn } from '../../play/index.ts';
import type { Words } from '../../words/index.ts';
import { namedMove } from '../message/moves.ts';
import { sentences } from '../message/text.ts';

/**
 * Says why a move lost. If it was no mistake but another had slightly better odds, it was a close call. If
 * none had, or its odds are unknown, it was bad luck.
 */
export function causeOf({ rating, choice }: Turn): keyof Words['review']['lost'] {
  if (rating === 'mistake') return rating;
  return choice && choice.chance < choice.bestChance ? 'close-call' : 'bad-luck';
}

export function ratingText({ review: { ratings } }: Words, turn: Turn): string | false {
  if (isLosing(turn)) return ratings[causeOf(turn)];
  return (turn.rating === 'lucky' || turn.rating === 'already-lost') && ratings[turn.rating];
}

/**
 * Says what risk a move ran, judged by the cards that could be seen, and which move was safer. It gives the
 * risk of losing, since "a 90% chance to win" would read oddly beside a move that is known to have lost.
 */
export function riskText(words: Words, choice: NonNullable<Turn['choice']>, hasLost = false): string {
  const { risk, safer, safest } = words.review;
  const { chance, best, bestChance } = choice;
  return sentences(
    // Odds come from a sample of layouts, which can miss the real one. A move that lost is never said to have
    // had no risk.
    risk({ risk: Math.max(1 - chance, hasLost ? 0.01 : 0) }),
    chance < bestChance ? safer({ move: namedMove(best), risk: 1 - bestChance }) : safest,
  );
}

/** Gives a played move's risk, but only if there was a real choice and the game was not already lost. */
export const turnRiskText = (words: Words, turn: Turn): string | false =>
  !!turn.choice && turn.rating !== 'already-lost' && riskText(words, turn.choice, isLosing(turn));
