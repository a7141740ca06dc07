import type { Words } from '../index.ts';
import type { NamedResult } from '../values.ts';
import { capitalised, number, plural, points, rewinds } from './format.ts';

const ADVANTAGES = {
  hint: 'com dicas',
  repeat: 'em jogo já visto',
  erased: 'em jogo já visto',
  late: 'fora do prazo',
};

export function deed({ won, time, joined, of, advantage, isLate, ...result }: NamedResult): string {
  const ending = won
    ? `venceu em ${time} ${result.rewinds > 0 ? `com ${rewinds(result.rewinds)}` : 'sem recuos'}`
    : `desistiu com ${joined} de ${of} cartas encaixadas`;
  const how = new Set([won && advantage && ADVANTAGES[advantage], isLate && ADVANTAGES.late]);
  return [ending, ...how].filter(Boolean).join(', ');
}

export const results: Words['results'] = {
  alone: ({ result }) => capitalised(deed(result)),
  yours: ({ result }) => `Você ${deed(result)}.`,
  theirs: ({ name, result }) => `**${name}** ${deed(result)}.`,
  gaveUpAt: ({ joined, of }) => `desistiu com ${joined} de ${of}`,
  progress: ({ joined, of }) => `${joined} de ${of}`,
  noRewinds: '✨ sem recuos',
  advantages: ADVANTAGES,

  points: ({ count }) => points(count),
  nobodyFinished: 'Ninguém terminou ainda.',
  moreFinished: ({ count }) =>
    `mais ${number(count)} ${plural(count, { one: 'terminou', other: 'terminaram' })}`,
  stillPlaying: ({ count }) => `${number(count)} ainda jogando`,
  morePlaying: ({ count }) => `mais ${number(count)} jogando`,
  andSoManyMore: ({ count }) => `e mais ${number(count)}`,
  andMore: 'e mais',
  stepThrough: 'Ver a partida de alguém passo a passo',
};
