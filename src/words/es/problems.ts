import type { Words } from '../index.ts';
import { list } from './format.ts';

export const problems: Words['problems'] = {
  notADeal: ({ cause }) =>
    `Eso no es un número de reparto. ${cause}\nEscribe un solo número entero, como \`1234567\`, u omite \`deal\` para jugar un reparto nuevo.`,

  causes: {
    'no-digits': 'No tiene cifras.',
    negative: 'Es negativo, y los repartos empiezan en el 1.',
    zero: 'Es cero, y los repartos empiezan en el 1.',
    decimal: 'Tiene decimales, y los repartos son números enteros.',
    'uneven-groups': 'Sus cifras van en grupos desiguales, así que podría ser más de un número.',
    date: 'Parece una fecha. Para jugar un diario pasado, escribe su número de reparto.',
    'no-mention': 'Contiene otras palabras, y nada como «Reparto #5» entre ellas.',
    puzzle: 'Se refiere a un puzle, y los puzles tienen sus propios números.',
    challenge: 'Es el código de un desafío, que solo el bot puede consultar.',
    'cut-code':
      'Ese código de desafío está incompleto o mal escrito. Cópialo de nuevo o pega el mensaje entero.',
    daily: 'Se refiere a un reparto diario, cuyo número es secreto hasta que termine su día.',
    sealed: 'Se refiere a un reparto cuyo número es secreto hasta que termine esa partida o ese desafío.',
  },
  otherShuffle: ({ first }) =>
    `A partir del ${first}, «ms» indica en PySolFC otra forma de barajar, que aquí no se usa. El número sin «ms» da un reparto distinto.`,
  several: ({ deals }) => `Menciona más de un reparto: ${list(deals)}.`,
  strayLetter: ({ text }) => `Contiene la letra «${text}», que no es una cifra.`,
  straySign: ({ text }) => `Contiene el signo «${text}», que no es una cifra.`,
  tooLong: ({ found, most }) => `Tiene ${found} cifras, y el máximo es ${most}.`,
};
