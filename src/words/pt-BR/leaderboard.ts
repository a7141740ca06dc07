import type { Words } from '../index.ts';
import { date, days, placeOf, points, winCount } from './format.ts';

export const leaderboard: Words['leaderboard'] = {
  tallies: {
    ranked: 'Vitórias ranqueadas',
    points: 'Pontos',
    wins: 'Todas as vitórias',
    streak: 'Sequência diária',
  },
  periods: {
    week: 'Esta semana',
    month: 'Este mês',
    all: 'Desde sempre',
    'last-week': 'Semana passada',
    'last-month': 'Mês passado',
    'last-season': 'Temporada passada',
  },
  thisSeason: 'Esta temporada',
  season: ({ season }) => `Temporada ${season}`,
  scores: {
    ranked: ({ count }) => winCount(count),
    points: ({ count }) => points(count),
    wins: ({ count }) => winCount(count),
    streak: ({ count }) => days(count),
  },
  methods: {
    ranked: 'Vitórias sem dica em jogos que eu escolhi, fora os desafios.',
    wins: 'Cada jogo conta uma vez por pessoa, com ou sem dicas.',
    streak: 'Jogos diários vencidos em dias seguidos, sem dicas.',
  },
  pointsMethod: ({ easy, medium, daily, hard }) =>
    `Pontos por estrela: fácil ${easy}, médio ${medium}, difícil ${hard}, diário ${daily}. Vale o primeiro de cada por dia.`,

  removedHere: 'Um admin tirou você dos rankings e das classificações deste servidor.',
  removedElsewhere: 'Um admin de outro servidor tirou você dos rankings e das classificações de lá.',
  running: {
    empty: 'Ainda não há ninguém neste ranking. Basta uma vitória para liderar!',
    absent: ({ name }) => `**${name}**, você ainda não está neste ranking.`,
    rank: ({ name, rank, of, score }) => `**${name}**, você está em ${placeOf(rank, of)}, com ${score}.`,
  },
  over: {
    empty: 'Ninguém entrou neste ranking.',
    absent: ({ name }) => `**${name}**, você não entrou neste ranking.`,
    rank: ({ name, rank, of, score }) => `**${name}**, você terminou em ${placeOf(rank, of)}, com ${score}.`,
  },
  between: ({ first, last }) => `De ${date(first)} a ${date(last)}`,
  until: ({ day }) => `Até ${date(day)}`,
  seasonBegan: ({ when }) => `A temporada começou em ${when}.`,
  rankBy: 'Ordenar por',
  period: 'Período',
  dailyStandings: 'Classificação do diário',
};
