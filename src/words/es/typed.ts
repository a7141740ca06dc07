import type { Words } from '../index.ts';

export const typed: Words['typed'] = {
  deal: ['reparto', 'repartos'],
  puzzle: ['puzle', 'rompecabezas'],
  number: ['partida', 'número', 'núm'],
  counted:
    'de estrella estrellas jugada jugadas movimientos cartas puntos jugadores días minutos segundos intentos'.split(
      ' ',
    ),
  joining: ['y', 'o'],
};
