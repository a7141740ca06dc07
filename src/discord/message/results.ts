// This file words a game's result, both alone and as a line of standings.

import { JOINS_TO_WIN } from '../../engine/position.ts';
import type { Attempt, Entry, Progress, Ranked, StandingsPage } from '../../play/index.ts';
import { starsOf } from '../../play/index.ts';
import { starsText } from '../../render/star-text.ts';
import type { Words } from '../../words/index.ts';
import type { NamedResult } from '../../words/values.ts';
import { menuId } from './custom-id.ts';
import { plainName, safeName } from './names.ts';
import { type ControlRow, menuRow } from './post.ts';
import { dotted, duration, lines, sentences } from './text.ts';

type ShownAttempt = Attempt & { readonly isLate?: boolean };

export const namedResult = (attempt: ShownAttempt): NamedResult => ({
  won: attempt.status === 'won',
  stars: starsText(starsOf(attempt)),
  time: duration(attempt.activeMs),
  rewinds: attempt.rewinds,
  advantage: attempt.advantage,
  joined: attempt.joined,
  of: JOINS_TO_WIN,
  isLate: attempt.isLate ?? false,
});

/**
 * Gives the rewinds and the time, which break ties between wins, and says if the win had an advantage or was
 * late.
 */
export const winDetails = (words: Words, { advantage, activeMs, rewinds, isLate }: ShownAttempt): string =>
  dotted(
    rewinds > 0 && words.common.rewinds({ count: rewinds }),
    duration(activeMs),
    advantage && words.results.advantages[advantage],
    isLate && words.results.advantages.late,
  );

/** Words a result briefly enough for one line of standings on a phone. */
export const briefResult = (words: Words, result: ShownAttempt): string =>
  result.status === 'won'
    ? sentences(starsText(starsOf(result)), winDetails(words, result))
    : words.results.gaveUpAt({ joined: result.joined, of: JOINS_TO_WIN });

type Named = { readonly name: string; readonly isGuest?: boolean };

const MEDALS = ['🥇', '🥈', '🥉'];

/** A guest is marked, so that nobody from outside can pass for a member of the same name. */
const nameOf = (words: Words, { name, isGuest }: Named): string =>
  (isGuest ? '🌐 ' : '') + safeName(words, name);

/**
 * Words one line of a ranked list. The rank is in bold, or Discord would take the lines for a numbered list
 * and renumber the ties.
 */
export const rankLine = (words: Words, row: Ranked<Named>, result: string, medal = true): string =>
  `${(medal && MEDALS[row.rank - 1]) || '▫️'} **${row.rank}.** ${nameOf(words, row)} · ${result}`;

const entryLine = (words: Words, entry: Ranked<Entry>): string =>
  rankLine(words, entry, briefResult(words, entry), entry.status === 'won');

const progressLine = (words: Words, player: Progress): string =>
  dotted(`⏳ ${nameOf(words, player)}`, words.results.progress({ joined: player.joined, of: JOINS_TO_WIN }));

/**
 * Words standings as text: the first `shown` rows of a page, the reader's own row if it is not among them,
 * some open games, and a count of everyone else.
 */
export function standingsLines(
  words: Words,
  { rows, own, finished, playing }: StandingsPage,
  shown = rows.length,
  progress: readonly Progress[] = [],
): string {
  const listed = rows.slice(0, shown);
  if (own && !listed.some(({ player }) => player === own.player)) listed.push(own);
  const stillPlaying = progress.length > 0 ? words.results.morePlaying : words.results.stillPlaying;
  const others = finished - listed.length;
  return lines(
    finished + progress.length === 0 && words.results.nobodyFinished,
    ...listed.map((entry) => entryLine(words, entry)),
    ...progress.map((each) => progressLine(words, each)),
    dotted(
      others > 0 && words.results.moreFinished({ count: others }),
      playing > progress.length && stillPlaying({ count: playing - progress.length }),
    ),
  );
}

/** Makes the menu that opens the review of any game on a page of standings. */
export function reviewMenu(words: Words, { rows }: StandingsPage): ControlRow[] {
  const options = rows.map((entry) => ({
    label: `${entry.rank}. ${plainName(words, entry.name)}`,
    description: words.results.alone({ result: namedResult(entry) }),
    value: entry.game,
  }));
  return options.length > 0 ? [menuRow(words.results.stepThrough, menuId('open', {}), options)] : [];
}
