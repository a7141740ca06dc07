import type { Words } from '../index.ts';
import type { NamedResult } from '../values.ts';
import { capitalised, counted, list, number, plural, points, rewinds } from './format.ts';

const ADVANTAGES = {
  hint: 'com dicas',
  repeat: 'em jogo já visto',
  erased: 'em jogo já visto',
  late: 'fora do prazo',
};

export function deed({ won, stars, time, joined, of, advantage, isLate, ...result }: NamedResult): string {
  const ending = won
    ? `venceu ${stars} em ${time} ${result.rewinds > 0 ? `com ${rewinds(result.rewinds)}` : 'sem recuos'}`
    : `desistiu com ${joined} de ${of} cartas encaixadas`;
  const how = new Set([won && advantage && ADVANTAGES[advantage], isLate && ADVANTAGES.late]);
  return [ending, ...how].filter(Boolean).join(', ');
}

const withScore = (score?: string): string => (score ? `, com ${score}` : '');

export const results: Words['results'] = {
  alone: ({ result }) => capitalised(deed(result)),
  yours: ({ result }) => `Você ${deed(result)}.`,
  theirs: ({ name, result }) => `**${name}** ${deed(result)}.`,
  gaveUpAt: ({ joined, of }) => `desistiu com ${joined} de ${of}`,
  progress: ({ joined, of }) => `${joined} de ${of}`,
  advantages: ADVANTAGES,

  names: ({ names, hasMore }) => list(hasMore ? [...names, 'outras pessoas'] : names),
  lead: {
    running: {
      alone: ({ name, score }) => `🏆 **${name}** lidera${withScore(score)}.`,
      shared: ({ names, score }) => `🏆 ${names} dividem a liderança${withScore(score)}.`,
      nobody: 'Ninguém venceu ainda.',
    },
    over: {
      alone: ({ name, score }) => `🏆 **${name}** ficou em 1º${withScore(score)}.`,
      shared: ({ names, score }) => `🏆 ${names} dividiram o 1º lugar${withScore(score)}.`,
      nobody: 'Ninguém venceu.',
    },
  },
  climbed: ({ count }) => `subiu ${number(count)}`,
  fell: ({ count }) => `caiu ${number(count)}`,
  guest: 'visitante',
  gaveUp: 'desistiu',
  playing: 'jogando',
  points: ({ count }) => points(count),
  alias: ({ letter }) => `Pessoa ${letter}`,
  aliasOf: ({ alias, name }) => `${alias} é ${name}`,
  nobodyFinished: 'Ninguém terminou ainda.',
  moreFinished: ({ count }) =>
    `mais ${number(count)} ${plural(count, { one: 'terminou', other: 'terminaram' })}`,
  stillPlaying: ({ count }) => `${number(count)} ainda jogando`,
  morePlaying: ({ count }) => `mais ${number(count)} jogando`,
  andSoManyMore: ({ count }) => `e mais ${number(count)}`,
  stepThrough: 'Ver a partida de alguém passo a passo',

  duel: {
    title: 'Duelo',
    versus: 'VS',
    unknown: 'Alguém',
    notStarted: 'ainda não começou',
    noResult: 'sem resultado',
    headToHead: 'Confronto direto',
    score: ({ one, other, wins, losses }) => `Confronto direto: ${one} ${wins}–${losses} ${other}`,
    ties: ({ count }) => counted(count, { one: 'empate', other: 'empates' }),
  },
};
