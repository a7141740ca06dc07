// Works out what a game earned and cost, for its ended board.

import { DMS, type Game } from '../../store/records.ts';
import type { PlayerContext } from '../core/context.ts';
import { isRanked, isRankedWin } from '../core/counting.ts';
import { boundsOf } from '../core/periods.ts';
import { scoreTableOf } from '../scores/leaderboard.ts';
import { type Earned, earnedBy } from '../scores/scoring.ts';
import { exclusionFrom } from '../scores/standings.ts';
import { winStreaks } from '../scores/win-streaks.ts';
import { type ContestOutcome, gather, missedItsClose, type Placing } from './contests.ts';
import { type Stakes, scoringPlace, stakesOf } from './stakes.ts';
import { type DayGame, nextToday } from './today.ts';

export interface Outcome extends ContestOutcome {
  readonly stakes: Stakes;
  readonly earned: Earned;
  readonly isFirstWin: boolean;
  /**
   * If the game scores in another place than this one, this says what kind of place. A DM has no
   * leaderboards.
   */
  readonly away?: 'server' | 'dm';
  /** After a ranked win, the length of the win streak with that win. Otherwise it is zero. */
  readonly winStreak: number;
  /** After a win, this is the next of the day's games, if one is left. */
  readonly next?: DayGame;
}

function leaderboardRank(context: PlayerContext, game: Game, earned: Earned): Placing | undefined {
  const { player, place } = context;
  const isOnLeaderboard = scoringPlace(context, game) === place && earned.ranked + earned.wins > 0;
  if (!isOnLeaderboard || missedItsClose(context, game)) return undefined;
  const [board, by, period] = isRanked(game)
    ? (['week', 'points', 'week'] as const)
    : (['wins', 'wins', 'all'] as const);
  const table = scoreTableOf(context, place, by, boundsOf(context, place, period));
  const own = table.of(player);
  return own && { board, rank: own.rank, of: table.players };
}

/** Says which of the day's games this is: the daily or a difficulty. A chosen or shuffled deal is none of them. */
function dayGameOf({ origin, difficulty }: Game): DayGame | undefined {
  if (origin === 'daily') return origin;
  return origin === 'dealt' && difficulty ? difficulty : undefined;
}

export function outcomeOf(context: PlayerContext, game: Game): Outcome {
  const { store, player, place } = context;
  const endedAt = game.endedAt ?? 0;
  const scoredIn = scoringPlace(context, game);
  const earned = earnedBy(context, scoredIn, game);
  const streaks = isRankedWin(game) ? winStreaks(context, player, scoredIn, endedAt + 1) : undefined;
  const contested = gather(context, (contest) => contest.outcome(context, game));
  const placing = 'placing' in contested ? contested.placing : leaderboardRank(context, game, earned);
  return {
    stakes: stakesOf(context, game),
    earned,
    isFirstWin:
      game.status === 'won' && game.origin !== 'practice' && !store.results.hasWonBefore(player, endedAt),
    away: scoredIn === place ? undefined : scoredIn === DMS ? 'dm' : 'server',
    excluded: exclusionFrom(context, place, game.deal),
    winStreak: streaks?.server ?? streaks?.overall ?? 0,
    next: game.status === 'won' ? nextToday(context, dayGameOf(game)) : undefined,
    dailyStreak: 0,
    ...contested,
    // A public board does not show an admin's ruling. The player is told of it in private.
    ...(!game.private && { excluded: undefined }),
    // A rank is shown only if there is someone else to be ranked against.
    placing: placing && placing.of > 1 ? placing : undefined,
  };
}
