import { DMS, type Game } from '../../store/records.ts';
import type { PlayerContext } from '../core/context.ts';
import { isRanked, isRankedWin } from '../core/counting.ts';
import { boundsOf } from '../core/periods.ts';
import { scoreTableOf } from '../scores/leaderboard.ts';
import { type Earned, earnedBy } from '../scores/scoring.ts';
import { challengeStandings, dailyStandings, type Standings } from '../scores/standings.ts';
import { winStreaks } from '../scores/stats.ts';
import { type Stakes, stakesOf } from './stakes.ts';

/** Where a result stands now, on the board that it matters most to. */
export interface Placing {
  readonly board: 'daily' | 'challenge' | 'week' | 'wins';
  readonly rank: number;
  readonly of: number;
}

/** What an ended game cost and earned. */
export interface Outcome {
  readonly stakes: Stakes;
  readonly earned: Earned;
  /** Where it began and scores, if not in this place. A DM has no leaderboards. */
  readonly away?: 'server' | 'dm';
  /** An admin has taken the player off this server's boards. */
  readonly removed: boolean;
  /** The streaks as a ranked win left them, or zero. */
  readonly winStreak: number;
  readonly dailyStreak: number;
  readonly placing?: Placing;
}

function placingOf(context: PlayerContext, game: Game, earned: Earned): Placing | undefined {
  const { store, player, place } = context;
  const within = (board: Placing['board'], { finished }: Standings): Placing | undefined => {
    const own = finished.find((entry) => entry.game === game.id);
    return own && { board, rank: own.rank, of: finished.length };
  };
  const challenge = game.entered && store.challenges.ofGame(game.id).find((each) => each.place === place);
  if (challenge) return within('challenge', challengeStandings(context, challenge));
  if (place === DMS) return undefined;
  const daily = game.day !== null && within('daily', dailyStandings(context, place, game.day));
  if (daily) return daily;
  if (game.place !== place || earned.ranked + earned.wins === 0) return undefined;

  const [board, by, period] = isRanked(game)
    ? (['week', 'points', 'week'] as const)
    : (['wins', 'wins', 'all'] as const);
  const table = scoreTableOf(context, place, by, boundsOf(context, place, period));
  const own = table.of(player);
  return own && { board, rank: own.rank, of: table.players };
}

export function outcomeOf(context: PlayerContext, game: Game): Outcome {
  const { store, player, place } = context;
  const earned = earnedBy(context, game);
  const streaks = isRankedWin(game)
    ? winStreaks(context, player, game.place, (game.endedAt ?? 0) + 1)
    : undefined;
  return {
    stakes: stakesOf(context, game),
    earned,
    away: game.place === place ? undefined : game.place === DMS ? 'dm' : 'server',
    removed: store.servers.isRemoved(place, player),
    winStreak: streaks?.server ?? streaks?.overall ?? 0,
    dailyStreak: (game.day !== null && store.dailies.streak(player, game.day)) || 0,
    placing: placingOf(context, game, earned),
  };
}
