import type { Words } from '../index.ts';

export const help: Words['help'] = {
  rules: {
    tab: 'Règles',
    text: [
      '**Range chaque couleur du Roi à l’As.** Avec les quatre, c’est gagné.',
      '- **Toute carte visible** va sur la carte juste supérieure de sa couleur, au bout d’une autre colonne. Ce qui la couvre suit.',
      '- Rien ne va sur un **As**.',
      '- Seul un **Roi** (K) va en colonne vide.',
      '- Une carte dégagée se retourne.',
      '- Une fois par partie, distribue la **réserve**\u00a0: une carte sur chacune des colonnes 1, 2 et 3.',
    ].join('\n'),
  },
  controls: {
    tab: 'Outils',
    text: [
      '- Les cartes jaunes sont jouables. **9♠\ufe0e\u00a0→\u00a04** joue celle-ci en colonne 4\u00a0; le menu en donne un aperçu.',
      '- **Terminer** et les **coups sûrs** ne font jamais perdre.',
      '- **Annuler** est illimité. **Plus** permet de reculer, recommencer ou abandonner.',
      '- **Indice** montre un coup gagnant.',
      '- 🔒 signale une partie perdue. Il faut **Reculer** et tenter autre chose.',
      '- **Analyse** montre les moments clés d’une partie finie.',
      '- Une bande grise résume une suite.',
      '`/scorpion resume` réaffiche ta partie, `/scorpion settings` change son aspect.',
    ].join('\n'),
  },
  strategy: {
    tab: 'Astuces',
    text: [
      '- Une carte liée ne se détache plus. Regarde d’abord ce que couvriront celles qui la suivent.',
      '- Gare aux **blocages**\u00a0: si 7♣\ufe0e couvre 6♣\ufe0e, le six attend que le sept parte.',
      '- Annuler est gratuit, sauf si tu as vu une carte, la réserve ou un blocage.',
      '- Un As en bout de colonne la ferme.',
      '- Donne une colonne vide au Roi qui libère le plus de cartes.',
      '- Garde la réserve pour quand ça coince, même si bien des donnes difficiles l’exigent plus tôt.',
      '-# Seul un mélange sur huit est gagnable. Je te donne ceux-là, sauf si tu choisis «\u00a0Au hasard\u00a0» ou un numéro.',
    ].join('\n'),
  },
  stars: {
    tab: 'Étoiles',
    text: [
      '★★★ sans retour, ★★☆ avec un ou deux, ★☆☆ au-delà. Aucune avec un indice ou une donne déjà vue.',
      'Un **retour**, c’est annuler un coup qui a montré une carte, la réserve ou un blocage.',
      'Mes donnes gagnables sont **classées**. Chaque jour, la donne du jour et la première par difficulté valent des points.',
      'Elles sont dans `/scorpion today`, et ton bilan dans `/scorpion stats` et `/scorpion history`.',
      '-# Je garde ton identifiant Discord, tes noms, avatar, serveurs, paramètres, parties, casse-têtes et défis, et ne peux pas lire tes messages. `/scorpion forget` efface tes données.',
    ].join('\n'),
  },
};
