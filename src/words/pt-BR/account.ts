import type { Words } from '../index.ts';

export const account: Words['account'] = {
  settingsHeading: '**Suas configurações** valem em todos os servidores e DMs. Toque em uma para mudar.',
  settings: {
    fourColour: { label: 'Quatro cores', effect: 'cada naipe tem sua própria cor.' },
    highContrast: { label: 'Alto contraste', effect: 'cartas claras e simples numa mesa preta.' },
    privateGames: { label: 'Partidas privadas', effect: 'só você vê suas novas partidas.' },
    textBoard: { label: 'Mesa em texto', effect: 'palavras no lugar da imagem.' },
    compact: { label: 'Compacto', effect: 'só os botões, sem o menu.' },
    autoPlay: {
      label: 'Automático',
      effect: 'as jogadas seguras saem sozinhas, e Desfazer volta todas junto com a sua.',
    },
  },
  setting: ({ label, effect }) => `**${label}:** ${effect}`,
  toggle: ({ label, on }) => `${label}: ${on ? 'sim' : 'não'}`,
  sample: 'Uma mesa de exemplo:',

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
