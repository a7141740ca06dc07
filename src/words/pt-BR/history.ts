import type { Words } from '../index.ts';

export const history: Words['history'] = {
  title: 'Suas partidas',
  practice: 'Treino',
  traps: ({ avoided, met }) => `🪤 evitou ${avoided} de ${met}`,
  review: 'Analisar uma partida',
  share: 'Compartilhar um resultado',
  unfinished: 'Inacabada: dá para continuar',
  playOn: 'Continuar ou repetir, sem ranking',
  replay: 'Repetir um jogo (não ranqueado)',
  missed: 'Jogar um diário que passou (não ranqueado)',
};
