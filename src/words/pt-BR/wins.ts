import type { Words } from '../index.ts';
import { counted } from './format.ts';

export const wins: Words['wins'] = {
  removed: ({ name }) =>
    `**${name}** está fora dos rankings e das classificações deste servidor, não conta mais para a sequência dele e não pode jogar nas mesas em grupo. Nenhuma partida foi apagada: \`/scorpion-admin restore\` desfaz a remoção.`,
  restored: ({ name }) =>
    `**${name}** voltou aos rankings e às classificações deste servidor, com todas as suas vitórias.`,
  removedAlready: ({ name }) => `**${name}** já estava fora dos rankings, então nada mudou.`,
  notRemoved: ({ name }) => `Ninguém removeu **${name}**, então nada mudou.`,

  count: ({ count }) => counted(count, { one: 'vitória que conta aqui', other: 'vitórias que contam aqui' }),
  voidedTitle: ({ title }) => `~~${title}~~ anulada`,
  aboutVoids: 'Uma vitória anulada sai das classificações deste servidor até você restaurá-la.',
  voidedHere: ({ title }) =>
    `Um admin anulou sua vitória (${title}), então ela saiu das classificações deste servidor.`,
  voidedElsewhere: ({ title }) =>
    `Um admin de outro servidor anulou sua vitória (${title}), então ela não conta mais lá.`,
  voidOne: 'Anular uma vitória',
  restoreOne: 'Restaurar uma vitória anulada',
  winVoided: 'Vitória anulada.',
  winRestored: 'Vitória restaurada.',
};
