import type { Words } from '../index.ts';
import { date, days, points, winCount } from './format.ts';

export const leaderboard: Words['leaderboard'] = {
  tallies: { ranked: 'Gewertete Siege', points: 'Punkte', wins: 'Alle Siege', streak: 'Tagesserie' },
  periods: {
    week: 'Diese Woche',
    month: 'Dieser Monat',
    all: 'Gesamte Zeit',
    'last-week': 'Letzte Woche',
    'last-month': 'Letzter Monat',
    'last-season': 'Letzte Saison',
  },
  thisSeason: 'Diese Saison',
  season: ({ season }) => `Saison ${season}`,
  scores: {
    ranked: ({ count }) => winCount(count),
    points: ({ count }) => points(count),
    wins: ({ count }) => winCount(count),
    streak: ({ count }) => days(count),
  },
  methods: {
    ranked: 'Siege ohne Tipp mit Verteilungen von mir, außer in Challenges.',
    wins: 'Jede Verteilung zählt einmal pro Person, mit oder ohne Tipp.',
    streak: 'In Folge gewonnene Tagesspiele, ohne Tipp.',
  },
  pointsMethod: ({ easy, medium, daily, hard }) =>
    `Punkte pro Stern: Leicht ${easy}, Mittel ${medium}, Schwer ${hard}, Tagesspiel ${daily}. Täglich zählt je die erste Partie.`,

  removedHere: 'Ein Admin hat dich aus den Bestenlisten und Tabellen dieses Servers entfernt.',
  removedElsewhere:
    'Ein Admin eines anderen Servers hat dich dort aus den Bestenlisten und Tabellen entfernt.',
  running: {
    empty: 'Hier steht noch niemand. Ein Sieg reicht für Platz 1!',
    absent: ({ name }) => `**${name}**, du stehst noch nicht in dieser Liste.`,
    rank: ({ name, rank, of, score }) => `**${name}**, du bist auf Platz ${rank} von ${of} (${score}).`,
  },
  over: {
    empty: 'In dieser Liste stand niemand.',
    absent: ({ name }) => `**${name}**, du warst nicht in dieser Liste.`,
    rank: ({ name, rank, of, score }) =>
      `**${name}**, du bist auf Platz ${rank} von ${of} gelandet (${score}).`,
  },
  between: ({ first, last }) => `${date(first)} bis ${date(last)}`,
  until: ({ day }) => `Bis ${date(day)}`,
  seasonBegan: ({ when }) => `Die Saison begann am ${when}.`,
  rankBy: 'Sortieren nach',
  period: 'Zeitraum',
  dailyStandings: 'Tagestabelle',
};
