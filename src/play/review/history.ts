import type { DealNumber } from '../../engine/deal-number.ts';
import type { Traps } from '../../store/analyses.ts';
import type { PlayerContext } from '../core/context.ts';
import { today } from '../core/context.ts';
import { firstOpenDay } from '../core/counting.ts';
import { Refusal, refuse } from '../core/refusal.ts';
import { type GameSummary, summaryOf } from '../game/game-view.ts';
import { ownGame } from '../game/games.ts';
import { sealOf } from '../game/secrets.ts';
import { type Paging, pagingOf } from '../scores/ranks.ts';

/** A phone shows this many above the menus. */
const GAMES_A_PAGE = 5;
/** As many as a menu holds. */
const MISSED_DAYS = 25;

export interface PastGame extends GameSummary {
  /** When it ended, or was left. */
  readonly endedAt: number;
  readonly isPractice: boolean;
  /** They are absent until the solver has got to the game. */
  readonly traps?: Traps;
}

export interface HistoryPage extends Paging {
  readonly games: readonly PastGame[];
  /** Days whose daily the player has made no move on, the latest first. */
  readonly missed: readonly number[];
}

export function history(context: PlayerContext, page: number): HistoryPage {
  const { store, player, calendar, clock } = context;
  const count = store.results.count(player, today(context));
  const paging = pagingOf(page, count, GAMES_A_PAGE);
  const games = store.results
    .latest(player, today(context), paging.page * GAMES_A_PAGE, GAMES_A_PAGE)
    .map((game) => ({
      ...summaryOf(context, game),
      endedAt: game.endedAt ?? game.actedAt,
      isPractice: game.origin === 'practice',
      traps: game.origin !== 'practice' ? store.analyses.traps(game.id) : undefined,
    }));
  return {
    ...paging,
    games,
    missed: store.dailies.missed(player, firstOpenDay(calendar, clock()), MISSED_DAYS),
  };
}

export function dealToReplay(context: PlayerContext, id: string): DealNumber {
  const game = ownGame(context, id);
  if (game.status === 'open') throw new Refusal('game-still-open');
  refuse(sealOf(context, game));
  return game.deal;
}
