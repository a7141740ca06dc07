import type { Words } from '../index.ts';

export const lesson: Words['lesson'] = {
  start: 'Apprendre',
  heading: ({ part, parts }) => `Leçon · ${part} sur ${parts}`,
  steps: {
    join: 'Une carte va sur la carte juste supérieure de sa couleur, en bout de colonne. Envoie 6♥\ufe0e en colonne 4.',
    complete: '6♥\ufe0e est **liée** à 7♥\ufe0e. 5♥\ufe0e peut suivre, et la couleur ira du Roi (K) à l’As.',
    suitDone:
      'Une couleur complète quitte le plateau, et avec les quatre c’est gagné. Il faut lier 48 cartes, donc une partie commence à «\u00a00/48\u00a0».',
    carry: 'Une carte couverte emmène toutes celles posées sur elle, en ordre ou non.',
    turnUp: 'Dégage une carte cachée, et elle se retourne.',
    king: 'Un Roi\u00a0! Seuls les Rois peuvent aller sur une colonne vide.',
    kingPlaced: 'Il a libéré la Dame, Q♠\ufe0e\u00a0: voilà comment on dégage des cartes.',
    trap: 'Tous les coups ne sont pas bons\u00a0: essaie 7♦\ufe0e, pour voir.',
    lock: 'C’est un **blocage**\u00a0: les cartes marquées ne bougeront plus. Chaque flèche montre la carte qu’il leur faut.',
    links: 'Un blocage fait perdre la partie\u00a0: annule ce coup.',
    choose: 'Tout est dans l’ordre des coups\u00a0: quelle carte jouer d’abord\u00a0?',
    finish: 'Oui\u00a0! Tu ne risques plus rien\u00a0: **Terminer** joue le reste.',
    end: 'Voilà le Scorpion\u00a0! Une vraie partie ajoute la **réserve**\u00a0: trois cartes à distribuer quand ça coince.',
  },
  tryPuzzle: 'Tenter un casse-tête',
  backToGame: 'Reprendre ma partie',
};
