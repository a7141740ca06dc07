import type { Words } from '../index.ts';

export const history: Words['history'] = {
  title: 'Tus partidas',
  practice: 'Práctica',
  traps: ({ avoided, met }) => `🪤 evitó ${avoided} de ${met}`,
  review: 'Analizar una partida',
  share: 'Compartir un resultado',
  unfinished: 'Sin terminar: puedes seguir',
  playOn: 'Seguir o repetir, sin puntuar',
  replay: 'Repetir un reparto (no puntúa)',
  missed: 'Jugar un diario pasado (no puntúa)',
};
