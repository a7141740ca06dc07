// The pages of a review that go move by move: through the game, or along a winning line.

import { isWon } from '../../engine/position.ts';
import type { ReviewView, StepPage, Turn } from '../../play/index.ts';
import type { Words } from '../../words/index.ts';
import { namedMove, newsOf } from '../message/moves.ts';
import { boardPicture, illustrated } from '../message/picture.ts';
import { type Button, buttonRows, type Post } from '../message/post.ts';
import { lines, sentences, smallPrint } from '../message/text.ts';
import { chartButton, goButton, practiseButton, reviewHeading } from './navigation.ts';

export const ratingText = ({ review }: Words, { rating }: Turn): string | false =>
  rating !== 'fine' && rating !== 'unknown' && review.ratings[rating];

function oddsText({ review }: Words, { choice, rating }: Turn): string | false {
  if (!choice || rating === 'already-lost') return false;
  // Odds come from a sample, which can miss the very layout that a move lost in.
  const chance = Math.min(choice.chance, rating === 'bad-luck' ? 0.99 : 1);
  const sentence = choice.chance >= choice.bestChance ? review.bestOdds : review.worseOdds;
  return sentence({ chance, best: namedMove(choice.best), bestChance: choice.bestChance });
}

function gameText(words: Words, { stop, step, lastStep: of, latest }: StepPage): string {
  const { where, rewound } = words.review;
  if (!stop) return smallPrint(where.opening);
  const { turn, moveCount } = stop;
  if (!turn) return rewound({ turn: moveCount + 1 });
  return lines(
    smallPrint(
      moveCount === step ? where.afterOf({ step, of }) : where.afterAtStep({ turn: moveCount, step, of }),
    ),
    sentences(stop.rewound && rewound({ turn: moveCount }), latest && newsOf(words, [latest])),
    sentences(ratingText(words, turn), oddsText(words, turn)),
  );
}

function winText(words: Words, { step, lastStep, latest, next }: StepPage): string {
  const { where, wins, winWasThere, nextMove } = words.review;
  const news = step > 0 && latest && newsOf(words, [latest]);
  return lines(
    smallPrint(where.win({ step, of: lastStep })),
    next ? sentences(news, (step > 0 ? nextMove : winWasThere)({ move: namedMove(next) })) : wins,
  );
}

export function stepPost(words: Words, review: ReviewView, content: StepPage): Post {
  const { preferences, page } = review;
  const { kind, step, lastStep, table, next } = content;
  const stepTo = (name: string, label: string, to: number): Button =>
    goButton(
      review,
      name,
      label,
      { step: Math.max(0, to) },
      'plain',
      to !== step && to >= 0 && to <= lastStep,
    );
  const scene = { ...table, focus: next && ({ kind: 'hint', moves: [next] } as const), frozen: true };
  const story = (kind === 'game' ? gameText : winText)(words, content);
  return {
    ...illustrated(
      lines(reviewHeading(words, review), story),
      boardPicture(words, scene, preferences),
      preferences,
    ),
    rows: [
      ...buttonRows(
        chartButton(words, review),
        kind === 'win' &&
          page.moment + 1 < review.moments.length &&
          goButton(review, 'moment', words.review.buttons.nextMoment, {
            kind: 'moment',
            moment: page.moment + 1,
          }),
        !isWon(table.view) && practiseButton(words, review),
      ),
      ...buttonRows(
        stepTo('start', words.review.buttons.start, 0),
        stepTo('previous', words.common.back, step - 1),
        stepTo('next', words.common.next, step + 1),
        stepTo('end', words.review.buttons.end, lastStep),
      ),
    ],
    private: true,
  };
}
