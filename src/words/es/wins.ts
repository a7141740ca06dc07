import type { Words } from '../index.ts';
import { counted } from './format.ts';

export const wins: Words['wins'] = {
  removed: ({ name }) =>
    `**${name}** queda fuera de los rankings y clasificaciones de este servidor, ya no cuenta para la racha grupal y no puede jugar en tableros compartidos. No se borró ninguna partida: puedes revertirlo con \`/scorpion-admin restore\`.`,
  restored: ({ name }) =>
    `**${name}** vuelve a los rankings y clasificaciones de este servidor, con todas sus victorias.`,
  removedAlready: ({ name }) => `**${name}** ya estaba fuera, así que no cambió nada.`,
  notRemoved: ({ name }) => `Nadie había excluido a **${name}**, así que no cambió nada.`,

  count: ({ count }) =>
    counted(count, { one: 'victoria que cuenta aquí', other: 'victorias que cuentan aquí' }),
  voidedTitle: ({ title }) => `~~${title}~~ anulada`,
  aboutVoids: 'Una victoria anulada sale de las clasificaciones de este servidor hasta que la restaures.',
  voidedHere: ({ title }) =>
    `Un admin anuló tu victoria (${title}), así que ya no cuenta en las clasificaciones de este servidor.`,
  voidedElsewhere: ({ title }) =>
    `Un admin de otro servidor anuló tu victoria (${title}), así que ya no cuenta allí.`,
  voidOne: 'Anular una victoria',
  restoreOne: 'Restaurar una victoria anulada',
  winVoided: 'Victoria anulada.',
  winRestored: 'Victoria restaurada.',
};
