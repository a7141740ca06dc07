// What a player hears in private of a challenge whose post they cannot see.

import type { News } from '../../store/announcements.ts';
import type { Entry } from '../../store/records.ts';
import type { PlayerContext } from '../core/context.ts';
import { type ChallengeView, challengeViewOf } from './challenge-view.ts';
import { CLOSE, REMATCH } from './endings.ts';
import { findChallenge } from './entries.ts';
import { challengeStandings } from './rivals.ts';

export type ChallengeNews = { readonly challenge: ChallengeView } & (
  | { readonly kind: 'rematch' | 'close' }
  /** The finishers are sorted, the best first. */
  | { readonly kind: 'finishes'; readonly finishers: readonly Entry[] }
);

/**
 * Sums up a player's news of one challenge. It gives nothing if there is no longer anything to tell, as when
 * a finisher has erased their data.
 */
export function readChallengeNews(context: PlayerContext, news: readonly News[]): ChallengeNews | undefined {
  const { store, player } = context;
  const found = findChallenge(context, news[0]?.subject ?? '');
  const events = news.map(({ event }) => event);
  const standings = challengeStandings(context, found);
  const finishers = events
    .flatMap((game) => standings.resultOf(store.games.get(game)?.player ?? '') ?? [])
    .sort((a, b) => a.sortKey - b.sortKey);
  // The Rematch button needs one rival, so news of several finishers has none.
  const onlyFinisher = finishers.length === 1 ? finishers[0]?.player : undefined;
  const rival = player === found.challenger ? onlyFinisher : player;
  const challenge = challengeViewOf(context, found, { viewer: player, rival });
  if (events.includes(CLOSE)) return { kind: 'close', challenge };
  if (finishers.length > 0) return { kind: 'finishes', challenge, finishers };
  const isOffered = events.includes(REMATCH) && found.rematchOf && found.challenger && challenge.canAccept;
  return isOffered ? { kind: 'rematch', challenge } : undefined;
}
