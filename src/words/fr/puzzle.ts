import type { Words } from '../index.ts';
import { moveName } from './cards.ts';
import { capital, number, signed } from './format.ts';

export const puzzle: Words['puzzle'] = {
  heading: ({ puzzle, level }) => `**Casse-tête #${puzzle}** · Niveau ${level}`,
  task: 'Trouve l’ordre qui gagne.',
  goOn: ({ move }) => `✓ ${capital(moveName(move))}. Et ensuite\u00a0?`,

  loses: ({ move }) => `❌ **${capital(moveName(move))} fait perdre.**`,

  solved: '✅ **Résolu\u00a0!** Le reste va de soi.',
  run: ({ count }) => `${number(count)} d’affilée.`,
  bestRun: ({ count }) => `${number(count)} d’affilée, ton record\u00a0!`,

  rating: ({ rating, change }) => `Cote\u00a0: **${number(rating)}** (${signed(change)}).`,
  wins: ({ move }) => `💡 **${capital(moveName(move))}** fait gagner.`,
  ownLevel: 'Le numéro du casse-tête fixe son niveau, donc j’ai ignoré ton choix.',
  noSuchPuzzle: ({ puzzle }) => `Aucun casse-tête ne porte le numéro ${puzzle}\u00a0: en voici un autre.`,
  isADeal: 'C’est une donne, pas un casse-tête. Ouvre-la avec `/scorpion play`.',
  notANumber:
    'Je n’y trouve aucun numéro de casse-tête. Indique les sept chiffres de son titre, ou colle son message de partage.',

  solvedBy: ({ name }) => `${name} l’a résolu. Et toi\u00a0?`,
  solvedCleanBy: ({ name }) => `${name} l’a résolu du premier coup. Et toi\u00a0?`,

  buttons: {
    tryAgain: 'Réessayer',
    show: 'Montre',
    skip: 'Passer',
    next: 'Au suivant',
    byRating: 'Revenir à ma cote',
    tryIt: 'Essayer',
  },
};
