// Controls that several features offer.
import type { Paging, StandingsPage } from '../play/index.ts';
import { buttonId, menuId } from './transport/custom-id.ts';
import { plainName } from './transport/names.ts';
import { type Button, button, buttonRows, type ControlRow, menuRow } from './transport/post.ts';
import { resultOf } from './words.ts';

export const startButton = (label = 'Start a game'): Button => button(label, buttonId('start', {}), 'main');

export const dailyButton = (label = 'Play today’s daily'): Button =>
  button(label, buttonId('daily', {}), 'main');

export const cancelButton = (): Button => button('Cancel', buttonId('cancel', {}));

/** The way out takes the last row, where every asking button lies, so that a second tap agrees to nothing. */
export const questionRows = (yes: readonly (Button | false | undefined)[], no: Button): ControlRow[] => [
  ...buttonRows(...yes),
  ...buttonRows(no),
];

export const pageButtons = ({ page, pages }: Paging, idOf: (page: number) => string): (Button | false)[] => [
  page > 0 && button('Previous', idOf(page - 1)),
  page + 1 < pages && button('Next', idOf(page + 1)),
];

/** Opens the review of any game on a page of standings. */
export function linesMenu({ rows }: StandingsPage): ControlRow[] {
  const options = rows.map((entry) => ({
    label: `${entry.rank}. ${plainName(entry.name)}`,
    description: resultOf(entry),
    value: entry.game,
  }));
  return options.length > 0 ? [menuRow('Step through a player’s game', menuId('open', {}), options)] : [];
}
