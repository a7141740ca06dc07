import type { Words } from '../index.ts';
import type { NamedResult } from '../values.ts';
import { arePlaying, counted, list, number, points } from './format.ts';

const ADVANTAGES = {
  hint: 'mit Tipps',
  repeat: 'mit bekannter Verteilung',
  erased: 'mit bekannter Verteilung',
  late: 'nach Ablauf',
};

/** Ends in a participle, so it follows „hat“ or „hast“, or stands alone. */
export function deed({ won, stars, time, joined, of, advantage, isLate, rewinds }: NamedResult): string {
  const withRewinds =
    rewinds > 0 ? `mit ${counted(rewinds, { one: 'Rücksprung', other: 'Rücksprüngen' })}` : 'ohne Rücksprung';
  const ending = won
    ? `${stars} in ${time} ${withRewinds} gewonnen`
    : `mit ${joined} von ${of} angelegten Karten aufgegeben`;
  const how = new Set([won && advantage && ADVANTAGES[advantage], isLate && ADVANTAGES.late]);
  return [ending, ...how].filter(Boolean).join(', ');
}

const withScore = (score?: string): string => (score ? ` (${score})` : '');

export const results: Words['results'] = {
  alone: ({ result }) => deed(result).replace(/^./, (first) => first.toUpperCase()),
  yours: ({ result }) => `Du hast ${deed(result)}.`,
  theirs: ({ name, result }) => `**${name}** hat ${deed(result)}.`,
  gaveUpAt: ({ joined, of }) => `aufgegeben bei ${joined} von ${of}`,
  progress: ({ joined, of }) => `${joined} von ${of}`,
  advantages: ADVANTAGES,

  names: ({ names, hasMore }) => list(hasMore ? [...names, 'weitere'] : names),
  lead: {
    running: {
      alone: ({ name, score }) => `🏆 **${name}** führt${withScore(score)}.`,
      shared: ({ names, score }) => `🏆 ${names} teilen sich die Spitze${withScore(score)}.`,
      nobody: 'Noch hat niemand gewonnen.',
    },
    over: {
      alone: ({ name, score }) => `🏆 **${name}** hat Platz 1 geholt${withScore(score)}.`,
      shared: ({ names, score }) => `🏆 ${names} teilen sich Platz 1${withScore(score)}.`,
      nobody: 'Niemand hat gewonnen.',
    },
  },
  climbed: ({ count }) => `${number(count)} hinauf`,
  fell: ({ count }) => `${number(count)} hinunter`,
  guest: 'Gast',
  gaveUp: 'aufgegeben',
  playing: 'spielt noch',
  points: ({ count }) => points(count),
  alias: ({ letter }) => `Person ${letter}`,
  aliasOf: ({ alias, name }) => `${alias} ist ${name}`,
  nobodyFinished: 'Noch ist niemand fertig.',
  moreFinished: ({ count }) =>
    counted(count, { one: 'weitere Person ist fertig', other: 'weitere sind fertig' }),
  stillPlaying: ({ count }) => arePlaying(count),
  morePlaying: ({ count }) =>
    counted(count, { one: 'weitere Person spielt noch', other: 'weitere spielen noch' }),
  andSoManyMore: ({ count }) => `und ${number(count)} weitere`,
  stepThrough: 'Eine Partie Zug um Zug ansehen',

  duel: {
    title: 'Duell',
    versus: 'VS',
    unknown: 'Jemand',
    notStarted: 'noch nicht begonnen',
    noResult: 'kein Ergebnis',
    headToHead: 'Direkter Vergleich',
    score: ({ one, other, wins, losses }) => `Direkter Vergleich: ${one} ${wins}–${losses} ${other}`,
    ties: ({ count }) => counted(count, { other: 'Unentschieden' }),
  },
};
