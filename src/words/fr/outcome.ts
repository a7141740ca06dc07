import type { Words } from '../index.ts';
import { days, place, points, winCount } from './format.ts';

export const outcome: Words['outcome'] = {
  won: ({ time }) => `🏆 **Tu as gagné** en ${time}\u00a0!`,
  firstWin: ({ time }) => `🎉 **Première victoire**, en ${time}\u00a0!`,
  cleared: ({ time }) => `🏁 Tu as fini la donne en ${time}.`,
  givenUp: ({ joined, of }) => `Abandon à ${joined} sur ${of}.`,
  points: ({ count }) => `+${points(count)}`,
  pointsAway: ({ count }) => `+${points(count)} là où la partie a commencé`,
  inDm: 'Une partie lancée en MP ne rapporte rien.',
  noPoints: ({ level }) => `Seule la 1re ${level} du jour rapporte.`,
  winStreak: ({ count }) => `🔥 ${winCount(count)} d’affilée`,
  dailyStreak: ({ count }) => `☀️ ${days(count)} d’affilée`,
  excluded: {
    removed: 'Un admin a retiré ton nom des résultats\u00a0: cette partie n’y figure pas.',
    erased:
      'Tu as vu cette donne avant d’effacer tes données, donc cette partie ne figure pas dans les résultats.',
    voided:
      'Un admin a invalidé ta victoire sur cette donne\u00a0: cette partie ne figure pas dans les résultats.',
  },
  placing: {
    daily: ({ rank, of }) => `${place(rank, of)} à la donne du jour`,
    challenge: ({ rank, of }) => `${place(rank, of)} au défi`,
    week: ({ rank, of }) => `${place(rank, of)} cette semaine`,
    wins: ({ rank, of }) => `${place(rank, of)} au total des victoires`,
  },
  rival: {
    ahead: ({ name }) => `⚔️ Tu as battu **${name}**\u00a0!`,
    behind: ({ name }) => `⚔️ **${name}** l’emporte sur toi.`,
    tied: ({ name }) => `⚔️ Égalité avec **${name}**.`,
    playing: ({ name, joined, of }) => `⚔️ **${name}** joue encore, et en est à ${joined} sur ${of}.`,
  },
  you: 'Toi',
};
