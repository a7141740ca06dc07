import type { Words } from '../index.ts';
import { dayAndMonth, days, list, played, players, plural, weekday } from './format.ts';

export const daily: Words['daily'] = {
  coming: 'Procurando o jogo de hoje. Ele aparece aqui em instantes.',

  notHereYet: ({ button }) =>
    `Você começou este diário em outro lugar. Toque em **${button}** para aparecer nesta lista também.`,
  joinHere: 'Entrar aqui',
  playedElsewhere: 'Você jogou em outro lugar, então não está nesta lista.',
  removed: 'Um admin tirou você da classificação deste servidor.',
  voided: 'Um admin anulou esta vitória aqui, então ela fica fora da classificação.',
  erased: 'A partida fica fora da classificação, pois você viu este jogo antes de apagar seus dados.',
  ownStreak: ({ count }) => `☀️ Sua sequência diária: ${days(count)}`,
  serversStreak: ({ count }) => `A do servidor: ${days(count)}`,
  inDm: 'Use `/scorpion daily` em um servidor para entrar na classificação dele.',
  earlier: 'Dia anterior',
  later: 'Dia seguinte',

  post: {
    title: ({ day }) => `**Scorpion de ${weekday(day).replace('-feira', '')}**`,
    pastTitle: ({ day }) => `**Scorpion de ${dayAndMonth(day)}**`,
    streak: ({ count }) => `🔥 Nossa sequência: ${days(count)}`,
    streakAtRisk: ({ count }) => `🔥 Nossa sequência: ${days(count)}. Falta hoje!`,
    champions: ({ mentions }) =>
      `👑 ${list(mentions)} ${plural(mentions.length, { one: 'venceu', other: 'venceram' })} a semana!`,
    manyChampions: ({ count }) => `👑 ${players(count)} venceram a semana!`,
    played: ({ count }) => played(count),
    play: 'Jogar',
    review: 'Análise de ontem',
    ping: '🔔 Me avise',
  },

  poster: {
    date: ({ day }) => `Scorpion do dia · ${dayAndMonth(day)}`,
    opening: ({ cards }) => `As colunas terminam em ${list(cards)}.`,
    toBeat: 'A marca de hoje',
    yesterdaysBest: 'Melhor de ontem',
    best: 'Melhor do dia',
    nobodyYet: 'Vença primeiro!',
    nobodyWon: 'Ninguém venceu',
  },

  ping: {
    none: 'Este servidor está sem cargo de aviso.',
    joined: ({ role }) =>
      `🔔 Agora você tem ${role}, e o post de cada dia vai te avisar. Toque de novo para parar.`,
    left: '🔕 O post do dia não vai mais te avisar.',
    unavailable: 'O Discord não respondeu. Tente de novo daqui a pouco.',
    refused:
      'Não consegui mudar esse cargo para você. Vou explicar o motivo quando um admin usar um comando.',
  },
};
