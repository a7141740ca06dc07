import type { Words } from '../index.ts';
import { cardName, rankName, suitName } from './cards.ts';
import { cardCount, counted, either } from './format.ts';

export const picture: Words['picture'] = {
  labels: {
    reserve: 'RESERVA',
    reserveDealt: 'RESERVA USADA',
    deadEnd: 'NO QUEDAN JUGADAS',
    landing: { picked: 'AQUÍ', hint: 'PISTA', mistake: 'PIERDE' },
    turnedUp: 'NUEVA',
    victory: '¡GANASTE!',
    chartCaption: 'Cartas enlazadas, jugada a jugada',
    unscored: 'LA PARTIDA',
    trapCount: ({ avoided, met }) => `${avoided} DE ${met}`,
    traps: 'TRAMPAS EVITADAS',
    won: 'VICTORIA',
    joined: ({ joined, of }) => `${joined} DE ${of} ENLAZADAS`,
    movesPlayed: ({ count }) => counted(count, { one: 'JUGADA', other: 'JUGADAS' }),
    legend: {
      mistake: 'Error',
      'bad-luck': 'Mala suerte',
      'good-luck': 'Suerte',
      rewind: 'Retroceso',
      lost: 'Ya perdida',
    },
  },

  facts: { time: 'Tiempo', moves: 'Jugadas', rewinds: 'Retrocesos', difficulty: 'Dificultad' },
  notAttached: 'Sin imagen: aquí no puedo adjuntar archivos.',
  altBoard: 'Tablero de Escorpión, cartas libres al final.',
  altColumn: ({ column, parts }) => `Columna ${column}: ${parts.join(', ')}.`,
  altSequence: ({ high, low }) => `de ${rankName(high)} a ${cardName(low)}`,
  column: ({ column, parts }) => `\`Columna ${column}:\` ${parts.join(', ')}`,
  sequence: ({ high, low }) => `de ${high} a ${low}`,
  faceDown: ({ count }) => `${count} boca abajo`,
  empty: 'vacía',
  order: 'La última carta de cada línea es la que está libre.',
  reserve: ({ count }) => (count > 0 ? `Reserva: ${cardCount(count)}.` : 'Reserva usada.'),
  lifted: ({ suits }) => `Palos completos: ${suits.map(suitName).join(', ') || 'ninguno'}.`,
  noMoves: 'No quedan jugadas.',
  starsInReach: ({ count }) => `Estrellas posibles: ${count}.`,
  won: 'Los cuatro palos están completos. Partida ganada.',
  revealed: ({ column, cards }) => `Boca abajo en la columna ${column}: ${cards.join(', ')}.`,
  locked: ({ cards }) => `Bloqueo: ${cards.join(', ')}.`,
  canMove: ({ offers }) =>
    `Puedes mover: ${offers.map(({ card, columns }) => `${card} a la columna ${either(columns.map(String))}`).join(', ')}.`,
};
