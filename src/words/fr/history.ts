import type { Words } from '../index.ts';
import { games } from './format.ts';

export const history: Words['history'] = {
  title: 'Tes parties',
  count: ({ count }) => games(count),
  practice: 'Entraînement',
  skill: ({ skill }) => `maîtrise ${skill}`,
  review: 'Analyser une partie',
  replay: 'Rejouer une donne (non classée)',
  missed: 'Rattraper une donne du jour (non classée)',
};
