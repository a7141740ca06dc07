import type { Words } from '../index.ts';
import type { NamedMove } from '../values.ts';
import { moveName } from './cards.ts';
import { capital, days, percent } from './format.ts';

const RESERVE = 'Réserve';
/** The button's bare word takes its article in a sentence. */
const picked = (pick: string): string => (pick === RESERVE ? 'la réserve' : pick);

/** The picture shows where a card goes, and a phone has no room to say it again. */
const brief = (move: NamedMove): string => (move === 'deal' ? 'la réserve' : move.card);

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
    risk: ({ pick, risk, wasPlayed }) => `${pick}\u00a0${percent(risk)}${wasPlayed ? '\u00a0(joué)' : ''}`,
    risks: ({ risks }) => `Risque de perdre\u00a0: ${risks.join(' · ')}`,
    why: ({ pick }) => `**Pourquoi ${picked(pick)} fait perdre\u00a0:**`,
    whyDeal: '**Pourquoi distribuer fait perdre\u00a0:**',
    revealed: 'Les cartes encadrées étaient face cachée.',
  },

  parted: {
    at: ({ name, turn }) => `**${name} et toi avez divergé au coup ${turn}.**`,
    never: ({ name }) => `**${name} et toi avez joué exactement les mêmes coups.**`,
    own: ({ move }) => `Tu as choisi ${moveName(move)}.`,
    theirs: ({ name, move }) => `${name} a choisi ${moveName(move)}.`,
    ownEnd: 'Tu as abandonné ici.',
    theirEnd: ({ name }) => `${name} a abandonné ici.`,
  },

  findings: {
    flawless: '🏆 **Victoire sans erreur.**',
    hinted: '🏆 **Victoire avec des indices.**',
    repeated: '🏆 **Victoire sur une donne déjà vue.**',
    risky: '🏆 **Victoire, avec un peu de chance.**',
    recovered: '🏆 **Victoire après un faux pas annulé.**',
    winnable: '🏳️ **Abandon, mais c’était gagnable.**',
    hopeless: '**Cette donne était ingagnable.**',
    undecided: 'Je n’ai pas pu savoir si cette partie a été perdue, ni où.',
  },
  lost: {
    mistake: '❌ **Défaite sur une erreur.**',
    'close-call': '💔 **Défaite, mais de peu.**',
    'bad-luck': '💔 **Défaite par malchance.**',
  },
  lostBy: ({ turn, move }) => `Perdue au coup ${turn}, avec ${brief(move)}.`,
  mattered: ({ turn, move }) => `Le coup ${turn} était décisif\u00a0: ${brief(move)}.`,
  wouldLose: ({ move }) => `${capital(brief(move))} aurait fait perdre.`,
  traps: ({ avoided, met }) => `Pièges évités\u00a0: ${avoided} sur ${met}`,
  trapAvoided: ({ move }) => `✅ **Le piège de ${brief(move)} a été évité.**`,
  trapPlayed: ({ move }) => `⚠️ **Le piège de ${brief(move)} a pris.**`,
  restOpens: ({ when }) => `La suite à ${when}`,

  risk: ({ risk }) => `Au vu des cartes, le risque de perdre était de ${percent(risk)}.`,
  safer: ({ move, risk }) => `${capital(brief(move))} risquait moins\u00a0: ${percent(risk)}.`,
  safest: 'Aucun coup n’était plus sûr.',

  where: {
    moment: ({ step, of, turn }) => `Moment clé ${step} sur ${of}, coup ${turn}`,
    trap: ({ step, of, turn }) => `Piège ${step} sur ${of}, coup ${turn}`,
    opening: 'Position de départ',
    afterOf: ({ step, of }) => `Après le coup ${step} sur ${of}`,
    afterAtStep: ({ turn, step, of }) => `Après le coup ${turn} (étape ${step} sur ${of})`,
    win: ({ step, of }) => `Solution, coup ${step} sur ${of}`,
  },
  rewound: ({ turn }) => `⏪ Retour avant le coup ${turn}.`,
  ratings: {
    mistake: '**Cette erreur fait perdre.**',
    'bad-luck': '**Ce coup perd, par malchance.**',
    lucky: '**Un coup de chance.**',
    'close-call': '**Ce coup perd, de peu.**',
    'already-lost': 'La partie était déjà perdue.',
  },
  nextMove: ({ move }) => `Ensuite\u00a0: ${moveName(move)}.`,
  wins: 'Et c’est gagné.',

  practice: 'L’entraînement ne compte pas.',

  pages: {
    more: 'Le reste de l’analyse',
    verdict: 'Verdict',
    parted: 'Première différence',
    game: 'Coup par coup',
    start: 'Début',
    end: 'Fin',
  },

  buttons: {
    win: 'Solution',
    finish: 'Comment finir',
    moments: 'Moments clés',
    traps: 'Pièges',
    practise: 'Essayer',
  },

  share: {
    heading: '🦂 **Scorpion**',
    streak: ({ count }) => `☀️ ${days(count)} d’affilée`,
    play: 'Jouer cette donne',
  },
};
