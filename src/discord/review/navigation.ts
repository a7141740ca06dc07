// What every page of a review has.

import type { ReviewPage, ReviewView } from '../../play/index.ts';
import type { Words } from '../../words/index.ts';
import { buttonId } from '../message/custom-id.ts';
import { safeName } from '../message/names.ts';
import { type Button, type ButtonTone, button } from '../message/post.ts';
import { dotted } from '../message/text.ts';
import { titleText } from '../message/titles.ts';

export const reviewHeading = (words: Words, { game, rival }: ReviewView): string =>
  dotted(
    words.review.heading,
    rival !== undefined && words.review.rivalsGame({ name: safeName(words, rival) }),
    titleText(words, game.title),
  );

/** `name` tells it from other buttons that lead to the same spot. It is disabled on that spot. */
export function goButton(
  { game, spot }: ReviewView,
  name: string,
  label: string,
  to: Partial<ReviewPage>,
  tone: ButtonTone = 'plain',
): Button {
  const target = { ...spot, ...to };
  const isHere = target.track === spot.track && target.step === spot.step;
  return button(label, buttonId('lesson', { button: name, id: game.id, ...target }), tone, !isHere);
}

export function lossButtons({ review: { buttons } }: Words, review: ReviewView): (Button | undefined)[] {
  const loss = review.analysis.losses[review.spot.loss];
  return [
    loss && goButton(review, 'loss', buttons.loss, { track: 'loss', step: 0 }, 'danger'),
    loss?.reason && goButton(review, 'why', buttons.why, { track: 'why', step: loss.reason.moves.length }),
    loss && goButton(review, 'win', buttons.win, { track: 'win', step: 0 }, 'good'),
  ];
}
