// What an ended board says that its game earned.
import { DMS, type Entry, type Game } from '../../store/records.ts';
import type { PlayerContext } from '../core/context.ts';
import { isRanked, isRankedWin } from '../core/counting.ts';
import { boundsOf } from '../core/periods.ts';
import { scoreTableOf } from '../scores/leaderboard.ts';
import { challengesShown, rivalOf } from '../scores/rivals.ts';
import { type Earned, earnedBy } from '../scores/scoring.ts';
import { challengeStandings, dailyStandings, type Progress, type Standings } from '../scores/standings.ts';
import { winStreaks } from '../scores/stats.ts';
import { type Stakes, stakesOf } from './stakes.ts';

/** Where a result stands now among two or more, on the board that it matters most to. */
export interface Placing {
  readonly board: 'daily' | 'challenge' | 'week' | 'wins';
  readonly rank: number;
  readonly of: number;
}

/** The result, or the game under way, that an entry in a challenge is measured against. */
export type Rival =
  | { readonly kind: 'ahead' | 'behind' | 'tied'; readonly own: Entry; readonly theirs: Entry }
  | ({ readonly kind: 'playing' } & Progress);

export interface Outcome {
  readonly stakes: Stakes;
  readonly earned: Earned;
  readonly isFirstWin: boolean;
  /** Where it began and scores, if not in this place. A DM has no leaderboards. */
  readonly away?: 'server' | 'dm';
  /** An admin has taken the player off the standings, or voided their win on this deal. */
  readonly excluded?: 'removed' | 'voided';
  /** The streaks as a ranked win left them, or zero. */
  readonly winStreak: number;
  readonly dailyStreak: number;
  readonly placing?: Placing;
  /** `ahead`: the player did better than their rival. */
  readonly rival?: Rival;
}

function placingIn(board: Placing['board'], standings: Standings, game: Game): Placing | undefined {
  const { own, finished } = standings.summary(game.player);
  return own && { board, rank: own.rank, of: finished };
}

function placingHere(context: PlayerContext, game: Game, earned: Earned): Placing | undefined {
  const { player, place } = context;
  if (place === DMS) return undefined;
  const daily = game.day !== null && placingIn('daily', dailyStandings(context, place, game.day), game);
  if (daily) return daily;
  if (game.place !== place || earned.ranked + earned.wins === 0) return undefined;

  const [board, by, period] = isRanked(game)
    ? (['week', 'points', 'week'] as const)
    : (['wins', 'wins', 'all'] as const);
  const table = scoreTableOf(context, place, by, boundsOf(context, place, period));
  const own = table.of(player);
  return own && { board, rank: own.rank, of: table.players };
}

function rivalIn(standings: Standings, player: string, rival?: string): Rival | undefined {
  const own = standings.resultOf(player);
  if (!own || !rival) return undefined;
  const theirs = standings.resultOf(rival);
  if (!theirs) {
    const progress = standings.progressOf(rival);
    return progress && { kind: 'playing', ...progress };
  }
  const lead = theirs.sortKey - own.sortKey;
  return { kind: lead === 0 ? 'tied' : lead > 0 ? 'ahead' : 'behind', own, theirs };
}

export function outcomeOf(context: PlayerContext, game: Game): Outcome {
  const { store, player, place } = context;
  const endedAt = game.endedAt ?? 0;
  const earned = earnedBy(context, game);
  const streaks = isRankedWin(game) ? winStreaks(context, player, game.place, endedAt + 1) : undefined;
  const [challenge] = challengesShown(context, game);
  const standings = challenge && challengeStandings(context, challenge);
  const placing = standings ? placingIn('challenge', standings, game) : placingHere(context, game, earned);
  // A challenge's own server rules on its standings, wherever it is played.
  const judge = challenge?.place ?? place;
  const voided = store.servers.isVoided(judge, player, game.deal) ? 'voided' : undefined;
  return {
    stakes: stakesOf(context, game),
    earned,
    isFirstWin:
      game.status === 'won' && game.origin !== 'practice' && !store.results.hasWonBefore(player, endedAt),
    away: game.place === place ? undefined : game.place === DMS ? 'dm' : 'server',
    excluded: store.servers.isRemoved(judge, player) ? 'removed' : voided,
    winStreak: streaks?.server ?? streaks?.overall ?? 0,
    dailyStreak: (game.day !== null && store.dailies.streak(player, game.day)) || 0,
    placing: placing && placing.of > 1 ? placing : undefined,
    rival: standings && rivalIn(standings, player, rivalOf(context, challenge, player)),
  };
}
