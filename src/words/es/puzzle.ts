import type { Words } from '../index.ts';
import { moveName, toMove } from './cards.ts';
import { capitalised, number, signed } from './format.ts';

export const puzzle: Words['puzzle'] = {
  heading: ({ puzzle, level }) => `**Puzle #${puzzle}** · Nivel ${level}`,
  task: 'Encuentra el orden ganador.',
  goOn: ({ move }) => `✓ ${capitalised(moveName(move))}. ¿Y ahora?`,

  loses: ({ move }) => `❌ **${capitalised(toMove(move))} pierde.**`,

  solved: '✅ **¡Resuelto!** El resto salió solo.',
  run: ({ count }) => `Llevas ${number(count)} seguidos.`,
  bestRun: ({ count }) => `Llevas ${number(count)} seguidos: ¡tu récord!`,

  rating: ({ rating, change }) => `Elo: **${number(rating)}** (${signed(change)}).`,
  wins: ({ move }) => `💡 **${capitalised(toMove(move))}** gana.`,
  ownLevel: 'Cada número de puzle tiene su nivel, así que no usé el que elegiste.',
  noSuchPuzzle: ({ puzzle }) => `No hay ningún puzle con el número ${puzzle}, así que aquí tienes otro.`,
  isADeal: 'Eso es un reparto, no un puzle. Ábrelo con `/scorpion play`.',
  notANumber:
    'Ahí no veo ningún número de puzle. Escribe las siete cifras de su título o pega el mensaje con que se compartió.',

  solvedBy: ({ name }) => `${name} lo resolvió. ¿Puedes tú?`,
  solvedCleanBy: ({ name }) => `${name} lo resolvió al primer intento. ¿Puedes tú?`,

  buttons: {
    tryAgain: 'Reintentar',
    show: 'Ver',
    skip: 'Saltar',
    next: 'Siguiente puzle',
    byRating: 'Volver a mi Elo',
    tryIt: 'Intentarlo',
  },
};
