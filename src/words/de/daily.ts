import type { Words } from '../index.ts';
import { dayAndMonth, days, havePlayed, list, players, plural, weekday } from './format.ts';

export const daily: Words['daily'] = {
  coming: 'Ich suche die Verteilung für heute. Sie erscheint gleich hier.',

  notHereYet: ({ button }) =>
    `Du hast dieses Tagesspiel woanders begonnen. Tippe auf **${button}**, um auch hier zu stehen.`,
  joinHere: 'Hier eintragen',
  playedElsewhere: 'Du hast es woanders gespielt, also steht es nicht auf dieser Liste.',
  removed: 'Ein Admin hat dich aus den Tabellen dieses Servers entfernt.',
  voided: 'Ein Admin hat diesen Sieg hier annulliert, daher steht er nicht in der Tabelle.',
  erased:
    'Die Partie steht nicht in der Tabelle, da du die Verteilung schon vor dem Löschen deiner Daten gesehen hast.',
  ownStreak: ({ count }) => `☀️ Deine Tagesserie: ${days(count)}`,
  serversStreak: ({ count }) => `Serverserie: ${days(count)}`,
  inDm: 'Nutze `/scorpion daily` auf einem Server, um dort in die Tabelle zu kommen.',
  earlier: 'Tag davor',
  later: 'Tag danach',

  post: {
    title: ({ day }) => `**Scorpion am ${weekday(day)}**`,
    pastTitle: ({ day }) => `**Scorpion vom ${dayAndMonth(day)}**`,
    streak: ({ count }) => `🔥 Serverserie: ${days(count)}`,
    streakAtRisk: ({ count }) => `🔥 Serverserie: ${days(count)}. Bleibt dran!`,
    champions: ({ mentions }) =>
      `👑 ${list(mentions)} ${plural(mentions.length, { one: 'gewinnt', other: 'gewinnen' })} die Woche!`,
    manyChampions: ({ count }) => `👑 ${players(count)} gewinnen die Woche!`,
    played: ({ count }) => havePlayed(count),
    play: 'Spielen',
    review: 'Analyse von gestern',
    ping: '🔔 Ping mich',
  },

  poster: {
    date: ({ day }) => `Scorpion des Tages · ${dayAndMonth(day)}`,
    opening: ({ cards }) => `Die Spalten enden mit ${list(cards)}.`,
    toBeat: 'Heute zu schlagen',
    yesterdaysBest: 'Gestern vorn',
    best: 'Tagessieg',
    nobodyYet: 'Hol den ersten Sieg!',
    nobodyWon: 'Kein Sieg',
  },

  ping: {
    none: 'Dieser Server hat gerade keine Ping-Rolle.',
    joined: ({ role }) =>
      `🔔 Du hast jetzt ${role}, und jeder Tagespost pingt dich. Zum Abstellen noch mal tippen.`,
    left: '🔕 Der Tagespost pingt dich nicht mehr.',
    unavailable: 'Discord hat nicht geantwortet. Versuch es gleich noch mal.',
    refused:
      'Ich kann diese Rolle nicht ändern, es bleibt also alles, wie es war. Ein Admin erfährt beim nächsten Befehl den Grund.',
  },
};
