import type { Words } from '../index.ts';
import { games } from './format.ts';

export const history: Words['history'] = {
  title: 'Tus partidas',
  count: ({ count }) => games(count),
  practice: 'Práctica',
  skill: ({ skill }) => `habilidad ${skill}`,
  review: 'Analizar una partida',
  replay: 'Repetir un reparto (no puntúa)',
  missed: 'Jugar un diario pasado (no puntúa)',
};
