import type { Words } from '../index.ts';
import { either, list, plural } from './format.ts';

export const reasons: Words['reasons'] = {
  circle: ({ count }) => `${count} cartas se esperan entre sí y ninguna puede salir primero.`,
  noColumn: ({ card }) => `${card} necesita una columna vacía, pero las siete están atascadas.`,
  sealed: ({ cards }) =>
    `${list(cards)} nunca ${plural(cards.length, { one: 'podrá', other: 'podrán' })} moverse, así que no se puede destapar ninguna carta boca abajo.`,

  covered: ({ card, needs, cover }) => `${card} necesita ${needs}, que está bajo ${cover}.`,
  coveredBySelf: ({ card, needs }) => `${card} necesita ${needs}, pero la tiene debajo.`,
  carried: ({ card, needs, carriers }) =>
    `${card} necesita ${needs}, que seguirá en su misma pila hasta que se mueva ${either(carriers)}.`,
  carriedAlone: ({ card, needs }) => `${card} necesita ${needs}, que antes debe salir de su misma pila.`,
  unseen: ({ card, needs }) => `${card} necesita ${needs}, que está boca abajo.`,
  king: ({ card, blocker }) => `${card} no tiene columna vacía, y su palo espera a ${blocker}.`,
  kingCovered: ({ card, needs, blocker }) =>
    `${card} no tiene columna vacía, y su palo necesita ${needs}, que está bajo ${blocker}.`,
  baseKingCovered: ({ card, needs, blocker }) =>
    `${card} no se va mientras su palo necesite ${needs}, que está bajo ${blocker}.`,
  holding: ({ column, link }) => `La columna ${column} está bloqueada: ${link}`,
  baseKing: ({ card, blocker }) => `${card} no se va mientras su palo espere a ${blocker}.`,
};
