import { type Format, formatFor } from '../format.ts';

const base = formatFor('fr');
const firstOfMonth = (text: string): string => text.replace(/^1(?=\s)/, '1er');

export const format: Format = {
  ...base,
  date: (day) => firstOfMonth(base.date(day)),
  dayAndMonth: (day) => firstOfMonth(base.dayAndMonth(day)),
};
export const { number, plural, counted, list, either, percent, date, dayAndMonth, weekday, month, signed } =
  format;

export const cardCount = (count: number): string => counted(count, { one: 'carte', other: 'cartes' });
export const days = (count: number): string => counted(count, { one: 'jour', other: 'jours' });
export const games = (count: number): string => counted(count, { one: 'partie', other: 'parties' });
export const moves = (count: number): string => counted(count, { one: 'coup', other: 'coups' });
export const players = (count: number): string => counted(count, { one: 'personne', other: 'personnes' });
export const points = (count: number): string => counted(count, { one: 'point', other: 'points' });
export const rewinds = (count: number): string => counted(count, { one: 'retour', other: 'retours' });
export const winCount = (count: number): string => counted(count, { one: 'victoire', other: 'victoires' });

export const joinedOf = (joined: number, of: number): string =>
  `${counted(joined, { one: 'carte liée', other: 'cartes liées' })} sur ${of}`;
/** The ordinal agrees with "place", so it says nothing of the player's gender. */
export const place = (rank: number, of: number): string =>
  `${rank}${rank === 1 ? 're' : 'e'} place sur ${of}`;
export { capitalised as capital } from '../format.ts';
