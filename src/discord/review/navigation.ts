// What every page of a review has.

import type { MoveRating, ReviewPage, ReviewView } from '../../play/index.ts';
import type { Words } from '../../words/index.ts';
import { buttonId, menuId } from '../message/custom-id.ts';
import { safeName } from '../message/names.ts';
import {
  type Button,
  type ButtonTone,
  button,
  buttonRows,
  type ControlRow,
  menuRow,
} from '../message/post.ts';
import { dotted, smallPrint } from '../message/text.ts';
import { titleText } from '../message/titles.ts';

export const MOST_CONTROLS = 4;

/** A key moment's mark. They differ in shape, so colour is never the only sign. */
export const markOf = (rating: MoveRating): string =>
  ({ mistake: '❌', 'bad-luck': '💔', lucky: '🍀' })[rating as string] ?? '✅';

/** To keep to one line on a phone, the title gives way to a rival's name, or to the `place` in the review. */
export const reviewHeading = (words: Words, { title, rival }: ReviewView, place?: string): string =>
  smallPrint(
    dotted(
      words.review.heading,
      rival !== undefined && words.review.rivalsGame({ name: safeName(words, rival) }),
      place ?? (rival === undefined && titleText(words, title)),
    ),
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

/** To that key moment, if the game has so many. */
export const nextButton = (
  words: Words,
  review: ReviewView,
  moment: number,
  tone?: ButtonTone,
): Button | false =>
  moment < review.moments.length &&
  goButton(review, 'next', words.common.next, { kind: 'moment', moment }, tone);

export const practiseButton = (words: Words, { id, page, sealedUntil }: ReviewView): Button | false =>
  !sealedUntil && button(words.review.buttons.practise, buttonId('tryFrom', { id, ...page }));

const gameStepOf = ({ content }: ReviewView): number => (content.kind === 'moment' ? content.gameStep : 0);

/** A page that the menu leads to. */
export type Link = readonly [label: string, to: Partial<ReviewPage>];

/** A page has at most four controls. These are the first three of its own buttons, and a menu of the other pages. */
export function reviewRows(
  words: Words,
  review: ReviewView,
  buttons: readonly (Button | false | undefined)[],
  links: readonly (Link | false)[] = [],
): ControlRow[] {
  const { pages, where } = words.review;
  const { page, traps } = review;
  const all: (Link | false)[] = [
    ...links,
    page.kind !== 'verdict' && [pages.verdict, { kind: 'verdict' }],
    ...review.moments.map(
      ({ rating, cursor }, moment): Link => [
        `${markOf(rating)} ${where.moment({ step: moment + 1, of: review.moments.length, turn: cursor + 1 })}`,
        { kind: 'moment', moment },
      ],
    ),
    !!traps && page.kind !== 'trap' && [words.review.traps(traps), { kind: 'trap' }],
    review.hasParting && [pages.parted, { kind: 'parted' }],
    page.kind !== 'game' && [pages.game, { kind: 'game', step: gameStepOf(review) }],
  ];
  const options = all
    .filter((link) => !!link)
    .map(([label, { kind, moment = 0, step = 0 }]) => ({ label, value: `${kind}-${moment}-${step}` }));
  return [
    ...buttonRows(...buttons.filter(Boolean).slice(0, MOST_CONTROLS - 1)),
    menuRow(pages.more, menuId('reviewGo', { id: review.id }), options),
  ];
}
