import type { Words } from '../index.ts';
import { cardName, rankName, suitName } from './cards.ts';
import { cardCount, either } from './format.ts';

export const picture: Words['picture'] = {
  labels: {
    reserve: 'RESERVA',
    reserveDealt: 'RESERVA USADA',
    deadEnd: 'NO QUEDAN JUGADAS',
    landing: { picked: 'AQUÍ', hint: 'PISTA', mistake: 'PIERDE' },
    turnedUp: 'NUEVA',
    victory: '¡GANASTE!',
    won: 'VICTORIA',
  },

  facts: { time: 'Tiempo', moves: 'Jugadas', rewinds: 'Retrocesos', difficulty: 'Dificultad' },
  notAttached: 'Sin imagen: aquí no puedo adjuntar archivos.',
  altBoard: 'Tablero de Escorpión, cartas libres al final.',
  altColumn: ({ column, parts }) => `Columna ${column}: ${parts.join(', ')}.`,
  altSequence: ({ high, low }) => `de ${rankName(high)} a ${cardName(low)}`,
  column: ({ column, parts }) => `\`${column}:\` ${parts.join(', ')}`,
  sequence: ({ high, low }) => `de ${high} a ${low}`,
  faceDown: ({ count }) => `${count} boca abajo`,
  empty: 'vacía',
  order: 'Columnas 1 a 7, con la carta libre al final:',
  reserve: ({ count }) => (count > 0 ? `Reserva: ${cardCount(count)}.` : 'Reserva usada.'),
  lifted: ({ suits }) => `Palos completos: ${suits.map(suitName).join(', ')}.`,
  noMoves: 'No quedan jugadas.',
  starsInReach: ({ count }) => `Estrellas posibles: ${count}.`,
  won: 'Los cuatro palos están completos. Partida ganada.',
  revealed: ({ column, cards }) => `Boca abajo en la columna ${column}: ${cards.join(', ')}.`,
  canMove: ({ offers }) =>
    `Puedes mover: ${offers.map(({ card, columns }) => `${card} → ${either(columns.map(String))}`).join(', ')}.`,
};
