// What every page of a review has.

import type { MoveRating, ReviewPage, ReviewView } from '../../play/index.ts';
import type { Words } from '../../words/index.ts';
import { buttonId } from '../message/custom-id.ts';
import { safeName } from '../message/names.ts';
import { type Button, type ButtonTone, button } from '../message/post.ts';
import { dotted } from '../message/text.ts';
import { titleText } from '../message/titles.ts';

/** A key moment's mark. They differ in shape, so colour is never the only sign. */
export const markOf = (rating: MoveRating): string =>
  ({ mistake: '❌', 'bad-luck': '💔', lucky: '🍀' })[rating as string] ?? '✅';

export const reviewHeading = (words: Words, { title, rival }: ReviewView): string =>
  dotted(
    words.review.heading,
    rival !== undefined && words.review.rivalsGame({ name: safeName(words, rival) }),
    titleText(words, title),
  );

/** `name` tells it from other buttons that lead to the same page. */
export function goButton(
  { id, page }: ReviewView,
  name: string,
  label: string,
  to: Partial<ReviewPage>,
  tone: ButtonTone = 'plain',
  enabled = true,
): Button {
  return button(label, buttonId('reviewPage', { button: name, id, ...page, step: 0, ...to }), tone, enabled);
}

export const chartButton = (words: Words, review: ReviewView, tone?: ButtonTone): Button =>
  goButton(review, 'chart', words.review.buttons.chart, { kind: 'chart' }, tone);

export const gameButton = (words: Words, review: ReviewView, step = 0): Button =>
  goButton(review, 'game', words.review.buttons.game, { kind: 'game', step });

/** To that key moment, if the game has so many. */
export const nextButton = (
  words: Words,
  review: ReviewView,
  moment: number,
  tone?: ButtonTone,
): Button | false =>
  moment < review.moments.length &&
  goButton(review, 'next', words.common.next, { kind: 'moment', moment }, tone);

export const practiseButton = (words: Words, { id, page, isSealed }: ReviewView): Button | false =>
  !isSealed && button(words.review.buttons.practise, buttonId('tryFrom', { id, ...page, agreed: false }));
