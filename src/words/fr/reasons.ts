import type { Words } from '../index.ts';
import { either, list, plural } from './format.ts';

// A card comes as text and may be a Dame, so nothing here agrees with one.
export const reasons: Words['reasons'] = {
  circle: ({ count }) => `${count} cartes s’attendent entre elles\u00a0: aucune ne peut partir.`,
  noColumn: ({ card }) => `${card} attend une colonne vide, mais des cartes coincées bloquent les 7.`,
  sealed: ({ cards }) =>
    `${list(cards)} ne ${plural(cards.length, { one: 'pourra', other: 'pourront' })} jamais bouger\u00a0: aucune carte cachée ne peut se retourner.`,

  covered: ({ card, needs, cover }) => `${card} attend ${needs}, que ${cover} couvre.`,
  coveredBySelf: ({ card, needs }) => `${card} attend ${needs}, mais couvre justement cette carte.`,
  carried: ({ card, needs, carriers }) =>
    `${card} attend ${needs}, qui reste dans la même pile tant que ${either(carriers)} ne bouge pas.`,
  carriedAlone: ({ card, needs }) => `${card} attend ${needs}, qui doit d’abord quitter leur pile.`,
  unseen: ({ card, needs }) => `${card} attend ${needs}, qui est face cachée.`,
  king: ({ card, blocker }) => `${card} n’a pas de colonne vide, et sa couleur attend ${blocker}.`,
  kingCovered: ({ card, needs, blocker }) =>
    `${card} n’a pas de colonne vide, et sa couleur attend ${needs}, que ${blocker} couvre.`,
  holding: ({ column, link }) => `La colonne ${column} est bloquée\u00a0: ${link}`,
  baseKing: ({ card, blocker }) => `${card} reste là tant que sa couleur attend ${blocker}.`,
  baseKingCovered: ({ card, needs, blocker }) =>
    `${card} reste là tant que sa couleur attend ${needs}, que ${blocker} couvre.`,
};
