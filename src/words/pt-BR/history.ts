import type { Words } from '../index.ts';
import { games } from './format.ts';

export const history: Words['history'] = {
  title: 'Suas partidas',
  count: ({ count }) => games(count),
  practice: 'Treino',
  traps: ({ avoided, met }) => `🪤 evitou ${avoided} de ${met}`,
  review: 'Analisar uma partida',
  share: 'Compartilhar um resultado',
  unfinished: 'Inacabada: dá para continuar',
  playOn: 'Continuar ou repetir, sem ranking',
  replay: 'Repetir um jogo (não ranqueado)',
  missed: 'Jogar um diário que passou (não ranqueado)',
};
