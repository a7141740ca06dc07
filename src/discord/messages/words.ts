// Phrases that several messages share.
import { cardLabel } from '../../engine/cards.ts';
import { JOINS_TO_WIN } from '../../engine/position.ts';
import type { Move, Step } from '../../engine/rules.ts';
import type { Ranked, Standings } from '../../play/ranking.ts';
import type { Attempt, Entry, Game } from '../../play/records.ts';
import { SUIT_NAMES } from '../../render/words.ts';
import { DAY, SECOND } from '../../support/clock.ts';
import { safeName } from '../transport/names.ts';

type Absent = false | null | undefined;

export const lines = (...parts: (string | Absent)[]): string => parts.filter(Boolean).join('\n');
export const dotted = (...parts: (string | Absent)[]): string => parts.filter(Boolean).join(' · ');
export const sentences = (...parts: (string | Absent)[]): string => parts.filter(Boolean).join(' ');

const NUMBER = new Intl.NumberFormat('en');
const LIST = new Intl.ListFormat('en-GB');

export const plural = (count: number, one: string, many = `${one}s`): string =>
  `${NUMBER.format(count)} ${count === 1 ? one : many}`;

export const capitalised = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

/** `4:07`, or `1:04:07`. */
export function duration(ms: number): string {
  const seconds = Math.floor(ms / SECOND);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const two = (part: number): string => String(part).padStart(2, '0');
  return `${hours > 0 ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}`;
}

/** Discord shows it in each reader's own time zone. */
export const timestamp = (time: number, style: 'R' | 'f' | 't'): string =>
  `<t:${Math.floor(time / SECOND)}:${style}>`;

export const dateOf = (day: number): string => new Date(day * DAY).toISOString().slice(0, 10);
export const endOf = (day: number): string => timestamp((day + 1) * DAY, 'R');

/** A daily goes by its date, since its number is a secret. */
export const titleOf = ({ day, deal }: Game): string =>
  day === null ? `Deal #${deal}` : `Daily ${dateOf(day)}`;

export const moveLabel = (move: Move): string =>
  move === 'deal' ? 'Deal reserve' : `${cardLabel(move.card)} → ${move.to + 1}`;

export const moveWords = (move: Move): string =>
  move === 'deal' ? 'dealing the reserve' : `${cardLabel(move.card)} to column ${move.to + 1}`;

export const listOf = (items: readonly string[]): string => LIST.format(items);

/** The flips and lifts that followed from some moves. */
export function consequences(steps: readonly Step[]): string {
  const flipped = steps.flatMap((step) => step.flipped.map(cardLabel));
  const lifted = steps.flatMap((step) => step.lifted.map((suit) => SUIT_NAMES[suit]));
  return sentences(
    flipped.length > 0 && `Turned up ${listOf(flipped)}.`,
    lifted.length > 0 && `Completed the ${listOf(lifted)}!`,
  );
}

export function resultOf({ status, taint, activeMs, rewinds, joined }: Attempt): string {
  if (status !== 'won') return `gave up with ${joined} of ${JOINS_TO_WIN} cards joined`;
  const how = taint === 'hint' ? ', with hints' : taint ? ', on a deal seen before' : '';
  return `won in ${duration(activeMs)} with ${plural(rewinds, 'rewind')}${how}`;
}

const MEDALS = ['🥇', '🥈', '🥉'];

/** In bold, or Discord would take the line for a list and renumber the ties. */
export const rankLine = ({ rank, name }: Ranked<{ name: string }>, result: string, medal = true): string =>
  `${(medal && MEDALS[rank - 1]) || '▫️'} **${rank}.** ${safeName(name)} · ${result}`;

const STANDINGS_SHOWN = 10;

export function standingsLines({ finished, playing }: Standings, viewer: string): string {
  const line = (entry: Ranked<Entry>): string => rankLine(entry, resultOf(entry), entry.status === 'won');
  const rest = finished.slice(STANDINGS_SHOWN);
  const own = rest.find(({ player }) => player === viewer);
  const others = rest.length - (own ? 1 : 0);
  return lines(
    finished.length === 0 && 'Nobody has finished yet.',
    ...finished.slice(0, STANDINGS_SHOWN).map(line),
    own && line(own),
    dotted(others > 0 && `${others} more finished`, playing > 0 && `${playing} still playing`),
  );
}

export function progressBar(part: number, whole: number): string {
  const filled = Math.floor((10 * part) / whole);
  return '🟩'.repeat(filled) + '⬛'.repeat(10 - filled);
}
