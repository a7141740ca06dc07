// The one filter between a stored game and all that is shown of it.
import { type Autoplay, autoplay } from '../../engine/autoplay.ts';
import type { Card, Suit } from '../../engine/cards.ts';
import { type History, stepsOf } from '../../engine/history.ts';
import { legalMoves, type Move, type Step } from '../../engine/rules.ts';
import { type TableView, tableAt } from '../../engine/table-view.ts';
import type { Advantage, Attempt, Game, Origin, Preferences } from '../../store/records.ts';
import type { PlayerContext } from '../core/context.ts';
import { closeOf, isRankable, isRanked } from '../core/counting.ts';
import type { GameRef } from './games.ts';
import { type Outcome, outcomeOf } from './outcome.ts';
import { type Grade, gradeOf, sealOf, type Title, titleOf } from './secrets.ts';

/** A move with what followed from it, all of which has been face up. */
export interface PlayedMove {
  readonly move: Move;
  readonly dealt: readonly Card[];
  readonly flipped: readonly Card[];
  readonly lifted: readonly Suit[];
}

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

export interface GameView extends GameSummary {
  readonly table: TableView;
  readonly legal: readonly Move[];
  readonly played: readonly PlayedMove[];
  /** The moves that this very request made, or else the last one. */
  readonly latest: readonly PlayedMove[];
  /** What this request took back. The later moves could name cards that are hidden again. */
  readonly tookBack?: { readonly count: number; readonly first: Move };
  readonly autoplay?: { readonly kind: Autoplay['kind']; readonly count: number };
  readonly canRedo: boolean;
  /** Its review is open as soon as it ends. */
  readonly canReview: boolean;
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

export const playedOf = ({ opening }: History, { move, flipped, lifted }: Step): PlayedMove => ({
  move,
  dealt: move === 'deal' ? opening.reserve : [],
  flipped,
  lifted,
});

function dailyOf({ calendar, clock }: PlayerContext, { day, endedAt }: Game): GameView['daily'] {
  if (day === null) return undefined;
  const closesAt = closeOf(calendar, day);
  return { day, endsAt: calendar.endOf(day), closesAt, isLate: (endedAt ?? clock()) >= closesAt };
}

/** `from` is the cursor before this request changed it. */
export function viewOf(context: PlayerContext, game: Game, from?: number): GameView {
  const { store, player, place, name } = context;
  const { history } = game;
  const isOpen = game.status === 'open';
  const steps = stepsOf(history);
  const played = steps.map((step) => playedOf(history, step));
  const since = from !== undefined && from < history.cursor ? from : -1;
  const table = tableAt(history, since, steps);
  const legal = isOpen ? legalMoves(table.view) : [];
  const offer = isOpen ? autoplay(steps.at(-1)?.position ?? history.opening) : undefined;
  const undone = history.moves[history.cursor];
  const takenBack = (from ?? 0) - history.cursor;
  const challenges = game.entered ? store.challenges.ofGame(game.id) : [];
  const closesAt = challenges.find((each) => each.closesAt)?.closesAt;
  return {
    table,
    ...summaryOf(context, game),
    legal,
    played,
    latest: played.slice(since),
    tookBack: undone && takenBack > 0 ? { count: takenBack, first: undone } : undefined,
    autoplay: offer && { kind: offer.kind, count: offer.moves.length },
    canRedo: undone !== undefined,
    canReview: !sealOf(context, game),
    daily: dailyOf(context, game),
    challenges: challenges
      .filter((each) => each.place === place)
      .map(({ id, named }) => ({ id, isDuel: named })),
    tournament: closesAt ? { closesAt, isLate: (game.endedAt ?? context.clock()) >= closesAt } : undefined,
    outcome: isOpen ? undefined : outcomeOf(context, game),
    viewer: { name, preferences: store.players.preferences(player), now: context.clock() },
  };
}
