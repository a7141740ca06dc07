// The one filter between a stored game and all that is shown of it.
import type { Advantage, Attempt, Game, Origin, Preferences } from '../../store/records.ts';
import { type BoardView, boardViewOf } from '../board/board-view.ts';
import type { PlayerContext } from '../core/context.ts';
import { closeOf, isLate, isRankable, isRanked } from '../core/counting.ts';
import { challengesShown } from '../scores/rivals.ts';
import type { GameRef } from './games.ts';
import { type Outcome, outcomeOf } from './outcome.ts';
import { type Grade, gradeOf, sealOf, type Title, titleOf } from './secrets.ts';

/** Ranked, or why not. */
export type Ranking = 'ranked' | Exclude<Origin, 'dealt' | 'daily'> | Advantage;

/** Enough to name a game in a list. */
export interface GameSummary extends GameRef, Attempt {
  readonly title: Title;
  readonly grade: Grade;
  readonly ranking: Ranking;
  readonly private: boolean;
  readonly moveCount: number;
}

export interface GameView extends GameSummary, BoardView {
  /** The player has yet to make a move in any game. */
  readonly isNewcomer: boolean;
  /** An admin has voided the player's win on this deal here. */
  readonly isVoided: boolean;
  /** Others are still playing its deal, so it cannot become a challenge yet. */
  readonly isSealed: boolean;
  readonly daily?: {
    readonly day: number;
    readonly endsAt: number;
    readonly closesAt: number;
    readonly isLate: boolean;
  };
  /** The challenges in this place that it is entered in. */
  readonly challenges: readonly { readonly id: string; readonly isDuel: boolean }[];
  /** The tournament that it is entered in. */
  readonly tournament?: { readonly closesAt: number; readonly isLate: boolean };
  readonly outcome?: Outcome;
  readonly viewer: { readonly name: string; readonly preferences: Preferences; readonly now: number };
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
  };
}

function dailyOf({ calendar, clock }: PlayerContext, { day, endedAt }: Game): GameView['daily'] {
  if (day === null) return undefined;
  const closesAt = closeOf(calendar, day);
  return { day, endsAt: calendar.endOf(day), closesAt, isLate: isLate({ endedAt }, closesAt, clock()) };
}

/** `from` is the cursor before this request changed it. */
export function viewOf(context: PlayerContext, game: Game, from?: number): GameView {
  const { store, player, place, name } = context;
  const isOpen = game.status === 'open';
  const challenges = game.entered ? store.challenges.ofGame(game.id) : [];
  const closesAt = challenges.find((each) => each.closesAt)?.closesAt;
  return {
    ...summaryOf(context, game),
    ...boardViewOf(game.history, isOpen, from),
    isNewcomer: !game.touched && !store.games.hasPlayed(player),
    isSealed: !!sealOf(context, game),
    daily: dailyOf(context, game),
    challenges: challengesShown(context, game).map(({ id, named }) => ({ id, isDuel: named })),
    isVoided: store.servers.isVoided(place, player, game.deal),
    tournament: closesAt ? { closesAt, isLate: isLate(game, closesAt, context.clock()) } : undefined,
    outcome: isOpen ? undefined : outcomeOf(context, game),
    viewer: { name, preferences: store.players.preferences(player), now: context.clock() },
  };
}
