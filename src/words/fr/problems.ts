import type { Words } from '../index.ts';
import { list } from './format.ts';

export const problems: Words['problems'] = {
  notADeal: ({ cause }) =>
    `Ce n’est pas un numéro de donne. ${cause}\nTape un seul nombre entier, comme \`1234567\`, ou omets \`deal\` pour une nouvelle donne.`,

  causes: {
    'no-digits': 'Il n’y a aucun chiffre.',
    negative: 'Ce nombre est négatif, et les donnes commencent à 1.',
    zero: 'C’est zéro, et les donnes commencent à 1.',
    decimal: 'Ce nombre a des décimales, et les numéros sont des entiers.',
    'uneven-groups':
      'Les chiffres sont groupés de façon irrégulière\u00a0: il y a peut-être plusieurs nombres.',
    date: 'On dirait une date. Pour jouer une ancienne donne du jour, indique son numéro.',
    'no-mention': 'Il y a d’autres mots, et rien qui ressemble à «\u00a0Donne #5\u00a0».',
    puzzle: 'Il s’agit d’un casse-tête, et ils ont leurs propres numéros.',
    challenge: 'C’est le code d’un défi, que seul le bot peut retrouver.',
    'cut-code': 'Ce code de défi est incomplet ou mal saisi. Copie-le à nouveau, ou colle le message entier.',
    daily: 'Il s’agit d’une donne du jour, dont le numéro reste secret jusqu’à la fin de sa journée.',
    sealed: 'Il s’agit d’une donne dont le numéro reste secret jusqu’à la fin de la partie ou du défi.',
  },
  otherShuffle: ({ first }) =>
    `À partir de ${first}, «\u00a0ms\u00a0» désigne dans PySolFC un autre mélange, que je ne propose pas. Le numéro seul correspond à une donne différente.`,
  several: ({ deals }) => `Il y a plusieurs donnes\u00a0: ${list(deals)}.`,
  strayLetter: ({ text }) => `La lettre «\u00a0${text}\u00a0» n’est pas un chiffre.`,
  straySign: ({ text }) => `Le signe «\u00a0${text}\u00a0» n’est pas un chiffre.`,
  tooLong: ({ found, most }) => `Il y a ${found} chiffres, et un numéro en a ${most} au plus.`,
};
