import type { Words } from '../index.ts';
import { dayAndMonth, days, games, list, number, players, plural, weekday } from './format.ts';

export const daily: Words['daily'] = {
  coming: 'Je cherche la donne du jour. Elle arrive ici dans un instant.',

  notHereYet: ({ button }) => `Tu as commencé ailleurs. **${button}** te met aussi sur cette liste.`,
  joinHere: 'M’inscrire ici',
  playedElsewhere: 'Tu as joué ailleurs, donc tu n’es pas sur cette liste.',
  removed: 'Un admin a retiré ton nom des résultats de ce serveur.',
  voided: 'Un admin a invalidé cette victoire ici\u00a0: elle ne figure pas dans les résultats.',
  erased:
    'Ta partie ne figure pas dans les résultats, car tu avais vu cette donne avant d’effacer tes données.',
  ownStreak: ({ count }) => `☀️ Ta série quotidienne\u00a0: ${days(count)}`,
  serversStreak: ({ count }) => `Celle du serveur\u00a0: ${days(count)}`,
  inDm: 'Lance `/scorpion daily` sur un serveur pour figurer dans ses résultats.',
  earlier: 'Jour précédent',
  later: 'Jour suivant',

  post: {
    title: ({ day }) => `**Le Scorpion du ${weekday(day)}**`,
    pastTitle: ({ day }) => `**Le Scorpion du ${dayAndMonth(day)}**`,
    noStreak: '🔥 Gagne sans indice et lance la série',
    streakKept: ({ count }) => `🔥 Série du serveur\u00a0: ${days(count)}, assurée`,
    streakAtRisk: ({ count }) => `🔥 Série du serveur\u00a0: ${days(count)}. À toi\u00a0!`,
    nobodyYet: 'Une donne pour tous. Ouvre le bal\u00a0!',
    today: 'Aujourd’hui\u00a0:',
    yesterday: 'Hier\u00a0:',
    result: 'Résultat\u00a0:',
    dayBefore: 'La veille\u00a0:',
    week: 'Semaine passée\u00a0:',
    champions: ({ names, score }) =>
      `👑 ${list(names)} ${plural(names.length, { one: 'gagne', other: 'gagnent' })} la semaine, avec ${score}\u00a0!`,
    manyChampions: ({ count, score }) =>
      `👑 ${players(count)} gagnent la semaine, avec ${score} chacune\u00a0!`,
    nobodyWon: 'aucune victoire',
    played: ({ count }) => games(count),
    playing: ({ count }) => `${number(count)} en cours`,
    play: 'Jouer',
    review: 'Analyse d’hier',
    ping: '🔔 M’avertir',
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
