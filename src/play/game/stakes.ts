// What an ending costs. The question before it and the board after it are both made from this.

import type { Game } from '../../store/records.ts';
import type { PlayerContext } from '../core/context.ts';
import { endsWinStreak, isCounted, isRankable, isRanked, isSettled } from '../core/counting.ts';
import { type WinStreaks, winStreaks } from '../scores/stats.ts';
import { type ContestStakes, gather } from './contests.ts';
import { gradeOf } from './secrets.ts';

export interface Stakes extends ContestStakes {
  /** Whether stats record a loss. `if-winnable` does not give away whether a raw shuffle can be won. */
  readonly loss: 'yes' | 'no' | 'if-winnable';
  /** The game is ranked now, and would be no longer. */
  readonly ranking: boolean;
  /** The win streaks that it ends. `away`: the game began in another place than this. */
  readonly winStreaks?: WinStreaks & { readonly away: boolean };
}

function lossOf(game: Game, ended: Game): Stakes['loss'] {
  if (ended.status === 'won') return 'no';
  if (!gradeOf(game).verdict) return isCounted({ ...ended, verdict: 'winnable' }) ? 'if-winnable' : 'no';
  return isCounted(ended) ? 'yes' : 'no';
}

/** For a game that has ended, or for an open one as it would with that change. */
export function stakesOf(context: PlayerContext, game: Game, change: Partial<Game> = {}): Stakes {
  const { player } = context;
  const ended = { ...game, ...change };
  const streaks =
    !isSettled(game) &&
    endsWinStreak(ended) &&
    winStreaks(context, player, game.place, game.endedAt ?? undefined);
  return {
    loss: lossOf(game, ended),
    ranking: isRanked(game) && !isRanked(ended),
    winStreaks:
      streaks && (streaks.server || streaks.overall)
        ? { ...streaks, away: game.place !== context.place }
        : undefined,
    daily: false,
    dailyStreak: 0,
    challenges: 0,
    ...gather(context, (contest) => contest.stakes(context, game, ended)),
  };
}

export const GIVING_UP: Partial<Game> = { status: 'given-up' };

/**
 * The change that a first hint makes. The warning said that it ends the win streak, and an untouched game can be
 * given up for nothing, so a hint in a rankable game also counts as touching it.
 */
export const hintedFrom = (game: Game): Partial<Game> => ({
  advantage: 'hint',
  touched: game.touched || isRankable(game),
});

/** What a first hint costs even if the game is then won, or nothing. */
export function hintStakes(context: PlayerContext, game: Game): Stakes | undefined {
  if (game.advantage || gradeOf(game).verdict === 'unwinnable') return undefined;
  const stakes = stakesOf(context, game, { ...hintedFrom(game), status: 'won' });
  return stakes.ranking || stakes.challenges > 0 ? stakes : undefined;
}
