import type { Words } from '../index.ts';

export const lesson: Words['lesson'] = {
  start: 'Apprendre',
  heading: ({ part, parts }) => `Leçon · ${part} sur ${parts}`,
  steps: {
    join: 'Une carte va sur la carte juste supérieure de sa couleur, en bout de colonne. Envoie 6♥\ufe0e en colonne 4.',
    complete: '5♥\ufe0e peut suivre, et la couleur ira du Roi (K) à l’As.',
    suitDone: 'Une couleur complète quitte le plateau. Avec les quatre, c’est gagné.',
    carry: 'Une carte couverte emmène toutes celles posées sur elle, en ordre ou non.',
    turnUp: 'Dégage une carte cachée, et elle se retourne.',
    king: 'Un Roi\u00a0! Seuls les Rois peuvent aller sur une colonne vide.',
    kingPlaced: 'Il a libéré la Dame, Q♠\ufe0e\u00a0: voilà comment on dégage des cartes.',
    trap: 'Tous les coups ne sont pas bons\u00a0: essaie 7♦\ufe0e, pour voir.',
    lock: 'Un **blocage**\u00a0: 9♦\ufe0e attend que 10♦\ufe0e quitte sa colonne, mais 10♦\ufe0e attend J♦\ufe0e, que 9♦\ufe0e couvre.',
    choose: 'Tout est dans l’ordre des coups\u00a0: quelle carte jouer d’abord\u00a0?',
    finish: 'Oui\u00a0! Tu ne risques plus rien\u00a0: **Terminer** joue le reste.',
    end: 'Voilà le Scorpion\u00a0! Une vraie partie ajoute la **réserve**\u00a0: trois cartes à distribuer quand ça coince.',
  },
  tryPuzzle: 'Tenter un casse-tête',
  backToGame: 'Reprendre ma partie',
};
