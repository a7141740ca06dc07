import type { Words } from '../index.ts';
import { date, days, place, points, winCount } from './format.ts';

export const leaderboard: Words['leaderboard'] = {
  tallies: {
    ranked: 'Victoires classées',
    points: 'Points',
    wins: 'Toutes les victoires',
    streak: 'Série quotidienne',
  },
  periods: {
    week: 'Cette semaine',
    month: 'Ce mois-ci',
    all: 'Depuis toujours',
    'last-week': 'La semaine dernière',
    'last-month': 'Le mois dernier',
    'last-season': 'La saison dernière',
  },
  thisSeason: 'Cette saison',
  season: ({ season }) => `Saison ${season}`,
  scores: {
    ranked: ({ count }) => winCount(count),
    points: ({ count }) => points(count),
    wins: ({ count }) => winCount(count),
    streak: ({ count }) => days(count),
  },
  methods: {
    ranked: 'Victoires sans indice sur les donnes que je choisis, hors défis.',
    wins: 'Chaque donne compte une fois par personne, avec ou sans indice.',
    streak: 'Donnes du jour gagnées d’affilée sans indice.',
  },
  pointsMethod: ({ easy, medium, daily, hard }) =>
    `Points par étoile\u00a0: facile ${easy}, moyenne ${medium}, difficile ${hard}, du jour ${daily}. Une de chaque compte par jour.`,

  removedHere: 'Un admin a retiré ton nom des classements de ce serveur.',
  removedElsewhere: 'Un admin d’un autre serveur a retiré ton nom de ses classements.',
  running: {
    empty: 'Ce classement est encore vide. Une victoire suffit pour prendre la tête\u00a0!',
    absent: ({ name }) => `**${name}**, tu n’es pas encore dans ce classement.`,
    rank: ({ name, rank, of, score }) => `**${name}**, tu es à la ${place(rank, of)}, avec ${score}.`,
  },
  over: {
    empty: 'Ce classement est resté vide.',
    absent: ({ name }) => `**${name}**, tu n’étais pas dans ce classement.`,
    rank: ({ name, rank, of, score }) => `**${name}**, tu as fini à la ${place(rank, of)}, avec ${score}.`,
  },
  between: ({ first, last }) => `Du ${date(first)} au ${date(last)}`,
  until: ({ day }) => `Jusqu’au ${date(day)}`,
  seasonBegan: ({ when }) => `La saison a commencé le ${when}.`,
  rankBy: 'Classer par',
  period: 'Période',
  dailyStandings: 'Résultats du jour',
};
