import type { Words } from '../index.ts';

export const typed: Words['typed'] = {
  deal: ['donne', 'donnes'],
  puzzle: ['casse-tête'],
  number: ['partie', 'numéro', 'no'],
  counted: 'sur étoile étoiles coup coups cartes points joueurs jours minutes secondes essais'.split(' '),
  joining: ['et', 'ou'],
};
