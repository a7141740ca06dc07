import type { Words } from '../index.ts';
import { byMove } from './cards.ts';
import { either, list, plural } from './format.ts';

export const reasons: Words['reasons'] = {
  why: '¿Por qué?',
  stuck: ({ cards }) =>
    `${list(cards)} ya no ${plural(cards.length, { one: 'podrá', other: 'podrán' })} moverse.`,
  ahead: ({ cards }) => `Todo se atasca, como aquí tras ${list(cards)}.`,
  theReserve: 'la reserva',
  deep: 'El motivo es muy largo para explicarlo aquí.',
  keptWin: ({ move }) => `Se podía ganar ${byMove(move)}.`,

  covered: ({ card, needs, cover }) => `${card} necesita ${needs}, que está bajo ${cover}.`,
  coveredBySelf: ({ card, needs }) => `${card} necesita ${needs}, pero la tiene debajo.`,
  carried: ({ card, needs, carriers }) =>
    `${card} necesita ${needs}, que lleva encima hasta mover ${either(carriers)}.`,
  carriedAlone: ({ card, needs }) => `${card} necesita ${needs}, pero la lleva encima.`,
  unseen: ({ card }) => `${card} necesita una carta que está boca abajo.`,
  noneFirst: 'Así que ninguna puede salir primero.',
  sealed: 'Y estas tapan todas las cartas boca abajo.',
};
