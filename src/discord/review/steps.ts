// The pages of a review that go move by move: through the game, or along a winning line.

import { isWon } from '../../engine/position.ts';
import type { ReviewView, StepPage } from '../../play/index.ts';
import type { Words } from '../../words/index.ts';
import { namedMove, newsOf } from '../message/moves.ts';
import { boardPicture, illustrated } from '../message/picture.ts';
import type { Button, Post } from '../message/post.ts';
import { lines, sentences, smallPrint } from '../message/text.ts';
import { goButton, practiseButton, reviewHeading, reviewRows } from './navigation.ts';
import { chancesOf, ratingText } from './ratings.ts';

function placeOf({ review: { where } }: Words, { kind, stop, step, lastStep: of }: StepPage): string {
  if (kind !== 'game') return where.win({ step, of });
  if (!stop) return where.opening;
  const turn = stop.moveCount;
  return turn === step ? where.afterOf({ step, of }) : where.afterAtStep({ turn, step, of });
}

function gameText(words: Words, { stop, latest }: StepPage): string {
  const { rewound } = words.review;
  if (!stop) return '';
  const { turn, moveCount } = stop;
  if (!turn) return rewound({ turn: moveCount + 1 });
  return lines(
    sentences(stop.rewound && rewound({ turn: moveCount }), latest && newsOf(words, [latest])),
    ratingText(words, turn),
    smallPrint(chancesOf(words, turn)),
  );
}

function winText(words: Words, { step, latest, next }: StepPage): string {
  const { wins, winWasThere, nextMove } = words.review;
  const news = step > 0 && latest && newsOf(words, [latest]);
  return next ? sentences(news, (step > 0 ? nextMove : winWasThere)({ move: namedMove(next) })) : wins;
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
      lines(reviewHeading(words, review, placeOf(words, content)), story),
      boardPicture(words, scene, preferences),
      preferences,
    ),
    rows: reviewRows(
      words,
      review,
      [
        stepTo('previous', words.common.back, step - 1),
        stepTo('next', words.common.next, step + 1),
        !isWon(table.view) && practiseButton(words, review),
      ],
      [
        step > 0 && [words.review.pages.start, { ...page, step: 0 }],
        step < lastStep && [words.review.pages.end, { ...page, step: lastStep }],
      ],
    ),
    private: true,
  };
}
