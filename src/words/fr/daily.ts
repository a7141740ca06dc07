import type { Words } from '../index.ts';
import { dayAndMonth, days, games, list, players, plural, weekday } from './format.ts';

export const daily: Words['daily'] = {
  coming: 'Je cherche la donne du jour. Elle arrive ici dans un instant.',

  notHereYet: ({ button }) =>
    `Tu as commencé cette donne ailleurs. Appuie sur **${button}** pour figurer aussi sur cette liste.`,
  joinHere: 'M’inscrire ici',
  playedElsewhere: 'Tu as joué ailleurs, donc tu n’es pas sur cette liste.',
  removed: 'Un admin a retiré ton nom des résultats de ce serveur.',
  voided: 'Un admin a invalidé cette victoire ici\u00a0: elle ne figure pas dans les résultats.',
  erased:
    'Ta partie ne figure pas dans les résultats, car tu avais vu cette donne avant d’effacer tes données.',
  ownStreak: ({ count }) => `☀️ Ta série quotidienne\u00a0: ${days(count)}`,
  serversStreak: ({ count }) => `Série du serveur\u00a0: ${days(count)}`,
  inDm: 'Lance `/scorpion daily` sur un serveur pour figurer dans ses résultats.',
  earlier: 'Jour précédent',
  later: 'Jour suivant',

  post: {
    title: ({ day }) => `**Le Scorpion du ${weekday(day)}**`,
    pastTitle: ({ day }) => `**Le Scorpion du ${dayAndMonth(day)}**`,
    streak: ({ count }) => `🔥 Série du serveur\u00a0: ${days(count)}`,
    streakAtRisk: ({ count }) => `🔥 Série du serveur\u00a0: ${days(count)}. À toi\u00a0!`,
    champions: ({ mentions }) =>
      `👑 ${list(mentions)} ${plural(mentions.length, { one: 'gagne', other: 'gagnent' })} la semaine\u00a0!`,
    manyChampions: ({ count }) => `👑 ${players(count)} gagnent la semaine\u00a0!`,
    played: ({ count }) => games(count),
    play: 'Jouer',
    review: 'Analyse d’hier',
    ping: '🔔 M’avertir',
  },

  poster: {
    date: ({ day }) => `Scorpion du jour · ${dayAndMonth(day)}`,
    opening: ({ cards }) => `Au bout des colonnes\u00a0: ${list(cards)}.`,
    toBeat: 'À battre aujourd’hui',
    yesterdaysBest: 'En tête hier',
    best: 'En tête ce jour-là',
    nobodyYet: 'Ouvre le bal\u00a0!',
    nobodyWon: 'Aucune victoire',
  },

  ping: {
    none: 'Ce serveur n’a plus de rôle de ping.',
    joined: ({ role }) =>
      `🔔 Tu as le rôle ${role}\u00a0: chaque message du jour t’enverra un ping. Appuie à nouveau pour arrêter.`,
    left: '🔕 Le message du jour ne t’enverra plus de ping.',
    unavailable: 'Discord n’a pas répondu. Réessaie dans un instant.',
    refused:
      'Je ne peux pas gérer ce rôle, donc rien n’a changé. Un admin saura pourquoi à sa prochaine commande.',
  },
};
