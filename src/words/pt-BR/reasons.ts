import type { Words } from '../index.ts';
import { toPlay } from './cards.ts';
import { either, list, plural } from './format.ts';

export const reasons: Words['reasons'] = {
  why: 'Por quê?',
  stuck: ({ cards }) =>
    `${list(cards)} não ${plural(cards.length, { one: 'sai', other: 'saem' })} mais do lugar.`,
  ahead: ({ cards }) => `Tudo trava, como aqui após ${list(cards)}.`,
  theReserve: 'a reserva',
  deep: 'O motivo é longo demais para explicar aqui.',
  keptWin: ({ move }) => `Dava para vencer ao ${toPlay(move)}.`,

  covered: ({ card, needs, cover }) => `${card} precisa de ${needs}, que está sob ${cover}.`,
  coveredBySelf: ({ card, needs }) => `${card} precisa de ${needs}, mas está em cima dela.`,
  carried: ({ card, needs, carriers }) =>
    `${card} precisa de ${needs}, que carrega até ${either(carriers)} sair.`,
  carriedAlone: ({ card, needs }) => `${card} precisa de ${needs}, mas a carrega junto.`,
  unseen: ({ card }) => `${card} precisa de uma carta que está fechada.`,
  noneFirst: 'Então nenhuma pode sair primeiro.',
  sealed: 'E elas cobrem todas as cartas fechadas.',
};
