import type { DealNumber } from '../../engine/deal-number.ts';
import type { Traps } from '../../store/analyses.ts';
import type { Game } from '../../store/records.ts';
import type { PlayerContext } from '../core/context.ts';
import { today } from '../core/context.ts';
import { firstOpenDay } from '../core/days.ts';
import { Refusal, refuse } from '../core/refusal.ts';
import { type GameSummary, type GameView, summaryOf, viewOf } from '../game/game-view.ts';
import { ownGame } from '../game/games.ts';
import { sealOf } from '../game/secrets.ts';
import { type Paging, pagingOf } from '../scores/ranks.ts';

/** A phone has room for this many games above the menu. */
const GAMES_A_PAGE = 5;
/** A menu in Discord holds at most this many options. */
const MISSED_DAYS = 25;

export interface PastGame extends GameSummary {
  /** The time at which the game ended, or for an unfinished daily the time of its last move. */
  readonly endedAt: number;
  readonly isPractice: boolean;
}

/** A game that has been opened from the list. */
export interface OpenedGame extends PastGame, GameView {
  /**
   * The traps are absent until the game has been analysed. Practice, and a game with an advantage, never have
   * them.
   */
  readonly traps?: Traps;
}

export interface HistoryPage extends Paging {
  readonly games: readonly PastGame[];
  /** The closed days whose daily the player has made no move on, the latest first. */
  readonly missed: readonly number[];
}

const pastOf = ({ endedAt, actedAt, origin }: Game): Omit<PastGame, keyof GameSummary> => ({
  endedAt: endedAt ?? actedAt,
  isPractice: origin === 'practice',
});

export function history(context: PlayerContext, page: number): HistoryPage {
  const { store, player } = context;
  const count = store.results.count(player, today(context));
  const paging = pagingOf(page, count, GAMES_A_PAGE);
  const games = store.results
    .latest(player, today(context), paging.page * GAMES_A_PAGE, GAMES_A_PAGE)
    .map((game) => ({ ...summaryOf(context, game), ...pastOf(game) }));
  return {
    ...paging,
    games,
    missed: store.dailies.missed(player, firstOpenDay(context), MISSED_DAYS),
  };
}

export function pastGame(context: PlayerContext, id: string): OpenedGame {
  const game = ownGame(context, id);
  const past = pastOf(game);
  return {
    ...viewOf(context, game),
    ...past,
    traps: past.isPractice || game.advantage ? undefined : context.store.analyses.traps(id),
  };
}

export function dealToReplay(context: PlayerContext, id: string): DealNumber {
  const game = ownGame(context, id);
  if (game.status === 'open') throw new Refusal('game-still-open');
  refuse(sealOf(context, game));
  return game.deal;
}
