import type { Words } from '../index.ts';
import { cardName, rankName, suitName } from './cards.ts';
import { cardCount, counted, either } from './format.ts';

export const picture: Words['picture'] = {
  labels: {
    reserve: 'RÉSERVE',
    reserveDealt: 'RÉSERVE VIDE',
    deadEnd: 'PLUS AUCUN COUP',
    landing: { picked: 'ICI', hint: 'INDICE', mistake: 'PERD' },
    turnedUp: 'NOUV.',
    victory: 'GAGNÉ\u00a0!',
    won: 'GAGNÉE',
  },

  facts: { time: 'Temps', moves: 'Coups', rewinds: 'Retours', difficulty: 'Difficulté' },
  notAttached: 'Pas d’image\u00a0: je n’ai pas le droit de joindre des fichiers ici.',
  altBoard: 'Plateau de Scorpion, cartes dégagées en dernier.',
  altColumn: ({ column, parts }) => `Colonne ${column}\u00a0: ${parts.join(', ')}.`,
  altSequence: ({ high, low }) => `suite ${rankName(high)} à ${cardName(low)}`,
  column: ({ column, parts }) => `\`${column}:\` ${parts.join(', ')}`,
  sequence: ({ high, low }) => `de ${high} à ${low}`,
  faceDown: ({ count }) => counted(count, { one: 'cachée', other: 'cachées' }),
  empty: 'vide',
  order: 'Colonnes 1 à 7, la carte dégagée en dernier\u00a0:',
  reserve: ({ count }) => (count > 0 ? `Réserve\u00a0: ${cardCount(count)}.` : 'Réserve distribuée.'),
  lifted: ({ suits }) => `Couleurs complètes\u00a0: ${suits.map(suitName).join(', ')}.`,
  noMoves: 'Plus aucun coup.',
  starsInReach: ({ count }) => `Étoiles possibles\u00a0: ${count}.`,
  won: 'Les quatre couleurs sont complètes. La partie est gagnée.',
  revealed: ({ column, cards }) => `Face cachée en colonne ${column}\u00a0: ${cards.join(', ')}.`,
  canMove: ({ offers }) =>
    `Coups possibles\u00a0: ${offers.map(({ card, columns }) => `${card} → ${either(columns.map(String))}`).join(', ')}.`,
};
