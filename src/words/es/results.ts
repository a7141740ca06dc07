import type { Words } from '../index.ts';
import type { NamedResult } from '../values.ts';
import { capitalised, counted, list, number, plural, points, rewinds } from './format.ts';

const ADVANTAGES = {
  hint: 'con pistas',
  repeat: 'en un reparto ya visto',
  erased: 'en un reparto ya visto',
  late: 'fuera de plazo',
};

const ENDINGS = {
  theirs: { won: 'ganó', gaveUp: 'abandonó' },
  yours: { won: 'ganaste', gaveUp: 'abandonaste' },
  alone: { won: 'victoria', gaveUp: 'abandono' },
};

export function deed(result: NamedResult, voice: keyof typeof ENDINGS = 'theirs'): string {
  const { won, stars, time, joined, of, advantage, isLate } = result;
  const ending = won
    ? `${ENDINGS[voice].won} ${stars} en ${time} ${result.rewinds > 0 ? `con ${rewinds(result.rewinds)}` : 'sin retrocesos'}`
    : `${ENDINGS[voice].gaveUp} con ${joined} de ${of} cartas enlazadas`;
  const how = new Set([won && advantage && ADVANTAGES[advantage], isLate && ADVANTAGES.late]);
  return [ending, ...how].filter(Boolean).join(', ');
}

const withScore = (score?: string): string => (score ? `, con ${score}` : '');

export const results: Words['results'] = {
  alone: ({ result }) => capitalised(deed(result, 'alone')),
  yours: ({ result }) => `${capitalised(deed(result, 'yours'))}.`,
  theirs: ({ name, result }) => `**${name}** ${deed(result)}.`,
  gaveUpAt: ({ joined, of }) => `abandono con ${joined} de ${of}`,
  progress: ({ joined, of }) => `${joined} de ${of}`,
  advantages: ADVANTAGES,

  names: ({ names, hasMore }) => list(hasMore ? [...names, 'más'] : names),
  lead: {
    running: {
      alone: ({ name, score }) => `🏆 **${name}** va en cabeza${withScore(score)}.`,
      shared: ({ names, score }) => `🏆 ${names} comparten el liderato${withScore(score)}.`,
      nobody: 'Aún no ganó nadie.',
    },
    over: {
      alone: ({ name, score }) => `🏆 **${name}** quedó en cabeza${withScore(score)}.`,
      shared: ({ names, score }) => `🏆 ${names} compartieron el primer puesto${withScore(score)}.`,
      nobody: 'Nadie ganó.',
    },
  },
  climbed: ({ count }) => `sube ${number(count)}`,
  fell: ({ count }) => `baja ${number(count)}`,
  guest: 'de visita',
  gaveUp: 'abandonó',
  playing: 'jugando',
  points: ({ count }) => points(count),
  alias: ({ letter }) => `Persona ${letter}`,
  aliasOf: ({ alias, name }) => `${alias} es ${name}`,
  nobodyFinished: 'Nadie ha terminado aún.',
  moreFinished: ({ count }) =>
    `${number(count)} más ${plural(count, { one: 'terminó', other: 'terminaron' })}`,
  stillPlaying: ({ count }) => `${number(count)} aún jugando`,
  morePlaying: ({ count }) => `${number(count)} más jugando`,
  andSoManyMore: ({ count }) => `y ${number(count)} más`,
  stepThrough: 'Ver una partida paso a paso',

  duel: {
    title: 'Duelo',
    versus: 'VS',
    unknown: 'Alguien',
    notStarted: 'sin empezar',
    noResult: 'sin resultado',
    headToHead: 'Cara a cara',
    score: ({ one, other, wins, losses }) => `Cara a cara: ${one} ${wins}–${losses} ${other}`,
    ties: ({ count }) => counted(count, { one: 'empate', other: 'empates' }),
  },
};
