// These buttons are offered by more than one feature.

import type { DayGame, Paging } from '../../play/index.ts';
import type { Words } from '../../words/index.ts';
import { buttonId } from './custom-id.ts';
import type { ButtonTone } from './post.ts';
import { type Button, button, buttonRows, type ControlRow } from './post.ts';

export const startButton = (words: Words, label = words.common.start): Button =>
  button(label, buttonId('start', {}), 'main');

export const dailyButton = (words: Words, label = words.common.playDaily): Button =>
  button(label, buttonId('daily', {}), 'main');

export const fiveButton = (words: Words, label = words.five.buttons.puzzles): Button =>
  button(label, buttonId('five', { agreed: false }), 'main');

export const todayButton = (words: Words, tone?: ButtonTone): Button =>
  button(words.today.title, buttonId('today', {}), tone);

/** Gives the id of the button that starts or resumes one of the day's games. */
export function dayGameId(game: DayGame): string {
  if (game === 'daily') return buttonId('daily', {});
  return game === 'puzzles' ? buttonId('five', { agreed: false }) : buttonId('dayDeal', { difficulty: game });
}

export const standingsButton = (words: Words, challenge: { id: string }): Button =>
  button(words.common.standings, buttonId('standings', challenge));

export const cancelButton = (words: Words): Button => button(words.common.cancel, buttonId('cancel', {}));

/**
 * Lays out a question's answers, with "no" alone in the last row. The button that asks a question is in the
 * last row too, so a double tap on it cannot land on "yes".
 */
export const questionRows = (yes: readonly (Button | false | undefined)[], no: Button): ControlRow[] => [
  ...buttonRows(...yes),
  ...buttonRows(no),
];

export const pageButtons = (
  words: Words,
  { page, pages }: Paging,
  idOf: (page: number) => string,
): (Button | false)[] => [
  page > 0 && button(words.common.previous, idOf(page - 1)),
  page + 1 < pages && button(words.common.next, idOf(page + 1)),
];

/** Makes the row that turns the pages of a day's standings, and leads to the days before and after it. */
export function dayPageRows(
  words: Words,
  control: 'dailyPage' | 'fivePage',
  { day, before, after }: { day: number; before?: number; after?: number },
  paging?: Paging,
): ControlRow[] {
  const turnTo = (name: 'earlier' | 'later', other?: number): Button | false =>
    other !== undefined &&
    button(words.daily[name], buttonId(control, { button: name, day: other, page: 0 }));
  const pageId = (page: number): string => buttonId(control, { button: 'page', day, page });
  return buttonRows(
    ...(paging ? pageButtons(words, paging, pageId) : []),
    turnTo('earlier', before),
    turnTo('later', after),
  );
}

export const pageNumber = (words: Words, { page, pages }: Paging): string | false =>
  pages > 1 && words.common.page({ page: page + 1, pages });
