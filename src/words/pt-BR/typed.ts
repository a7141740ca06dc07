import type { Words } from '../index.ts';

export const typed: Words['typed'] = {
  deal: ['jogo', 'jogos'],
  puzzle: ['quebra-cabeça'],
  number: ['partida', 'número'],
  counted:
    'de estrela estrelas jogada jogadas cartas pontos jogadores dias minutos segundos tentativas'.split(' '),
  joining: ['e', 'ou'],
};
