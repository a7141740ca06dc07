import type { Words } from '../index.ts';
import { counted, date, moves, number, rewinds } from './format.ts';

export const common: Words['common'] = {
  start: 'Empezar partida',
  playDaily: 'Jugar el reparto de hoy',
  cancel: 'Cancelar',
  back: 'Atrás',
  previous: 'Anterior',
  next: 'Siguiente',
  review: 'Análisis',
  share: 'Compartir',
  standings: 'Clasificación',
  nothingChanged: 'No cambió nada.',
  noGames: 'Aún no hay partidas terminadas.',
  unnamed: 'Sin nombre',
  page: ({ page, pages }) => `Página ${number(page)} de ${number(pages)}`,
  moves: ({ count }) => moves(count),
  rewinds: ({ count }) => rewinds(count),
  stars: ({ count }) => counted(count, { one: 'estrella', other: 'estrellas' }),
  keptInHome: ({ channel }) => `Solo tú ves esto, porque en este servidor se juega en ${channel}.`,

  titles: {
    deal: ({ deal }) => `Reparto #${deal}`,
    daily: ({ day }) => `Diario ${date(day)}`,
    ranked: 'Reparto puntuable',
    tournament: 'Torneo',
    duel: 'Duelo',
  },
  grades: { easy: 'Fácil', medium: 'Medio', hard: 'Difícil', any: 'Al azar' },
};
