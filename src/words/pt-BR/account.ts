import type { Words } from '../index.ts';

export const account: Words['account'] = {
  settingsHeading: '**Suas configurações** valem em todo lugar',
  settings: {
    fourColour: 'Quatro cores',
    highContrast: 'Alto contraste',
    privateGames: 'Partidas privadas',
    textBoard: 'Mesa em texto',
    compact: 'Compacto',
    autoPlay: 'Automático',
  },
  explained: ['**Compacto** esconde o menu de jogadas.', '**Automático** faz as jogadas seguras por você.'],
  toggle: ({ label, on }) => `${label}: ${on ? 'sim' : 'não'}`,

  askToForget:
    '**Apagar tudo sobre você?** Suas partidas, vitórias, sequências, nomes e configurações somem de todos os servidores. Não dá para desfazer.',
  whatStays:
    'Guardo duas anotações, com seu ID codificado: se você já viu o diário de hoje ou o jogo de um desafio, e se um admin tirou você de algum ranking. As mensagens já postadas continuam no Discord.',
  erase: 'Apagar tudo',
  keep: 'Manter meus dados',
  kept: 'Nada foi apagado.',
  erasures: {
    erased: 'Pronto: seus dados foram apagados.',
    lingering:
      'Seus dados foram apagados, mas uma cópia fica no log do banco de dados enquanto outro programa, como um backup, o lê. Apago essa cópia assim que ele terminar.',
  },
};
