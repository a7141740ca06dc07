import type { Words } from '../index.ts';
import { points } from './format.ts';

export const today: Words['today'] = {
  title: 'Hoy',
  names: { daily: 'Diario', puzzles: 'Puzles', easy: 'Fácil', medium: 'Medio', hard: 'Difícil' },
  next: {
    daily: 'Reparto diario',
    puzzles: 'Puzles del día',
    easy: 'Ahora, Fácil',
    medium: 'Ahora, Medio',
    hard: 'Ahora, Difícil',
  },
  states: { open: 'Por jugar', 'under-way': 'En curso', won: 'Ganada', 'given-up': 'Abandonada' },
  upTo: ({ count }) => `Hasta ${points(count)}`,
  solved: ({ count, of }) => `Resueltos: ${count} de ${of}`,
  rank: ({ rank, of }) => `puesto ${rank} de ${of}`,
  pick: '**Elige una de las partidas de hoy.**',
  allPlayed: '🎉 **Ya jugaste todas las de hoy.** Otros repartos aún dan estrellas.',
  dailyElsewhere: ({ button }) =>
    `Empezaste el diario en otro lugar. Toca **${button}** para que cuente aquí también.`,
  newGames: ({ when }) => `Partidas nuevas a las ${when}`,
};
