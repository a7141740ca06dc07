import type { DealNumber } from '../../engine/deal-number.ts';
import type { PlayerContext } from '../core/context.ts';
import { firstOpenDay } from '../core/counting.ts';
import { Refusal, refuse } from '../core/refusal.ts';
import { type GameSummary, summaryOf } from '../game/game-view.ts';
import { ownGame } from '../game/games.ts';
import { sealOf } from '../game/secrets.ts';
import { PAGE_SIZE, type Paging, pagingOf } from '../scores/ranks.ts';

/** As many as a menu holds. */
const MISSED_DAYS = 25;

export interface PastGame extends GameSummary {
  readonly endedAt: number;
  readonly isPractice: boolean;
  /** Absent until the solver has got to it, and for a game with no choice in it. */
  readonly skill?: number;
}

export interface HistoryPage extends Paging {
  readonly count: number;
  readonly games: readonly PastGame[];
  /** Days whose daily the player has made no move on, the latest first. */
  readonly missed: readonly number[];
}

export function history(context: PlayerContext, page: number): HistoryPage {
  const { store, player, calendar, clock } = context;
  const count = store.results.count(player);
  const paging = pagingOf(page, count);
  const games = store.results.latest(player, paging.page * PAGE_SIZE, PAGE_SIZE).map((game) => ({
    ...summaryOf(context, game),
    endedAt: game.endedAt ?? 0,
    isPractice: game.origin === 'practice',
    skill: game.origin !== 'practice' ? store.analyses.skill(game.id) : undefined,
  }));
  return {
    ...paging,
    count,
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
