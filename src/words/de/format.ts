import { formatFor } from '../format.ts';

export const format = formatFor('de');
export const { number, plural, counted, list, either, percent, date, dayAndMonth, weekday, month, signed } =
  format;

export const cardCount = (count: number): string => counted(count, { one: 'Karte', other: 'Karten' });
export const days = (count: number): string => counted(count, { one: 'Tag', other: 'Tage' });
export const games = (count: number): string => counted(count, { one: 'Partie', other: 'Partien' });
export const moves = (count: number): string => counted(count, { one: 'Zug', other: 'Züge' });
export const movesDative = (count: number): string => counted(count, { one: 'Zug', other: 'Zügen' });
export const players = (count: number): string => counted(count, { one: 'Person', other: 'Personen' });
export const points = (count: number): string => counted(count, { one: 'Punkt', other: 'Punkte' });
export const rewinds = (count: number): string => counted(count, { one: 'Rücksprung', other: 'Rücksprünge' });
export const winCount = (count: number): string => counted(count, { one: 'Sieg', other: 'Siege' });

export const havePlayed = (count: number): string =>
  counted(count, { one: 'hat gespielt', other: 'haben gespielt' });
export const arePlaying = (count: number): string =>
  counted(count, { one: 'spielt noch', other: 'spielen noch' });
