import type { Words } from '../index.ts';
import { games } from './format.ts';

export const history: Words['history'] = {
  title: 'Tus partidas',
  count: ({ count }) => games(count),
  practice: 'Práctica',
  traps: ({ avoided, met }) => `🪤 evitó ${avoided} de ${met}`,
  review: 'Analizar una partida',
  share: 'Compartir un resultado',
  unfinished: 'Sin terminar: puedes seguir',
  playOn: 'Seguir o repetir, sin puntuar',
  replay: 'Repetir un reparto (no puntúa)',
  missed: 'Jugar un diario pasado (no puntúa)',
};
