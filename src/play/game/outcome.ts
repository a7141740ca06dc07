// What an ended board says that its game earned.
import type { Difficulty } from '../../engine/grade.ts';
import { DIFFICULTIES } from '../../engine/grade.ts';

import { DMS, type Game } from '../../store/records.ts';
import type { PlayerContext } from '../core/context.ts';
import { isRanked, isRankedWin } from '../core/counting.ts';
import { boundsOf } from '../core/periods.ts';
import { scoreTableOf } from '../scores/leaderboard.ts';
import { type Earned, earnedBy } from '../scores/scoring.ts';
import { exclusionFrom } from '../scores/standings.ts';
import { winStreaks } from '../scores/stats.ts';
import { type ContestOutcome, gather, type Placing } from './contests.ts';
import { type Stakes, stakesOf } from './stakes.ts';

export interface Outcome extends ContestOutcome {
  readonly stakes: Stakes;
  readonly earned: Earned;
  readonly isFirstWin: boolean;
  /** Where the game began and scores, if not in this place. A DM has no leaderboards. */
  readonly away?: 'server' | 'dm';
  /** The win streak as a ranked win left it, or zero. */
  readonly winStreak: number;
  /** The player seems ready for this difficulty. */
  readonly harder?: Difficulty;
}

function leaderboardPlacing(context: PlayerContext, game: Game, earned: Earned): Placing | undefined {
  const { player, place } = context;
  if (game.place !== place || earned.ranked + earned.wins === 0) return undefined;
  const [board, by, period] = isRanked(game)
    ? (['week', 'points', 'week'] as const)
    : (['wins', 'wins', 'all'] as const);
  const table = scoreTableOf(context, place, by, boundsOf(context, place, period));
  const own = table.of(player);
  return own && { board, rank: own.rank, of: table.players };
}

/** Two wins in a row at one difficulty, with no help and no rewind, earn the offer of the next. */
function harderAfter({ store, player }: PlayerContext, game: Game): Difficulty | undefined {
  const wasEasy = ({ status, advantage, rewinds, origin, difficulty }: Game): boolean =>
    status === 'won' &&
    !advantage &&
    rewinds === 0 &&
    origin !== 'practice' &&
    difficulty === game.difficulty;
  if (!game.difficulty || !wasEasy(game)) return undefined;
  const [last, earlier] = store.results.latest(player, 0, 0, 2);
  return last?.id === game.id && earlier && wasEasy(earlier)
    ? DIFFICULTIES[DIFFICULTIES.indexOf(game.difficulty) + 1]
    : undefined;
}

export function outcomeOf(context: PlayerContext, game: Game): Outcome {
  const { store, player, place } = context;
  const endedAt = game.endedAt ?? 0;
  const earned = earnedBy(context, game);
  const streaks = isRankedWin(game) ? winStreaks(context, player, game.place, endedAt + 1) : undefined;
  const contested = gather(context, (contest) => contest.outcome(context, game));
  const placing = 'placing' in contested ? contested.placing : leaderboardPlacing(context, game, earned);
  return {
    stakes: stakesOf(context, game),
    earned,
    isFirstWin:
      game.status === 'won' && game.origin !== 'practice' && !store.results.hasWonBefore(player, endedAt),
    away: game.place === place ? undefined : game.place === DMS ? 'dm' : 'server',
    excluded: exclusionFrom(context, place, game.deal),
    winStreak: streaks?.server ?? streaks?.overall ?? 0,
    harder: harderAfter(context, game),
    dailyStreak: 0,
    ...contested,
    // A place among fewer than two is no news.
    placing: placing && placing.of > 1 ? placing : undefined,
  };
}
