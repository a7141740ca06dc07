import type { Words } from '../index.ts';
import type { NamedResult } from '../values.ts';
import { capital, counted, joinedOf, list, number, points, rewinds } from './format.ts';

const ADVANTAGES = {
  hint: 'avec indice',
  repeat: 'sur une donne déjà vue',
  erased: 'sur une donne déjà vue',
  late: 'hors délai',
};

/** Starts with a past participle, to follow "a" or "as". */
export function deed({ won, stars, time, joined, of, advantage, isLate, ...result }: NamedResult): string {
  const ending = won
    ? `gagné ${stars} en ${time} ${result.rewinds > 0 ? `avec ${rewinds(result.rewinds)}` : 'sans retour'}`
    : `abandonné avec ${joinedOf(joined, of)}`;
  const how = new Set([won && advantage && ADVANTAGES[advantage], isLate && ADVANTAGES.late]);
  return [ending, ...how].filter(Boolean).join(', ');
}

const withScore = (score?: string): string => (score ? `, avec ${score}` : '');

export const results: Words['results'] = {
  alone: ({ result }) => capital(deed(result)),
  yours: ({ result }) => `Tu as ${deed(result)}.`,
  theirs: ({ name, result }) => `**${name}** a ${deed(result)}.`,
  gaveUpAt: ({ joined, of }) => `abandon à ${joined} sur ${of}`,
  progress: ({ joined, of }) => `${joined} sur ${of}`,
  advantages: ADVANTAGES,

  names: ({ names, hasMore }) => list(hasMore ? [...names, 'd’autres'] : names),
  lead: {
    running: {
      alone: ({ name, score }) => `🏆 **${name}** est en tête${withScore(score)}.`,
      shared: ({ names, score }) => `🏆 ${names} partagent la tête${withScore(score)}.`,
      nobody: 'Aucune victoire pour le moment.',
    },
    over: {
      alone: ({ name, score }) => `🏆 **${name}** a fini en tête${withScore(score)}.`,
      shared: ({ names, score }) => `🏆 ${names} ont partagé la 1re place${withScore(score)}.`,
      nobody: 'Personne n’a gagné.',
    },
  },
  climbed: ({ count }) => `monte de ${number(count)}`,
  fell: ({ count }) => `descend de ${number(count)}`,
  guest: 'en visite',
  gaveUp: 'abandon',
  playing: 'en cours',
  points: ({ count }) => points(count),
  alias: ({ letter }) => `Joueur ${letter}`,
  aliasOf: ({ alias, name }) => `${alias}, c’est ${name}`,
  nobodyFinished: 'Personne n’a encore terminé.',
  moreFinished: ({ count }) => counted(count, { one: 'autre a terminé', other: 'autres ont terminé' }),
  stillPlaying: ({ count }) => `${number(count)} encore en jeu`,
  morePlaying: ({ count }) => `${counted(count, { one: 'autre', other: 'autres' })} en jeu`,
  andSoManyMore: ({ count }) => `et ${counted(count, { one: 'autre', other: 'autres' })}`,
  stepThrough: 'Revoir une partie coup par coup',

  duel: {
    title: 'Duel',
    versus: 'VS',
    unknown: 'Quelqu’un',
    notStarted: 'pas encore commencé',
    noResult: 'aucun résultat',
    headToHead: 'Face-à-face',
    score: ({ one, other, wins, losses }) => `Face-à-face\u00a0: ${one} ${wins}–${losses} ${other}`,
    ties: ({ count }) => counted(count, { one: 'égalité', other: 'égalités' }),
  },
};
