import type { Words } from '../index.ts';

export const lesson: Words['lesson'] = {
  start: 'Aprender',
  heading: ({ part, parts }) => `Lección · ${part} de ${parts}`,
  steps: {
    join: 'Cada carta va sobre la inmediata superior de su palo, si esta es la última de una columna. Lleva 6♥\ufe0e a la columna 4.',
    complete:
      '6♥\ufe0e queda **enlazada** con 7♥\ufe0e. Ahora le sigue 5♥\ufe0e, y el palo queda en orden del rey al as.',
    suitDone:
      'Un palo completo sale del tablero, y con los cuatro ganas. Hay que enlazar 48 cartas, así que la partida empieza en «0 de 48» y va sumando.',
    carry: 'Al mover una carta tapada, se lleva todas las de encima, estén en orden o no.',
    turnUp: 'Destapa una carta boca abajo y se pondrá boca arriba.',
    king: '¡Un rey! Solo los reyes pueden ir a una columna vacía.',
    kingPlaced: 'El rey dejó libre a Q♠\ufe0e: así se desentierran las cartas.',
    trap: 'No todas las jugadas son buenas: mira qué pasa con 7♦\ufe0e.',
    lock: 'Esto es un **bloqueo**: las cartas marcadas ya no podrán moverse. Cada flecha señala la carta que necesitan.',
    links: 'Con un bloqueo no se puede ganar, así que deshaz esa jugada.',
    choose: 'El orden lo es todo: ¿qué carta va primero?',
    finish: '¡Eso es! Ya nada puede fallar: **Completar** juega el resto.',
    end: '¡Así es el Escorpión! En una partida completa tienes además la **reserva**: tres cartas para sacar si te atascas.',
  },
  tryPuzzle: 'Probar un puzle',
  backToGame: 'Volver a mi partida',
};
