import type { Words } from '../index.ts';
import { date, days, points, winCount } from './format.ts';

export const leaderboard: Words['leaderboard'] = {
  tallies: {
    ranked: 'Victorias puntuables',
    points: 'Puntos',
    wins: 'Victorias totales',
    streak: 'Racha diaria',
  },
  periods: {
    week: 'Esta semana',
    month: 'Este mes',
    all: 'Desde siempre',
    'last-week': 'Semana pasada',
    'last-month': 'Mes pasado',
    'last-season': 'Temporada pasada',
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
    ranked: 'Victorias sin pistas en repartos que elegí yo, salvo desafíos.',
    wins: 'Cada reparto cuenta una vez por persona, con o sin pistas.',
    streak: 'Repartos diarios seguidos ganados sin pistas.',
  },
  pointsMethod: ({ easy, medium, daily, hard }) =>
    `Puntos por estrella: fácil ${easy}, medio ${medium}, difícil ${hard}, diario ${daily}. Cuenta el primero de cada uno al día.`,

  removedHere: 'Un admin te excluyó de los rankings y clasificaciones de este servidor.',
  removedElsewhere: 'Un admin de otro servidor te excluyó de sus rankings y clasificaciones.',
  running: {
    empty: 'Aún no hay nadie en este ranking. ¡Una victoria te da el primer puesto!',
    absent: ({ name }) => `**${name}**, aún no estás en este ranking.`,
    rank: ({ name, rank, of, score }) => `**${name}**, vas en el puesto ${rank} de ${of}, con ${score}.`,
  },
  over: {
    empty: 'Nadie entró en este ranking.',
    absent: ({ name }) => `**${name}**, no entraste en este ranking.`,
    rank: ({ name, rank, of, score }) =>
      `**${name}**, terminaste en el puesto ${rank} de ${of}, con ${score}.`,
  },
  between: ({ first, last }) => `Del ${date(first)} al ${date(last)}`,
  until: ({ day }) => `Hasta el ${date(day)}`,
  seasonBegan: ({ when }) => `La temporada empezó el ${when}.`,
  rankBy: 'Ordenar por',
  period: 'Periodo',
  dailyStandings: 'Clasificación del día',
};
