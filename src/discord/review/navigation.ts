// The pages of a review share this heading, these buttons and this menu.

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

/** Gives a key moment's mark. The marks differ in shape, so that colour is never the only sign. */
export const markOf = (rating: MoveRating): string =>
  ({ mistake: '❌', 'bad-luck': '💔', lucky: '🍀' })[rating as string] ?? '✅';

/**
 * Makes the heading, which must fit on one line of a phone. So it names the deal only if there is no rival's
 * name and no `detail`, such as which move the page is at.
 */
export const reviewHeading = (words: Words, { title, rival }: ReviewView, detail?: string): string =>
  smallPrint(
    dotted(
      words.review.heading,
      rival !== undefined && words.review.rivalsGame({ name: safeName(words, rival) }),
      detail ?? (rival === undefined && titleText(words, title)),
    ),
  );

/**
 * Makes a button that leads to a page. `name` keeps its id apart from those of other buttons that lead there
 * too.
 */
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

/** Makes the button that leads to that key moment, or gives false if the game has no such moment. */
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

/** This is an option in the menu of pages. */
export type PageOption = readonly [label: string, to: Partial<ReviewPage>];

/**
 * Lays out a page's controls, of which there are at most four: the first three of its own buttons, and a menu
 * of the other pages.
 */
export function reviewRows(
  words: Words,
  review: ReviewView,
  buttons: readonly (Button | false | undefined)[],
  ownOptions: readonly (PageOption | false)[] = [],
): ControlRow[] {
  const { pages, where } = words.review;
  const { page, traps } = review;
  const all: (PageOption | false)[] = [
    ...ownOptions,
    page.kind !== 'verdict' && [pages.verdict, { kind: 'verdict' }],
    ...review.moments.map(
      ({ rating, cursor }, moment): PageOption => [
        `${markOf(rating)} ${where.moment({ step: moment + 1, of: review.moments.length, turn: cursor + 1 })}`,
        { kind: 'moment', moment },
      ],
    ),
    !!traps && page.kind !== 'trap' && [words.review.traps(traps), { kind: 'trap' }],
    review.hasParting && [pages.parted, { kind: 'parted' }],
    page.kind !== 'game' && [pages.game, { kind: 'game', step: gameStepOf(review) }],
  ];
  const options = all
    .filter((option) => !!option)
    .map(([label, { kind, moment = 0, step = 0 }]) => ({ label, value: `${kind}-${moment}-${step}` }));
  return [
    ...buttonRows(...buttons.filter(Boolean).slice(0, MOST_CONTROLS - 1)),
    menuRow(pages.more, menuId('reviewGo', { id: review.id }), options),
  ];
}
