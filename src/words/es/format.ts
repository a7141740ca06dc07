import { formatFor } from '../format.ts';

export const format = formatFor('es');
export const { number, plural, counted, list, either, percent, date, dayAndMonth, weekday, month, signed } =
  format;

export const cardCount = (count: number): string => counted(count, { one: 'carta', other: 'cartas' });
export const days = (count: number): string => counted(count, { one: 'día', other: 'días' });
export const games = (count: number): string => counted(count, { one: 'partida', other: 'partidas' });
export const moves = (count: number): string => counted(count, { one: 'jugada', other: 'jugadas' });
export const players = (count: number): string => counted(count, { one: 'persona', other: 'personas' });
export const points = (count: number): string => counted(count, { one: 'punto', other: 'puntos' });
export const rewinds = (count: number): string => counted(count, { one: 'retroceso', other: 'retrocesos' });
export const winCount = (count: number): string => counted(count, { one: 'victoria', other: 'victorias' });
export const daysInARow = (count: number): string => counted(count, { one: 'día', other: 'días seguidos' });

export { capitalised } from '../format.ts';
