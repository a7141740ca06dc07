// These pages of a review go step by step: through the game, through its traps, or along a winning line.

import { isWon } from '../../engine/position.ts';
import type { ReviewView, StepPage, TrapPage } from '../../play/index.ts';
import type { Words } from '../../words/index.ts';
import { namedMove, newsOf } from '../message/moves.ts';
import { boardPicture, illustrated } from '../message/picture.ts';
import type { Button, Post } from '../message/post.ts';
import { keptWinText } from '../message/reasons.ts';
import { lines, sentences, smallPrint } from '../message/text.ts';
import { goButton, practiseButton, reviewHeading, reviewRows } from './navigation.ts';
import { ratingText, riskText, turnRiskText } from './ratings.ts';

function whereText({ review: { where } }: Words, { kind, stop, step, lastStep: of }: StepPage): string {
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
    smallPrint(sentences(stop.rewound && rewound({ turn: moveCount }), latest && newsOf(words, [latest]))),
    ratingText(words, turn),
    smallPrint(turnRiskText(words, turn)),
  );
}

function winText(words: Words, { step, latest, next }: StepPage): string {
  const { wins, nextMove } = words.review;
  if (!next) return wins;
  if (step === 0) return keptWinText(words, next);
  return sentences(latest && newsOf(words, [latest]), nextMove({ move: namedMove(next) }));
}

/**
 * At either end Back or Next is greyed out and not removed, so that the buttons never shift under a finger.
 */
function stepButtons(words: Words, review: ReviewView, { step, lastStep }: StepPage | TrapPage): Button[] {
  return [
    goButton(review, 'previous', words.common.back, { step: Math.max(0, step - 1) }, 'plain', step > 0),
    goButton(review, 'next', words.common.next, { step: step + 1 }, 'plain', step < lastStep),
  ];
}

export function stepPost(words: Words, review: ReviewView, content: StepPage): Post {
  const { preferences, page } = review;
  const { kind, step, lastStep, table, next } = content;
  const scene = { ...table, focus: next && ({ kind: 'hint', moves: [next] } as const), frozen: true };
  const story = (kind === 'game' ? gameText : winText)(words, content);
  return {
    ...illustrated(
      lines(reviewHeading(words, review, whereText(words, content)), story),
      boardPicture(words, scene, preferences),
      preferences,
    ),
    rows: reviewRows(
      words,
      review,
      [...stepButtons(words, review, content), !isWon(table.view) && practiseButton(words, review)],
      [
        step > 0 && [words.review.pages.start, { ...page, step: 0 }],
        step < lastStep && [words.review.pages.end, { ...page, step: lastStep }],
      ],
    ),
    private: true,
  };
}

export function trapPost(words: Words, review: ReviewView, content: TrapPage): Post {
  const { preferences } = review;
  const { step, lastStep, trap, view, turn } = content;
  const said = words.review;
  const where = said.where.trap({ step: step + 1, of: lastStep + 1, turn: trap.cursor + 1 });
  const text = lines(
    reviewHeading(words, review, where),
    (trap.isAvoided ? said.trapAvoided : said.trapPlayed)({ move: namedMove(trap.move) }),
    smallPrint(riskText(words, trap.choice)),
    turn && ratingText(words, turn),
  );
  const scene = { view, focus: { kind: 'picked', moves: [trap.move] }, frozen: true } as const;
  return {
    ...illustrated(text, boardPicture(words, scene, preferences), preferences),
    rows: reviewRows(words, review, [...stepButtons(words, review, content), practiseButton(words, review)]),
    private: true,
  };
}
