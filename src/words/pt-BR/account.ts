import type { Words } from '../index.ts';

export const account: Words['account'] = {
  settingsHeading: '**Suas configurações** valem em tudo',
  settings: {
    fourColour: 'Quatro cores',
    highContrast: 'Alto contraste',
    privateGames: 'Partidas privadas',
    textBoard: 'Mesa em texto',
    compact: 'Compacto',
    autoPlay: 'Automático',
  },
  explained: ['**Compacto:** só os botões, sem o menu.', '**Automático:** as jogadas seguras saem sozinhas.'],
  toggle: ({ label, on }) => `${label}: ${on ? 'sim' : 'não'}`,

  askToForget:
    '**Apagar tudo sobre você?** Suas partidas, vitórias, sequências, nomes e configurações somem de todos os servidores. Não dá para desfazer.',
  whatStays:
    'Ficam dois registros, sob um hash do seu ID: que você já viu o diário de hoje ou o jogo de um desafio, e qualquer remoção de um ranking feita por admins. As mensagens já postadas continuam no Discord.',
  erase: 'Apagar tudo',
  keep: 'Manter meus dados',
  kept: 'Nada foi apagado.',
  erasures: {
    erased: 'Pronto: seus dados foram apagados.',
    lingering:
      'Seus dados foram excluídos, mas algo na máquina do bot, como um backup, está lendo o banco de dados. Uma cópia fica no arquivo de log até isso acabar, e aí eu a apago também.',
  },
};
