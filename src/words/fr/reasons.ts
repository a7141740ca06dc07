import type { Words } from '../index.ts';
import { moveName } from './cards.ts';
import { either, list, plural } from './format.ts';

// A card comes as text and may be a Dame, so nothing here agrees with one.
export const reasons: Words['reasons'] = {
  why: 'Pourquoi\u00a0?',
  stuck: ({ cards }) =>
    `${list(cards)} ne ${plural(cards.length, { one: 'pourra', other: 'pourront' })} plus bouger.`,
  ahead: ({ cards }) => `Tout se bloque, comme ici après ${list(cards)}.`,
  theReserve: 'la réserve',
  deep: 'La raison est trop longue à expliquer ici.',
  keptWin: ({ move }) => `On pouvait gagner avec ${moveName(move)}.`,

  covered: ({ card, needs, cover }) => `${card} attend ${needs}, que ${cover} couvre.`,
  coveredBySelf: ({ card, needs }) => `${card} attend ${needs}, mais couvre cette carte.`,
  carried: ({ card, needs, carriers }) =>
    `${card} attend ${needs}, dans sa pile tant que ${either(carriers)} y reste.`,
  carriedAlone: ({ card, needs }) => `${card} attend ${needs}, qui doit quitter sa pile.`,
  unseen: ({ card }) => `${card} attend une carte qui est face cachée.`,
  noneFirst: 'Aucune ne peut donc partir la première.',
  sealed: 'Et elles couvrent toutes les cartes cachées.',
};
