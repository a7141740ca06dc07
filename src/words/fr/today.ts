import type { Words } from '../index.ts';
import { place, points } from './format.ts';

export const today: Words['today'] = {
  title: 'Aujourd’hui',
  names: {
    daily: 'Donne du jour',
    puzzles: 'Casse-têtes',
    easy: 'Facile',
    medium: 'Moyenne',
    hard: 'Difficile',
  },
  next: {
    daily: 'Donne du jour',
    puzzles: 'Casse-têtes',
    easy: 'Puis Facile',
    medium: 'Puis Moyenne',
    hard: 'Puis Difficile',
  },
  states: { open: 'À jouer', 'under-way': 'En cours', won: 'Gagnée', 'given-up': 'Abandonnée' },
  upTo: ({ count }) => `Jusqu’à ${points(count)}`,
  solved: ({ count, of }) => `Résolus\u00a0: ${count} sur ${of}`,
  rank: ({ rank, of }) => `${place(rank, of)}`,
  pick: '**Choisis une des parties du jour.**',
  allPlayed: '🎉 **Tu as tout joué pour aujourd’hui.** D’autres donnes rapportent encore des étoiles.',
  dailyElsewhere: ({ button }) =>
    `Tu as commencé la donne du jour ailleurs. Appuie sur **${button}** pour qu’elle compte ici aussi.`,
  newGames: ({ when }) => `Nouvelles parties à ${when}`,
};
