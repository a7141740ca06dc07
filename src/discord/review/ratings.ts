// What is said of a move that was played, wherever a review shows it.
import type { Move } from '../../engine/rules.ts';
import { isLosing, type Turn } from '../../play/index.ts';
import { cardText } from '../../render/card-text.ts';
import type { Words } from '../../words/index.ts';

/** A losing move that was near the best is a close call. One that was the best, or had no odds, is bad luck. */
export function causeOf({ rating, choice }: Turn): keyof Words['review']['lost'] {
  if (rating === 'mistake') return rating;
  return choice && choice.chance < choice.bestChance ? 'close-call' : 'bad-luck';
}

export function ratingText({ review: { ratings } }: Words, turn: Turn): string | false {
  if (isLosing(turn)) return ratings[causeOf(turn)];
  return (turn.rating === 'lucky' || turn.rating === 'already-lost') && ratings[turn.rating];
}

export const pickOf = (words: Words, move: Move): { pick: string } => ({
  pick: move === 'deal' ? words.review.quiz.reserve : cardText(move.card),
});

/** Gives a move's chance, and the best one's beside it if that is another. */
export function chancesOf(words: Words, { move, choice, rating }: Turn): string | false {
  if (!choice || rating === 'already-lost') return false;
  const { quiz, bestOdds } = words.review;
  // Odds come from a sample, which can miss the very layout that a move lost in.
  const chance = Math.min(choice.chance, rating === 'bad-luck' ? 0.99 : 1);
  if (choice.chance >= choice.bestChance) return bestOdds({ chance });
  const chances = [
    quiz.chance({ ...pickOf(words, move), chance, wasPlayed: false }),
    quiz.chance({ ...pickOf(words, choice.best), chance: choice.bestChance, wasPlayed: false }),
  ];
  return quiz.chances({ chances });
}
