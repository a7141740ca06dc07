import type { Words } from '../index.ts';
import { counted, date, moves, number, rewinds } from './format.ts';

export const common: Words['common'] = {
  start: 'Lancer une partie',
  playDaily: 'Jouer la donne du jour',
  cancel: 'Annuler',
  back: 'Revenir',
  previous: 'Précédent',
  next: 'Suivant',
  review: 'Analyse',
  share: 'Partager',
  standings: 'Résultats',
  nothingChanged: 'Rien n’a changé.',
  noGames: 'Pas encore de partie terminée.',
  unnamed: 'Anonyme',
  page: ({ page, pages }) => `Page ${number(page)} sur ${number(pages)}`,
  moves: ({ count }) => moves(count),
  rewinds: ({ count }) => rewinds(count),
  stars: ({ count }) => counted(count, { one: 'étoile', other: 'étoiles' }),
  keptInHome: ({ channel }) =>
    `Personne d’autre ne voit ceci\u00a0: sur ce serveur, on joue dans ${channel}.`,

  titles: {
    deal: ({ deal }) => `Donne #${deal}`,
    daily: ({ day }) => `Donne du ${date(day)}`,
    ranked: 'Donne classée',
    tournament: 'Tournoi',
    duel: 'Duel',
  },
  grades: { easy: 'Facile', medium: 'Moyenne', hard: 'Difficile', any: 'Au hasard' },
};
