// "What would you play?" and its answer, for a review's key moments and for the day's post.

import { cardLabel } from '../../engine/cards.ts';
import type { Move } from '../../engine/rules.ts';
import type { Answer, Preferences, Quiz, Reason } from '../../play/index.ts';
import { cardText } from '../../render/card-text.ts';
import type { Words } from '../../words/index.ts';
import { boardPicture, illustrated } from '../message/picture.ts';
import type { Post } from '../message/post.ts';
import { linkText, lockText } from '../message/reasons.ts';
import { lines, sentences, smallPrint } from '../message/text.ts';
import { pickOf } from './ratings.ts';

function ratingOf({ picked, moves: [best] }: Answer): keyof Words['review']['quiz']['verdicts'] {
  const { loses, isRisky, chance = 1 } = picked;
  if (!loses) return isRisky ? 'lucky' : 'fine';
  if (isRisky) return 'mistake';
  return chance < (best?.chance ?? 0) ? 'close-call' : 'bad-luck';
}

function verdictText(words: Words, answer: Answer): string {
  const { picked, moves } = answer;
  const said = words.review.quiz;
  const chances = moves.flatMap(({ move, chance, wasPlayed }) =>
    chance === undefined ? [] : said.chance({ ...pickOf(words, move), chance, wasPlayed }),
  );
  return lines(
    said.verdicts[ratingOf(answer)](pickOf(words, picked.move)),
    smallPrint(chances.length > 0 && said.chances({ chances })),
  );
}

function reasonText(
  words: Words,
  move: Move,
  { example, lock, links, step, lastStep, picture }: Reason,
  { textBoard }: Preferences,
): string {
  const said = words.review.quiz;
  const why = move === 'deal' ? said.whyDeal : said.why(pickOf(words, move));
  const picks = example.map((each) => (each === 'deal' ? said.theReserve : cardText(each.card)));
  return lines(
    sentences(
      why,
      step > 0 ? said.links({ step, of: lastStep }) : picks.length > 0 && said.later({ picks }),
      links.length === 0 && lockText(words, lock),
    ),
    // In bold, or Discord would take the lines for a list of its own and renumber them.
    ...links.map((link) => `**${link.number}.** ${linkText(words, link)}`),
    step > 0 && step === lastStep && said.noneFirst,
    smallPrint(!textBoard && picture.revealed.flat().some(Boolean) && said.revealed),
  );
}

export const pickLabel = (words: Words, move: Move): string =>
  move === 'deal' ? words.cards.dealReserve : cardLabel(move.card);

/** Gives the text and the picture. The controls are the caller's. */
export function quizPost(
  words: Words,
  { view, answer }: Quiz,
  heading: string,
  preferences: Preferences,
): Post {
  const trap = answer?.trap;
  const story = answer
    ? lines(
        !trap?.reason.step && verdictText(words, answer),
        trap && reasonText(words, trap.move, trap.reason, preferences),
      )
    : words.review.quiz.question;
  const focus = answer && ({ kind: 'picked', moves: [answer.picked.move] } as const);
  const scene = trap ? { ...trap.reason.picture, frozen: true } : { view, focus };
  return {
    ...illustrated(lines(heading, story), boardPicture(words, scene, preferences), preferences),
    private: true,
  };
}
