import type { Words } from '../index.ts';
import { daysInARow, number, placeOf, points } from './format.ts';

export const outcome: Words['outcome'] = {
  won: ({ time }) => `🏆 **Você venceu** em ${time}!`,
  firstWin: ({ time }) => `🎉 **Primeira vitória**, em ${time}!`,
  cleared: ({ time }) => `🏁 Você fechou o jogo em ${time}.`,
  givenUp: ({ joined, of }) => `Desistiu com ${joined} de ${of}.`,
  points: ({ count }) => `+${points(count)}`,
  pointsAway: ({ count }) => `+${points(count)} onde a partida começou`,
  inDm: 'Partida começada em DM não dá pontos.',
  noPoints: ({ level }) => `Só o primeiro ${level} do dia dá pontos.`,
  winStreak: ({ count }) => `🔥 ${number(count)} vitórias seguidas`,
  dailyStreak: ({ count }) => `☀️ ${daysInARow(count)}`,
  excluded: {
    removed: 'Um admin tirou você da classificação, então esta partida fica de fora.',
    erased: 'Você viu este jogo antes de apagar seus dados, então ele fica fora da classificação.',
    voided: 'Um admin anulou sua vitória neste jogo, então esta partida fica fora da classificação.',
  },
  placing: {
    daily: ({ rank, of }) => `${placeOf(rank, of)} no diário`,
    challenge: ({ rank, of }) => `${placeOf(rank, of)} no desafio`,
    week: ({ rank, of }) => `${placeOf(rank, of)} nesta semana`,
    wins: ({ rank, of }) => `${placeOf(rank, of)} no total de vitórias`,
  },
  rival: {
    ahead: ({ name }) => `⚔️ Você ganhou de **${name}**!`,
    behind: ({ name }) => `⚔️ **${name}** venceu você.`,
    tied: ({ name }) => `⚔️ Você empatou com **${name}**.`,
    playing: ({ name, joined, of }) => `⚔️ **${name}** ainda está jogando, com ${joined} de ${of}.`,
  },
  you: 'Você',
};
