import type { Words } from '../index.ts';
import { games } from './format.ts';

export const history: Words['history'] = {
  title: 'Deine Partien',
  count: ({ count }) => games(count),
  practice: 'Übung',
  skill: ({ skill }) => `Spielstärke ${skill}`,
  review: 'Partie analysieren',
  replay: 'Verteilung wiederholen, ungewertet',
  missed: 'Tagesspiel nachholen, ungewertet',
};
