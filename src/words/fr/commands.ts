import type { Words } from '../index.ts';

export const commands: Words['commands'] = {
  scorpion: 'Solitaire Scorpion',
  today: 'Voir les parties du jour, tes étoiles et ta place cette semaine',
  play: {
    about: 'Lancer une partie de Scorpion',
    deal: 'Un numéro de donne ou un code de défi',
    difficulty: 'La difficulté de la donne\u00a0; je retiens ton choix',
    anyDifficulty: 'Au hasard (un simple mélange, peut-être ingagnable)',
    private: 'Personne d’autre ne voit le plateau',
    together: 'Un seul plateau, sur lequel tout le salon peut jouer',
  },
  resume: 'Reprendre une partie que tu n’as pas terminée',
  puzzle: {
    about: 'Résoudre un casse-tête\u00a0: une fin de partie en quelques coups',
    level: 'De 1 à 7\u00a0; par défaut, il suit ta cote',
    daily: 'Jouer les cinq casse-têtes du jour, les mêmes pour tout le monde',
    number: 'Un numéro de casse-tête, pour jouer le même que les autres',
  },
  daily: {
    about: 'Jouer la donne du jour, la même pour tout le monde, ou voir ses résultats',
    standings: 'Voir les résultats d’aujourd’hui et des jours précédents, sans jouer',
  },
  challenge: {
    about: 'Défier quelqu’un, ou tout le monde ici, sur une même donne',
    friend: 'Qui défier\u00a0; par défaut, tout le monde',
    deal: 'Un numéro de donne, si tu veux la choisir',
    difficulty: 'La difficulté de la donne\u00a0; par défaut, au moins moyenne',
    closes: 'Fixer une date limite\u00a0; si tu ne désignes personne, c’est un tournoi avec podium',
    terms: {
      hour: 'Dans une heure',
      day: 'Dans un jour',
      'three-days': 'Dans trois jours',
      week: 'Dans une semaine',
    },
  },
  leaderboard: {
    about: 'Voir qui est en tête sur ce serveur',
    by: 'Le critère du classement',
    period: 'La période à prendre en compte',
  },
  stats: {
    about: 'Voir les étoiles, les victoires, les séries, les meilleurs temps et les pièges évités',
    player: 'De qui voir le bilan sur ce serveur\u00a0; par défaut, le tien',
  },
  history: 'Analyser ou rejouer tes parties, et rattraper les donnes du jour manquées',
  settings: 'Changer l’aspect du plateau, ta langue, le jeu auto et qui voit tes parties',
  help: 'Lire les règles, le rôle des boutons et quelques astuces',
  forget: 'Effacer de ce bot tes parties, tes victoires et tes paramètres',

  admin: 'Gérer Scorpion sur ce serveur',
  setup: {
    about: 'Configurer le message du jour et les rôles, ou faire le point',
    channel: 'Le salon de jeu, qui reçoit un message par jour',
    hour: 'L’heure du message, de 0 à 23 dans le fuseau horaire du bot\u00a0; 0 signifie minuit et demi',
    ping: 'Un rôle sans permissions que les membres peuvent prendre pour recevoir le ping du jour',
    champion: 'Un rôle sans permissions pour la personne en tête aux points la semaine dernière',
    quiet: 'Hors du salon de jeu, les réponses sont privées',
    language: 'La langue du message du jour, des défis et des plateaux communs',
  },
  season: {
    about: 'Clore la saison et en lancer une nouvelle, après confirmation',
    undo: 'Annuler la saison en cours et reprendre la précédente',
  },
  remove: 'Retirer quelqu’un des classements et des résultats de ce serveur',
  restore: 'Remettre une personne retirée dans les classements et les résultats',
  wins: 'Lister les victoires classées d’une personne ici, et en invalider ou en rétablir une',
  player: 'La personne concernée',
};
