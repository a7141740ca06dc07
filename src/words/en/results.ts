// How a game ended, and lists of results.

import type { Count, Name, NamedResult } from '../values.ts';
import { counted, list, number, points, rewinds } from './format.ts';

const ADVANTAGES = {
  hint: 'with hints',
  repeat: 'on a deal seen before',
  erased: 'on a deal seen before',
  late: 'after it closed',
};

/** What a player did, to follow their name or "You". */
export function deed({ won, stars, time, joined, of, advantage, isLate, ...result }: NamedResult): string {
  const ending = won
    ? `won ${stars} in ${time} with ${result.rewinds > 0 ? rewinds(result.rewinds) : 'no rewinds'}`
    : `gave up with ${joined} of ${of} cards joined`;
  const how = new Set([won && advantage && ADVANTAGES[advantage], isLate && ADVANTAGES.late]);
  return [ending, ...how].filter(Boolean).join(', ');
}

type Leader = Name & { readonly score?: string };
type Leaders = { readonly names: string; readonly score?: string };

const withScore = (score?: string): string => (score ? `, with ${score}` : '');

export const results = {
  /** On its own, under an option of a menu. */
  alone: ({ result }: { result: NamedResult }) => deed(result).replace(/^./, (first) => first.toUpperCase()),
  yours: ({ result }: { result: NamedResult }) => `You ${deed(result)}.`,
  theirs: ({ name, result }: Name & { result: NamedResult }) => `**${name}** ${deed(result)}.`,
  /** These are notes in a line of standings. */
  gaveUpAt: ({ joined, of }: { joined: number; of: number }) => `gave up at ${joined} of ${of}`,
  progress: ({ joined, of }: { joined: number; of: number }) => `${joined} of ${of}`,
  advantages: ADVANTAGES,

  /** These share a place. */
  names: ({ names, hasMore }: { names: readonly string[]; hasMore: boolean }) =>
    list(hasMore ? [...names, 'others'] : names),
  lead: {
    running: {
      alone: ({ name, score }: Leader) => `🏆 **${name}** leads${withScore(score)}.`,
      shared: ({ names, score }: Leaders) => `🏆 ${names} share the lead${withScore(score)}.`,
      nobody: 'Nobody has won yet.',
    },
    over: {
      alone: ({ name, score }: Leader) => `🏆 **${name}** came first${withScore(score)}.`,
      shared: ({ names, score }: Leaders) => `🏆 ${names} shared first place${withScore(score)}.`,
      nobody: 'Nobody won.',
    },
  },
  /** These five are notes in a row of a picture, or of its alt text. */
  climbed: ({ count }: Count) => `up ${number(count)}`,
  fell: ({ count }: Count) => `down ${number(count)}`,
  guest: 'guest',
  gaveUp: 'gave up',
  playing: 'playing',
  points: ({ count }: Count) => points(count),
  /** A picture says this for a name that it cannot draw, and the message's text then says who that is. */
  alias: ({ letter }: { letter: string }) => `Player ${letter}`,
  aliasOf: ({ alias, name }: Name & { alias: string }) => `${alias} is ${name}`,
  nobodyFinished: 'Nobody has finished yet.',
  moreFinished: ({ count }: Count) => `${number(count)} more finished`,
  stillPlaying: ({ count }: Count) => `${number(count)} still playing`,
  morePlaying: ({ count }: Count) => `${number(count)} more playing`,
  andSoManyMore: ({ count }: Count) => `and ${number(count)} more`,
  stepThrough: 'Step through a player’s game',

  /** These are on a duel's card. */
  duel: {
    title: 'Duel',
    /** It has room for two or three letters. */
    versus: 'VS',
    /** This is a rival who is not known yet, or who has erased their data. */
    unknown: 'Someone',
    notStarted: 'not started yet',
    noResult: 'no result',
    headToHead: 'Head to head',
    score: (score: { one: string; other: string; wins: number; losses: number }) =>
      `Head to head: ${score.one} ${score.wins}–${score.losses} ${score.other}`,
    ties: ({ count }: Count) => counted(count, { one: 'tie', other: 'ties' }),
  },
};
