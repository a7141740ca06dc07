import type { Words } from '../index.ts';
import { list, moves } from './format.ts';

export const refusals: Words['refusals'] = {
  because: {
    'not-your-game':
      'C’est la partie de quelqu’un d’autre, et ces boutons lui sont réservés. Tu veux la tienne\u00a0?',
    'not-your-review': 'Seule la personne qui a joué cette partie peut l’analyser.',
    'not-your-share': 'Seule la personne qui a joué peut partager ce résultat.',
    'no-such-game':
      'Cette partie n’est plus enregistrée. La personne qui l’a jouée a peut-être effacé ses données.',
    'illegal-move': 'C’est impossible dans cette position\u00a0: rien n’a changé.',
    'game-still-open': 'Il faut d’abord gagner ou abandonner la partie.',
    'nobody-finished':
      'Personne ici n’a terminé la donne de ce jour-là\u00a0: il n’y a aucune partie à analyser. `/scorpion history` te permet de rattraper les donnes du jour manquées.',
    'daily-sealed': ({ when }) =>
      `Le numéro de cette donne du jour et les parties des autres restent secrets jusqu’à sa clôture, à ${when}.`,
    'tournament-sealed': ({ when }) =>
      `Cette donne est celle d’un défi jusqu’au ${when}. Tu pourras ensuite l’analyser, la rejouer ou en faire un nouveau défi.`,
    'dealt-still-open':
      'Termine d’abord cette partie, car un défi afficherait son numéro secret. Ou lance tout de suite un défi sur une nouvelle donne avec `/scorpion challenge`.',
    'deal-still-open':
      'Tu as une partie en cours sur cette donne, et une analyse te la dévoilerait. Termine-la d’abord\u00a0: `/scorpion resume` la réaffiche.',
    'shuffle-still-open':
      'Termine d’abord ta partie sur cette donne, car ça te révélerait si elle est gagnable. Ou lance tout de suite un défi sur une nouvelle donne avec `/scorpion challenge`.',
    'no-such-challenge': 'Ce défi n’est plus enregistré. `/scorpion challenge` en lance un nouveau.',
    'not-your-challenge': 'Ce défi oppose deux autres personnes. Lance le tien avec `/scorpion challenge`.',
    'challenge-self':
      'Tu ne peux pas te défier toi-même. Choisis quelqu’un d’autre, ou omets `friend` pour défier tout le monde ici.',
    'challenge-bot':
      'Les bots ne jouent pas. Choisis une personne, ou omets `friend` pour défier tout le monde ici.',
    'challenge-closed': 'Ce défi est clos.',
    'no-rematch':
      'Une revanche se joue entre les deux adversaires de ce défi. `/scorpion challenge` en lance un nouveau.',
    'not-in-charge': ({ when }) =>
      `Seule la personne qui a lancé cette partie, ou un admin, peut l’arrêter ou la recommencer. Si personne ne joue jusqu’à ${when}, tout le monde le pourra.`,
    'too-far-back': ({ count }) =>
      `Tu peux annuler les coups des autres, mais seulement jusqu’à ${moves(count)} avant le point le plus avancé de la partie. La personne qui l’a lancée, ou un admin, peut remonter plus loin.`,
    'give-way':
      'Quelqu’un d’autre essaie de jouer, donc ton coup n’a pas été joué. Laisse-lui quelques secondes.',
    barred:
      'Un admin a retiré ton nom du jeu sur ce serveur, donc tu ne peux pas jouer sur ses plateaux communs.',
    'own-game':
      'Tu as ta propre partie en cours sur cette donne. Termine-la d’abord, car ce plateau te la dévoilerait.',
    'being-played':
      'Quelqu’un ici joue encore cette donne dans un défi, et un plateau commun la dévoilerait.',
    'no-way-back': 'D’après les cartes déjà vues, cette donne était sans doute ingagnable dès le départ.',
    'leaderboard-in-dm':
      'Les classements sont propres aux serveurs\u00a0: lance `/scorpion leaderboard` sur l’un d’eux. `/scorpion stats` affiche ton bilan partout.',
    'others-stats-in-dm': 'Les stats d’une autre personne ne sont visibles que sur un serveur où elle joue.',
    'no-earlier-season': 'Cette saison passée n’existe pas sur ce serveur.',
    'not-admin': 'Il faut pour ça la permission Gérer le serveur.',
    'not-role-manager':
      'Pour définir un rôle, il te faut la permission Gérer les rôles, puisque je l’attribuerais en ton nom. Rien n’a changé.',
    'same-role':
      'Tout le monde peut prendre le rôle de ping\u00a0: celui de champion doit donc être différent. Rien n’a changé.',
    'season-changed':
      'La saison a changé depuis cette question\u00a0: je n’ai rien fait. Relance `/scorpion-admin season`.',
    'no-such-win': 'Ce n’est pas une victoire classée sur ce serveur, ou la personne a effacé ses données.',
    erased: 'Tu as effacé tes données pendant que cette demande attendait\u00a0: je l’ai abandonnée.',
    'too-fast': 'Trop de demandes en une minute\u00a0: celle-ci a été ignorée. Réessaie dans une minute.',
    'solver-busy': 'J’ai trop de calculs en cours, donc rien n’a changé. Réessaie dans un instant.',
    'not-saved':
      'Impossible d’enregistrer\u00a0: la base de données du bot est occupée ou pleine. Rien n’a changé. Réessaie, et préviens la personne qui héberge le bot si ça continue.',
    damaged:
      'La base de données du bot est endommagée\u00a0: l’action a échoué, et des parties ont peut-être disparu. Merci de prévenir la personne qui héberge le bot.',
  },
  startOwn: 'Lancer ma partie',
  ignored: ({ options }) => `Je n’ai pas utilisé ${list(options)}, car le reste de ta commande en décide.`,
  unknownControl:
    'Ce bouton ou ce menu ne fonctionne plus. Utilise `/scorpion resume` pour reprendre une partie en cours, ou `/scorpion history` pour analyser une partie finie.',
};
