import type { Words } from '../index.ts';
import { either, list, plural } from './format.ts';

export const reasons: Words['reasons'] = {
  circle: ({ count }) => `${count} cartas dependem umas das outras, e nenhuma pode sair primeiro.`,
  noColumn: ({ card }) => `${card} precisa de uma coluna vazia, mas há cartas presas nas 7.`,
  sealed: ({ cards }) =>
    `${list(cards)} nunca ${plural(cards.length, { one: 'vai', other: 'vão' })} sair do lugar, então nenhuma carta fechada pode abrir.`,

  covered: ({ card, needs, cover }) => `${card} precisa de ${needs}, que está sob ${cover}.`,
  coveredBySelf: ({ card, needs }) => `${card} precisa de ${needs}, mas está bem em cima dessa carta.`,
  carried: ({ card, needs, carriers }) =>
    `${card} precisa de ${needs}, que fica na mesma pilha até ${either(carriers)} sair.`,
  carriedAlone: ({ card, needs }) => `${card} precisa de ${needs}, que antes tem que sair da mesma pilha.`,
  unseen: ({ card, needs }) => `${card} precisa de ${needs}, que é uma carta fechada.`,
  king: ({ card, blocker }) => `${card} não tem coluna vazia, e seu naipe depende de ${blocker}.`,
  kingCovered: ({ card, needs, blocker }) =>
    `${card} não tem coluna vazia, e seu naipe precisa de ${needs}, que está sob ${blocker}.`,
  holding: ({ column, link }) => `A coluna ${column} está bloqueada: ${link}`,
  baseKing: ({ card, blocker }) => `${card} não sai enquanto seu naipe depender de ${blocker}.`,
  baseKingCovered: ({ card, needs, blocker }) =>
    `${card} não sai enquanto seu naipe precisar de ${needs}, que está sob ${blocker}.`,
};
