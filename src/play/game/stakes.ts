// Works out what giving up or a hint costs. The question before it and the board after it are both made from
// this, so they agree.

import type { Difficulty } from '../../engine/grade.ts';
import { DMS, type Game, type Place } from '../../store/records.ts';
import type { PlayerContext } from '../core/context.ts';
import {
  endsWinStreak,
  isCounted,
  isHinted,
  isRankable,
  isRanked,
  isRankedWin,
  takesTurn,
} from '../core/counting.ts';
import { countsIn, hasLeaderboard, turnsOn } from '../scores/turns.ts';
import { type WinStreaks, winStreaks } from '../scores/win-streaks.ts';
import { type ContestStakes, gather } from './contests.ts';
import { gradeOf } from './secrets.ts';

export interface Stakes extends ContestStakes {
  /**
   * Says whether stats record a loss. An open shuffle gets `if-winnable`, so as not to give away whether it
   * can be won.
   */
  readonly loss: 'yes' | 'no' | 'if-winnable';
  /** The game is ranked now, and would be no longer. */
  readonly ranking: boolean;
  /** The game uses up the day's turn at this difficulty without earning points. */
  readonly turn?: Difficulty;
  /**
   * The win streaks that the player loses. `away` is true if the game counts in another place and not in this
   * one.
   */
  readonly winStreaks?: WinStreaks & { readonly away: boolean };
}

function lossOf(game: Game, ended: Game): Stakes['loss'] {
  if (ended.status === 'won') return 'no';
  if (!gradeOf(game).verdict) return isCounted({ ...ended, verdict: 'winnable' }) ? 'if-winnable' : 'no';
  return isCounted(ended) ? 'yes' : 'no';
}

/**
 * Gives the place whose leaderboards the board reports on: this server if the game counts here, or else the
 * place where it began.
 */
export const scoringPlace = (context: PlayerContext, game: Game): Place =>
  context.place !== DMS && countsIn(context, context.place, game.player, game) ? context.place : game.place;

/** Says whether this game can earn no points because another has used the day's turn at its difficulty. */
export function isTurnTaken(context: PlayerContext, game: Game): boolean {
  const { place, player, difficulty, endedAt } = game;
  if (game.origin !== 'dealt' || !difficulty || !hasLeaderboard(context, place, player)) return false;
  const day = context.calendar.dayOf(endedAt ?? context.clock());
  const turn = turnsOn(context, place, player, day)[difficulty];
  return turn !== undefined && turn.deal !== game.deal;
}

function wastedTurn(context: PlayerContext, game: Game, ended: Game): Difficulty | undefined {
  const isWasted = takesTurn(ended) && !isRankedWin(ended) && !isHinted(game);
  const couldScore =
    isWasted && hasLeaderboard(context, game.place, game.player) && !isTurnTaken(context, game);
  return couldScore ? (game.difficulty ?? undefined) : undefined;
}

/** Gives what an ended game has cost, or what an open one would cost after `change`. */
export function stakesOf(context: PlayerContext, game: Game, change: Partial<Game> = {}): Stakes {
  const { player } = context;
  const ended = { ...game, ...change };
  const place = scoringPlace(context, game);
  const streaks =
    !isHinted(game) && endsWinStreak(ended) && winStreaks(context, player, place, game.endedAt ?? undefined);
  return {
    loss: lossOf(game, ended),
    ranking: isRanked(game) && !isRanked(ended),
    turn: wastedTurn(context, game, ended),
    winStreaks:
      streaks && (streaks.server || streaks.overall)
        ? { ...streaks, away: place !== context.place }
        : undefined,
    daily: false,
    dailyStreak: 0,
    challenges: 0,
    ...gather(context, (contest) => contest.stakes(context, game, ended)),
  };
}

export const GIVING_UP: Partial<Game> = { status: 'given-up' };

/**
 * Gives the change that a first hint makes. A rankable game also becomes touched: an untouched game counts
 * for nothing, so the hint would otherwise not cost the turn and the streak that its warning named.
 */
export const hintedFrom = (game: Game): Partial<Game> => ({
  advantage: 'hint',
  touched: game.touched || isRankable(game),
});

/** Gives what a first hint would cost even if the game were then won, or nothing if it is free. */
export function hintStakes(context: PlayerContext, game: Game): Stakes | undefined {
  if (game.advantage || gradeOf(game).verdict === 'unwinnable') return undefined;
  const stakes = stakesOf(context, game, { ...hintedFrom(game), status: 'won' });
  return stakes.ranking || stakes.challenges > 0 ? stakes : undefined;
}
