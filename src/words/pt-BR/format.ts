import { type Format, formatFor } from '../format.ts';

// "25 de dez. de 2026" is too long for a heading.
const standard = formatFor('pt-BR', 'short');

/** Intl takes 0 for a singular, but players say "0 jogadas". */
const plural: Format['plural'] = (count, forms) =>
  count === 0 ? forms.other : standard.plural(count, forms);

export const format: Format = {
  ...standard,
  plural,
  counted: (count, forms) => `${standard.number(count)} ${plural(count, forms)}`,
};

export { plural };
export const { number, counted, list, either, percent, date, dayAndMonth, weekday, month, signed } = format;

export { capitalised } from '../format.ts';
export const placeOf = (rank: number, of: number): string => `${rank}º de ${of}`;

export const cardCount = (count: number): string => counted(count, { one: 'carta', other: 'cartas' });
export const days = (count: number): string => counted(count, { one: 'dia', other: 'dias' });
export const daysInARow = (count: number): string =>
  counted(count, { one: 'dia seguido', other: 'dias seguidos' });
export const games = (count: number): string => counted(count, { one: 'partida', other: 'partidas' });
export const moves = (count: number): string => counted(count, { one: 'jogada', other: 'jogadas' });
export const players = (count: number): string => counted(count, { one: 'pessoa', other: 'pessoas' });
export const played = (count: number): string => counted(count, { one: 'jogou', other: 'jogaram' });
export const points = (count: number): string => counted(count, { one: 'ponto', other: 'pontos' });
export const rewinds = (count: number): string => counted(count, { one: 'recuo', other: 'recuos' });
export const winCount = (count: number): string => counted(count, { one: 'vitória', other: 'vitórias' });
