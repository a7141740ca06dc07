import type { Words } from '../index.ts';
import { games } from './format.ts';

export const history: Words['history'] = {
  title: 'Suas partidas',
  count: ({ count }) => games(count),
  practice: 'Treino',
  skill: ({ skill }) => `habilidade ${skill}`,
  review: 'Analisar uma partida',
  replay: 'Repetir um jogo (não ranqueado)',
  missed: 'Jogar um diário que passou (não ranqueado)',
};
