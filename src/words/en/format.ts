// How English counts and lists, for the sentences beside this file.
import { formatFor } from '../format.ts';

export const format = formatFor('en-GB');
export const { number, plural, counted, list, either, percent, date, dayAndMonth, weekday, month, signed } =
  format;

export const cardCount = (count: number): string => counted(count, { one: 'card', other: 'cards' });
export const days = (count: number): string => counted(count, { one: 'day', other: 'days' });
export const games = (count: number): string => counted(count, { one: 'game', other: 'games' });
export const moves = (count: number): string => counted(count, { one: 'move', other: 'moves' });
export const players = (count: number): string => counted(count, { one: 'player', other: 'players' });
export const points = (count: number): string => counted(count, { one: 'point', other: 'points' });
export const rewinds = (count: number): string => counted(count, { one: 'rewind', other: 'rewinds' });
export const winCount = (count: number): string => counted(count, { one: 'win', other: 'wins' });

const ordinals = new Intl.PluralRules('en-GB', { type: 'ordinal' });
const ENDINGS: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'st', two: 'nd', few: 'rd' };

/** A player's rank among others, such as `3rd of 12`. */
export const placeOf = (rank: number, of: number): string =>
  `${rank}${ENDINGS[ordinals.select(rank)] ?? 'th'} of ${of}`;
