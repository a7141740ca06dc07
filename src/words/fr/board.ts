import type { Words } from '../index.ts';
import { cardName, moveName, theCard } from './cards.ts';
import { cardCount, games, moves } from './format.ts';

export const board: Words['board'] = {
  progress: ({ joined, of }) => `${joined}/${of}`,
  unnumbered: { easy: 'Donne facile', medium: 'Donne moyenne', hard: 'Donne difficile' },

  rankings: {
    ranked: 'Partie classée, tant que tu ne prends pas d’indice.',
    chosen: 'Non classée, car tu as choisi la donne.',
    shuffled: 'Non classée, car c’est un mélange au hasard.',
    challenge: 'Non classée, car c’est un défi.',
    practice: 'Non classée, car c’est un entraînement.',
    hint: 'Non classée, car tu as pris un indice.',
    repeat: 'Non classée, car tu avais déjà vu cette donne.',
    erased: 'Non classée, car tu avais déjà vu cette donne.',
    late: 'Non classée, car cette donne du jour est close.',
  },
  fair: 'Pas besoin de chance pour cette donne',
  timeSoFar: ({ time }) => `${time} jusqu’ici`,
  progressMeans:
    'Le titre compte les cartes liées\u00a0: posées sur la carte juste supérieure de leur couleur.',

  duel: {
    against: ({ name }) => `⚔️ Contre **${name}**`,
    toBeat: ({ name, result }) => `⚔️ Bats **${name}**\u00a0: ${result}`,
  },

  verdicts: {
    unknown: 'Je n’ai pas pu savoir si cette donne est gagnable.',
    unwinnable: '⚠️ Cette donne est ingagnable.',
  },
  noLoss: 'L’abandonner n’est pas une défaite.',

  goal: 'Range chaque couleur du Roi à l’As.',
  tookBack: ({ move }) =>
    move === 'deal' ? 'Distribution annulée.' : `Coup annulé\u00a0: ${moveName(move)}.`,
  tookBackSeveral: ({ count }) => `Retour de ${moves(count)} en arrière.`,
  tookBackFrom: ({ move, count }) => `Annulé\u00a0: ${moveName(move)}, puis ${moves(count)}.`,
  backAtOpening: 'Retour à la position de départ.',
  outlooks: {
    sure: 'D’ici, tu peux encore gagner.',
    likely: 'D’ici, tu peux sans doute gagner.',
    'if-winnable': 'Si la donne est gagnable, c’est sans doute d’ici.',
  },
  shiftSteers: 'Un Roi gris change juste où tombe la réserve.',
  triedMayWin: 'Un coup essayé peut gagner avec une autre suite.',
  dealToGoOn: 'Rien ne bouge, alors distribue la réserve.',
  decided: '**Tous les coups gagnent.**',
  deadEnd: '🔒 **Plus aucun coup.**',
  locked: '🔒 **Plus moyen de gagner.**',
  shownByTries: 'Tous les coups ont été essayés, et ils perdent.',
  preview: ({ move }) => `Aperçu\u00a0: ${moveName(move)}.`,
  picked: ({ card }) => `Choisis une colonne pour ${card}.`,
  starLost: { rewind: 'Ce retour coûte une étoile.', hint: 'Cet indice coûte les étoiles.' },
  askToRestart:
    '**Recommencer cette donne\u00a0?** C’est toujours la même partie, avec tous ses coups annulés.',
  movedDown: 'Ce plateau a été déplacé plus bas.',

  asides: {
    wasDeal: ({ deal }) => `C’était la donne #${deal}.`,
    dayOver: 'Trop tard pour la place, les points et la série.',
    nextDaily: ({ when }) => `La prochaine donne du jour arrive à ${when}.`,
    newDay: ({ when }) => `Un nouveau jour a commencé. Cette partie compte jusqu’à ${when}.`,
    dailyEnds: ({ when }) => `Cette donne est ouverte jusqu’à ${when}.`,
    tournamentClosed: 'Le défi est clos\u00a0: cette partie ne figure pas dans ses résultats.',
    tournamentCloses: ({ when }) => `Le défi dure jusqu’au ${when}.`,
    stale: 'Ce plateau n’était plus à jour\u00a0: rien n’a bougé.',
    over: 'Cette partie est terminée. Si tu en as une autre en cours, `/scorpion resume` la réaffiche.',
    entry: 'Un défi est en cours sur cette donne\u00a0: cette partie est ta participation.',
    ownDifficulty: 'Le numéro de la donne fixe sa difficulté, donc j’ai ignoré ton choix.',
    madePrivate: 'Partie privée. L’ancien plateau reste visible.',
    resumed: 'Tu avais déjà cette donne en cours\u00a0: la voici.',
    fourColours: '`/scorpion settings` propose un jeu quatre couleurs.',
    alwaysText: '`/scorpion settings` peut afficher tous les plateaux en texte.',
  },

  hints: {
    move: ({ move }) => `💡 Essaie ${move === 'deal' ? 'de distribuer la réserve' : moveName(move)}.`,
    lost: ({ count }) =>
      `💡 Cette partie est perdue, mais elle était encore gagnable il y a ${moves(count)}.`,
    lostBy: ({ count, move }) => `💡 La partie a été perdue il y a ${moves(count)}, avec ${moveName(move)}.`,
    hopeless: '💡 Je n’ai pas d’indice, car cette donne était ingagnable dès le départ.',
    unknown: '💡 Je n’ai pas pu savoir si tu peux encore gagner. Ça ne compte pas comme un indice.',
  },

  buttons: {
    finish: 'Terminer',
    sure: ({ count }) => `Jouer ${count} coups sûrs`,
    goBack: 'Reculer',
    showBoard: 'Voir le plateau',
    tried: ({ label }) => `${label} (essayé)`,
    rescue: ({ count }) => `Reculer de ${moves(count)}`,
    undo: 'Annuler',
    redo: 'Refaire',
    hint: 'Indice',
    more: 'Plus',
    restart: 'Recommencer',
    giveUp: 'Abandonner',
    dare: 'Défier quelqu’un',
    bottom: 'Déplacer en bas',
    text: 'Plateau en texte',
    help: 'Comment jouer',
    newDeal: 'Nouvelle donne',
    yesHint: 'Voir l’indice',
    yesRestart: 'Oui, recommencer',
    yesGiveUp: 'Oui, abandonner',
    replace: 'Abandonner et changer',
    keepPlaying: 'Continuer',
  },

  menus: {
    pickCard: 'Aperçu d’un coup',
    card: ({ card, column }) => `${card} de la colonne ${column}`,
    cardAndLoad: ({ card, load }) =>
      load > 0 ? `${cardName(card)}, avec ${cardCount(load)} dessus` : cardName(card),
    pickColumnFor: ({ card }) => `Mettre ${card} en colonne…`,
    column: ({ column }) => `Colonne ${column}`,
    onto: ({ card }) => `Sur ${theCard(card)}`,
    empty: 'Vide',
    rewind: ({ range }) => `Revenir à un coup (${range})`,
    turn: ({ turn, label }) => `Coup ${turn}\u00a0: ${label}`,
    dealtReserve: 'Réserve distribuée.',
    kingMoved: 'Roi sur une colonne vide.',
  },

  resume: {
    none: 'Tu n’as aucune partie en cours ici.',
    several: ({ count }) => `Tu as ${games(count)} en cours ici.`,
    pick: 'Choisis celle à reprendre',
    challenge: 'Défi',
    practice: 'Entraînement',
    private: 'Privée',
    public: 'Publique',
    below: 'Ta partie est juste en dessous.',
  },
};
