import type { Words } from '../index.ts';
import { moveName } from './cards.ts';
import { capital, days, joinedOf, list, moves, percent, plural } from './format.ts';

type Turns = { readonly turns: readonly string[]; readonly hasMore: boolean };

const turnList = ({ turns, hasMore }: Turns): string =>
  `${plural(turns.length, { one: 'coup', other: 'coups' })} ${list(hasMore ? [...turns, 'd’autres'] : turns)}`;

const RESERVE = 'Réserve';
/** The button's bare word takes its article in a sentence. */
const picked = (pick: string): string => (pick === RESERVE ? 'la réserve' : pick);

export const review: Words['review'] = {
  heading: '**Analyse**',
  rivalsGame: ({ name }) => `Partie de ${name}`,
  coming: '🔎 J’analyse la partie. Ça prend quelques secondes…',

  quiz: {
    question: '**Que jouerais-tu\u00a0?**',
    pick: 'Choisis un coup',
    reserve: RESERVE,
    verdicts: {
      fine: ({ pick }) => `✅ **${capital(picked(pick))} préserve la victoire.**`,
      lucky: ({ pick }) => `🍀 **${capital(picked(pick))} passe,** mais par pure chance.`,
      mistake: ({ pick }) => `❌ **${capital(picked(pick))} fait perdre la partie.**`,
      'close-call': ({ pick }) => `💔 **${capital(picked(pick))} fait perdre,** mais de peu.`,
      'bad-luck': ({ pick }) => `💔 **${capital(picked(pick))} fait perdre,** par malchance.`,
    },
    chance: ({ pick, chance, wasPlayed }) =>
      `${pick}\u00a0${percent(chance)}${wasPlayed ? '\u00a0(joué)' : ''}`,
    chances: ({ chances }) => `Chances\u00a0: ${chances.join(' · ')}`,
    why: ({ pick }) => `**Pourquoi ${picked(pick)} fait perdre\u00a0:**`,
    whyDeal: '**Pourquoi distribuer fait perdre\u00a0:**',
    theReserve: 'la réserve',
    later: ({ picks }) => `tout coince. Après ${list(picks)}\u00a0:`,
    links: ({ step, of }) => `${step} sur ${of}`,
    revealed: 'Les cartes teintées sont face cachée.',
    noneFirst: 'Aucune ne peut donc partir en premier.',
  },

  parted: {
    at: ({ name, turn }) => `**${name} et toi avez divergé au coup ${turn}.**`,
    never: ({ name }) => `**${name} et toi avez joué exactement les mêmes coups.**`,
    own: ({ move }) => `Tu as choisi ${moveName(move)}.`,
    theirs: ({ name, move }) => `${name} a choisi ${moveName(move)}.`,
    ownEnd: 'Tu as abandonné ici.',
    theirEnd: ({ name }) => `${name} a abandonné ici.`,
  },

  turnOfTry: ({ turn, attempt }) => `${turn} (essai ${attempt})`,
  chart: {
    summary: ({ count, joined, of }) => `${moves(count)} en tout, pour finir à ${joinedOf(joined, of)}.`,
    mistakes: (turns) => `Erreurs\u00a0: ${turnList(turns)}.`,
    badLuck: (turns) => `Malchance\u00a0: ${turnList(turns)}.`,
    goodLuck: (turns) => `Chance\u00a0: ${turnList(turns)}.`,
    rewinds: (turns) => `Retours\u00a0: ${turnList(turns)}.`,
  },

  findings: {
    flawless: '🏆 **Victoire sans erreur.**',
    risky: '🏆 **Victoire, avec un peu de chance.**',
    recovered: '🏆 **Victoire après un faux pas annulé.**',
    winnable: '🏳️ **Abandon, mais c’était gagnable.**',
    hopeless: '**Cette donne était ingagnable.**',
    undecided: 'Le solveur n’a pas su dire si cette partie a été perdue, ni où.',
  },
  lost: {
    mistake: '❌ **Défaite sur une erreur.**',
    'close-call': '💔 **Défaite, mais de peu.**',
    'bad-luck': '💔 **Défaite par malchance.**',
  },
  lostBy: ({ turn, move }) => `Coup ${turn}, fatal\u00a0: ${moveName(move)}.`,
  mattered: ({ turn, move }) => `Coup ${turn}, décisif\u00a0: ${moveName(move)}.`,
  wouldLose: ({ move }) => `${capital(moveName(move))} aurait fait perdre.`,
  traps: ({ avoided, met }) => `Pièges évités\u00a0: ${avoided} sur ${met}`,
  hasGaps: 'Certaines variantes annulées peuvent manquer.',

  bestOdds: ({ chance }) => `Ce coup avait les meilleures chances de gagner\u00a0: ${percent(chance)}.`,

  where: {
    moment: ({ step, of, turn }) => `Moment clé ${step} sur ${of}, coup ${turn}`,
    opening: 'Position de départ',
    afterOf: ({ step, of }) => `Après le coup ${step} sur ${of}`,
    afterAtStep: ({ turn, step, of }) => `Après le coup ${turn} (étape ${step} sur ${of})`,
    win: ({ step, of }) => `Variante gagnante, ${step} sur ${of}`,
  },
  rewound: ({ turn }) => `⏪ Retour avant le coup ${turn}.`,
  ratings: {
    mistake: '**Ce coup a coûté la partie\u00a0: une erreur.**',
    'bad-luck': '**Ce coup a coûté la partie\u00a0: pas de chance.**',
    lucky: '**Un coup de chance.**',
    'close-call': '**Ce coup a coûté la partie, de peu.**',
    'already-lost': 'La partie était déjà perdue.',
  },
  winWasThere: ({ move }) => `On pouvait gagner avec ${moveName(move)}.`,
  nextMove: ({ move }) => `Ensuite\u00a0: ${moveName(move)}.`,
  wins: 'Et c’est gagné.',

  practice: 'L’entraînement ne compte pas.',

  pages: {
    more: 'Le reste de l’analyse',
    verdict: 'Verdict',
    parted: 'Où ça diverge',
    game: 'Coup par coup',
    chart: 'Graphique',
    start: 'Début',
    end: 'Fin',
  },

  buttons: {
    showLinks: 'Pourquoi\u00a0?',
    moreLinks: 'La suite',
    win: 'Solution',
    finish: 'Comment finir',
    moments: 'Moments clés',
    practise: 'Essayer',
  },

  share: {
    heading: '🦂 **Scorpion**',
    streak: ({ count }) => `☀️ ${days(count)} d’affilée`,
    play: 'Jouer cette donne',
  },
};
