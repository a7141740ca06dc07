import type { Words } from '../index.ts';

export const commands: Words['commands'] = {
  scorpion: 'Solitaire Scorpion',
  today: 'Les parties du jour, tes étoiles et ta place cette semaine',
  play: {
    about: 'Lancer une partie de Scorpion',
    deal: 'Un numéro de donne ou un code de défi',
    difficulty: 'La difficulté de ta donne gagnable\u00a0; ton choix est mémorisé',
    anyDifficulty: 'Au hasard (un simple mélange, peut-être ingagnable)',
    private: 'Personne d’autre ne voit le plateau',
    together: 'Un seul plateau, sur lequel tout le salon peut jouer',
  },
  resume: 'Réafficher ici ta partie en cours',
  puzzle: {
    about: 'Résoudre un casse-tête\u00a0: une fin de partie en quelques coups',
    level: 'De 1 à 7\u00a0; par défaut, il suit ta cote',
    daily: 'Les cinq du jour, les mêmes pour tous',
    number: 'Un numéro de casse-tête, pour jouer le même que les autres',
  },
  daily: {
    about: 'Jouer la donne du jour, la même pour tout le monde, ou voir ses résultats',
    standings: 'Voir seulement les résultats, d’aujourd’hui et des jours précédents',
  },
  challenge: {
    about: 'Défier quelqu’un, ou tout le monde ici, sur une même donne',
    friend: 'Qui défier\u00a0; par défaut, tout le monde',
    deal: 'Un numéro de donne, pour avoir les mêmes cartes que tous ceux qui la jouent',
    difficulty:
      'La difficulté de la donne, si tu n’indiques pas de numéro\u00a0; par défaut, au moins moyenne',
    closes: 'En faire un tournoi\u00a0: la donne reste secrète jusqu’à la clôture et son podium',
    terms: {
      hour: 'Dans une heure',
      day: 'Dans un jour',
      'three-days': 'Dans trois jours',
      week: 'Dans une semaine',
    },
  },
  leaderboard: {
    about: 'Voir qui est en tête sur ce serveur',
    by: 'Le critère\u00a0; par défaut, les victoires classées, ou les points s’il y a un rôle de champion',
    period:
      'Par défaut, toujours ou cette saison\u00a0; avec un rôle de champion et sans autre option, la semaine',
  },
  stats: {
    about: 'Voir les étoiles, les victoires, les séries, les meilleurs temps et les pièges évités',
    player: 'De qui voir le bilan sur ce serveur\u00a0; par défaut, le tien',
  },
  history: 'Analyser ou rejouer tes parties, et rattraper les donnes du jour manquées',
  settings: 'Jeu quatre couleurs, plateau compact, jeu auto, parties privées, langue, etc.',
  help: 'Les règles, les boutons et un peu de stratégie',
  forget: 'Effacer de ce bot tes parties, tes victoires et tes paramètres',

  admin: 'Gérer Scorpion sur ce serveur',
  setup: {
    about: 'Configurer le message du jour et les rôles, ou faire le point',
    channel: 'Le salon de jeu, qui reçoit un message par jour',
    hour: 'L’heure de ce message et de son ping, de 0 à 23 dans le fuseau horaire du bot',
    ping: 'Un rôle sans permissions que les membres peuvent prendre pour recevoir le ping de ce message',
    champion: 'Un rôle sans permissions pour la personne en tête aux points la semaine dernière',
    quiet: 'Hors du salon de jeu, les réponses sont privées',
    language: 'La langue du message du jour, des défis et des plateaux communs',
  },
  season: {
    about: 'Clore la saison et en lancer une nouvelle, après confirmation',
    undo: 'Annuler plutôt la saison en cours',
  },
  remove: 'Retirer quelqu’un du classement de ce serveur',
  restore: 'Remettre au classement une personne retirée',
  wins: 'Lister les victoires classées d’une personne ici, et en invalider ou en rétablir une',
  player: 'La personne concernée',
};
