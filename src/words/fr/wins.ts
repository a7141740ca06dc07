import type { Words } from '../index.ts';
import { counted } from './format.ts';

export const wins: Words['wins'] = {
  removed: ({ name }) =>
    `**${name}** ne figure plus dans les classements ni les résultats de ce serveur, n’en prolonge plus la série et ne peut plus jouer sur les plateaux communs. Aucune partie n’a été supprimée\u00a0: \`/scorpion-admin restore\` lui rend sa place.`,
  restored: ({ name }) =>
    `**${name}** est de retour dans les classements et les résultats de ce serveur, avec toutes ses victoires.`,
  removedAlready: ({ name }) => `**${name}** était déjà hors classement\u00a0: rien n’a changé.`,
  notRemoved: ({ name }) => `**${name}** n’est pas hors classement\u00a0: rien n’a changé.`,

  count: ({ count }) =>
    counted(count, { one: 'victoire qui compte ici', other: 'victoires qui comptent ici' }),
  voidedTitle: ({ title }) => `~~${title}~~ invalidée`,
  aboutVoids: 'Une victoire invalidée sort des classements de ce serveur jusqu’à ce que tu la rétablisses.',
  voidedHere: ({ title }) =>
    `Un admin a invalidé ta victoire (${title}), qui ne compte donc plus dans les classements de ce serveur.`,
  voidedElsewhere: ({ title }) =>
    `Un admin d’un autre serveur a invalidé ta victoire (${title}), qui n’y compte donc plus.`,
  voidOne: 'Invalider une victoire',
  restoreOne: 'Rétablir une victoire invalidée',
  winVoided: 'Cette victoire est invalidée.',
  winRestored: 'Cette victoire est rétablie.',
};
