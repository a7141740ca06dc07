// Turns a stored game into a view. All that is shown of a game passes through here, so this is where its
// secrets are left out.

import type { Advantage, Attempt, Game, Origin, Person, Preferences } from '../../store/records.ts';
import { type BoardView, boardViewOf } from '../board/board-view.ts';
import type { BoardRef } from '../board/mid-end.ts';
import type { PlayerContext } from '../core/context.ts';
import { personOf } from '../core/context.ts';
import { isRankable, isRanked, starsOf, thinkingTime } from '../core/counting.ts';
import type { Exclusion } from '../scores/standings.ts';
import { exclusionFrom } from '../scores/standings.ts';
import { type ContestView, gather, missedItsClose, type Title } from './contests.ts';
import { type Outcome, outcomeOf } from './outcome.ts';
import { type Grade, gradeOf, sealOf, titleOf } from './secrets.ts';
import { isTurnTaken } from './stakes.ts';

/** Either `ranked`, or the reason why the game is not. */
export type Ranking = 'ranked' | Exclude<Origin, 'dealt' | 'daily'> | Advantage;

/** The part of a game that a list of games shows. */
export interface GameSummary extends BoardRef, Attempt {
  readonly title: Title;
  readonly grade: Grade;
  readonly ranking: Ranking;
  readonly private: boolean;
  readonly moveCount: number;
  readonly isLate: boolean;
}

export interface GameView extends GameSummary, BoardView, ContestView {
  /** The player has yet to make a move in any game. */
  readonly isNewcomer: boolean;
  /** The stars that were won, or that an open game can still win. */
  readonly stars: number;
  /** The time that the game would have if it ended now. */
  readonly timeSoFarMs: number;
  /** The rewind or hint that was just made has cost a star. */
  readonly hasLostStar: boolean;
  /**
   * Another game has used today's turn at this difficulty, so this one earns no points. It is true only
   * before the first move, when the player is warned.
   */
  readonly isTurnTaken: boolean;
  /**
   * Says why the game will be in no standings here. An admin's ruling is given only on a private board,
   * before the first move.
   */
  readonly excluded?: Exclusion | 'erased';
  /** Others are still playing its deal, so it cannot become a challenge yet. */
  readonly isSealed: boolean;
  readonly outcome?: Outcome;
  readonly viewer: Person & { readonly preferences: Preferences; readonly now: number };
}

function rankingOf(game: Game): Ranking {
  const { origin, advantage } = game;
  if (isRanked(game)) return 'ranked';
  if (advantage && (isRankable(game) || advantage === 'erased')) return advantage;
  return game.entered || origin === 'dealt' || origin === 'daily' ? 'challenge' : origin;
}

export function summaryOf(context: PlayerContext, game: Game): GameSummary {
  const { id, revision, status, advantage, rewinds, joined, activeMs } = game;
  const shown = { title: titleOf(context, game), grade: gradeOf(game), ranking: rankingOf(game) };
  return {
    id,
    revision,
    status,
    advantage,
    rewinds,
    joined,
    activeMs,
    ...shown,
    private: game.private,
    moveCount: game.history.cursor,
    isLate: missedItsClose(context, game),
  };
}

/** `before` is the game as this request found it. */
export function viewOf(context: PlayerContext, game: Game, before?: Game): GameView {
  const { store, player, place } = context;
  const isOpen = game.status === 'open';
  return {
    ...summaryOf(context, game),
    ...boardViewOf(game, isOpen, before?.history.cursor),
    ...gather(context, (contest) => contest.view(context, game)),
    isNewcomer: !game.touched && !store.games.hasPlayed(player),
    stars: starsOf(game),
    timeSoFarMs: game.activeMs + (isOpen ? thinkingTime(game.actedAt, context.clock()) : 0),
    hasLostStar: isOpen && starsOf(game) < starsOf(before ?? game),
    isTurnTaken: isOpen && !game.touched && isTurnTaken(context, game),
    isSealed: !!sealOf(context, game),
    excluded:
      game.advantage === 'erased'
        ? 'erased'
        : game.touched || !game.private
          ? undefined
          : exclusionFrom(context, place, game.deal),
    outcome: isOpen ? undefined : outcomeOf(context, game),
    viewer: { ...personOf(context), preferences: store.players.preferences(player), now: context.clock() },
  };
}
