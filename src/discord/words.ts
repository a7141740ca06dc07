// Phrases that several features share.
import { cardLabel } from '../engine/cards.ts';
import { JOINS_TO_WIN } from '../engine/position.ts';
import type { Move } from '../engine/rules.ts';
import type { Attempt, Entry, PlayedMove, Ranked, Score, StandingsPage, Title } from '../play/index.ts';
import { cardText, SUIT_NAMES } from '../render/words.ts';
import { DAY, SECOND } from '../support/clock.ts';
import { safeName } from './transport/names.ts';

type Absent = false | 0 | null | undefined;

export const lines = (...parts: (string | Absent)[]): string => parts.filter(Boolean).join('\n');
export const dotted = (...parts: (string | Absent)[]): string => parts.filter(Boolean).join(' · ');
export const sentences = (...parts: (string | Absent)[]): string => parts.filter(Boolean).join(' ');

const NUMBER = new Intl.NumberFormat('en');
const LIST = new Intl.ListFormat('en-GB');

export const plural = (count: number, one: string, many = `${one}s`): string =>
  `${NUMBER.format(count)} ${count === 1 ? one : many}`;

export const capitalised = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

export const listOf = (items: readonly string[]): string => LIST.format(items);

/** Only none is 0%, and only all is 100%. */
export const percent = (share: number): string =>
  `${share > 0 && share < 1 ? Math.min(99, Math.max(1, Math.round(100 * share))) : 100 * share}%`;

/** `4:07`, or `1:04:07`. */
export function duration(ms: number): string {
  const seconds = Math.floor(ms / SECOND);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const two = (part: number): string => String(part).padStart(2, '0');
  return `${hours > 0 ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}`;
}

/** Discord shows it in each reader's own time zone. */
export const timestamp = (time: number, style: 'R' | 'f' | 't' | 'd'): string =>
  `<t:${Math.floor(time / SECOND)}:${style}>`;

export const dateOf = (day: number): string => new Date(day * DAY).toISOString().slice(0, 10);

export function titleOf(title: Title): string {
  if (title.kind === 'deal') return `Deal #${title.deal}`;
  if (title.kind === 'daily') return `Daily ${dateOf(title.day)}`;
  return title.kind === 'ranked' ? 'Ranked deal' : 'Tournament';
}

export const moveLabel = (move: Move): string =>
  move === 'deal' ? 'Deal reserve' : `${cardLabel(move.card)} → ${move.to + 1}`;

export const moveWords = (move: Move): string =>
  move === 'deal' ? 'dealing the reserve' : `${cardText(move.card)} to column ${move.to + 1}`;

/** The flips and lifts that followed from some moves. */
export function consequences(played: readonly PlayedMove[]): string {
  const flipped = played.flatMap((each) => each.flipped.map(cardText));
  const lifted = played.flatMap((each) => each.lifted.map((suit) => SUIT_NAMES[suit]));
  return sentences(
    flipped.length > 0 && `Turned up ${listOf(flipped)}.`,
    lifted.length > 0 && `Completed the ${listOf(lifted)}!`,
  );
}

/** What some moves just made did. */
export function newsOf(played: readonly PlayedMove[]): string {
  const dealt = played.flatMap((each) => each.dealt.map(cardText));
  const moves = played.flatMap(({ move }) => (move === 'deal' ? [] : move));
  const [only, second] = moves;
  return sentences(
    dealt.length > 0 && `Dealt ${listOf(dealt)}.`,
    only && `Moved ${second ? listOf(moves.map(({ card }) => cardText(card))) : moveWords(only)}.`,
    consequences(played),
  );
}

const ADVANTAGES = {
  hint: 'with hints',
  repeat: 'on a deal seen before',
  erased: 'on a deal seen before',
  late: 'after the day was over',
};

export function resultOf({ status, advantage, activeMs, rewinds, joined }: Attempt): string {
  if (status !== 'won') return `gave up with ${joined} of ${JOINS_TO_WIN} cards joined`;
  return `won in ${duration(activeMs)} with ${plural(rewinds, 'rewind')}${advantage ? `, ${ADVANTAGES[advantage]}` : ''}`;
}

/** The same, saying so if the day had closed. */
export const dailyResult = (attempt: Attempt, isLate = false): string =>
  isLate
    ? `${resultOf({ ...attempt, advantage: attempt.advantage === 'late' ? null : attempt.advantage })}, ${ADVANTAGES.late}`
    : resultOf(attempt);

/** The same, short enough for a line of standings on a phone. */
export function briefResult({ status, advantage, activeMs, rewinds, joined }: Attempt): string {
  if (status !== 'won') return `gave up at ${joined}/${JOINS_TO_WIN}`;
  return dotted(
    duration(activeMs),
    rewinds > 0 && plural(rewinds, 'rewind'),
    advantage && ADVANTAGES[advantage],
  );
}

const MEDALS = ['🥇', '🥈', '🥉'];

/** In bold, or Discord would take the line for a list and renumber the ties. */
export const rankLine = ({ rank, name }: Ranked<{ name: string }>, result: string, medal = true): string =>
  `${(medal && MEDALS[rank - 1]) || '▫️'} **${rank}.** ${safeName(name)} · ${result}`;

/** Ties can put any number on a podium, and a part of an embed holds 1,024 characters. */
const PODIUM_SHOWN = 5;

const capped = (all: readonly string[], more = `and ${all.length - PODIUM_SHOWN} more`): string =>
  lines(...all.slice(0, PODIUM_SHOWN), all.length > PODIUM_SHOWN && more);

export const pointsLines = (podium: readonly Ranked<Score>[]): string =>
  capped(podium.map((row) => rankLine(row, plural(row.score, 'point'))));

const entryLine = (entry: Ranked<Entry>): string =>
  rankLine(entry, briefResult(entry), entry.status === 'won');

/** The first `shown` rows of a page, the reader's own wherever it is, and a count of the rest. */
export function standingsLines({ rows, own, finished, playing }: StandingsPage, shown = rows.length): string {
  const listed = rows.slice(0, shown);
  if (own && !listed.some(({ player }) => player === own.player)) listed.push(own);
  const others = finished - listed.length;
  return lines(
    finished === 0 && 'Nobody has finished yet.',
    ...listed.map(entryLine),
    dotted(others > 0 && `${others} more finished`, playing > 0 && `${playing} still playing`),
  );
}

/** The winners in the first three places. */
export const podiumLines = ({ rows }: StandingsPage): string =>
  capped(
    rows.filter(({ rank, status }) => rank <= MEDALS.length && status === 'won').map(entryLine),
    'and more',
  );
