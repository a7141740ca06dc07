import type { Words } from '../index.ts';
import { days, points, winCount } from './format.ts';

export const outcome: Words['outcome'] = {
  won: ({ time }) => `🏆 **Gewonnen** in ${time}!`,
  firstWin: ({ time }) => `🎉 **Dein erster Sieg**, in ${time}!`,
  cleared: ({ time }) => `🏁 Abgeräumt in ${time}.`,
  givenUp: ({ joined, of }) => `Aufgegeben bei ${joined} von ${of}.`,
  points: ({ count }) => `+${points(count)}`,
  pointsAway: ({ count }) => `+${points(count)} dort, wo die Partie begann`,
  inDm: 'In einer DM begonnen, daher keine Punkte.',
  noPoints: ({ level }) => `„${level}“ gibt nur einmal am Tag Punkte.`,
  winStreak: ({ count }) => `🔥 ${winCount(count)} in Folge`,
  dailyStreak: ({ count }) => `☀️ ${days(count)} in Folge`,
  excluded: {
    removed: 'Ein Admin hat dich aus den Tabellen entfernt, daher fehlt diese Partie dort.',
    erased: 'Du kanntest diese Verteilung vor dem Löschen deiner Daten, also zählt sie in keiner Tabelle.',
    voided:
      'Ein Admin hat deinen Sieg mit dieser Verteilung annulliert, daher fehlt diese Partie in der Tabelle.',
  },
  placing: {
    daily: ({ rank, of }) => `Platz ${rank} von ${of} im Tagesspiel`,
    challenge: ({ rank, of }) => `Platz ${rank} von ${of} in der Challenge`,
    week: ({ rank, of }) => `Platz ${rank} von ${of} diese Woche`,
    wins: ({ rank, of }) => `Platz ${rank} von ${of} bei „Alle Siege“`,
  },
  rival: {
    ahead: ({ name }) => `⚔️ Du hast **${name}** geschlagen!`,
    behind: ({ name }) => `⚔️ **${name}** hat dich geschlagen.`,
    tied: ({ name }) => `⚔️ Unentschieden gegen **${name}**.`,
    playing: ({ name, joined, of }) => `⚔️ **${name}** spielt noch und steht bei ${joined} von ${of}.`,
  },
  you: 'Du',
};
