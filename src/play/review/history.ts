import type { DealNumber } from '../../engine/deal-number.ts';
import type { PlayerContext } from '../core/context.ts';
import { firstOpenDay } from '../core/counting.ts';
import { Refusal } from '../core/refusal.ts';
import { type GameSummary, summaryOf } from '../game/game-view.ts';
import { ownGame } from '../game/games.ts';
import { refuseIfDaily, refuseIfSealed } from '../game/secrets.ts';
import { PAGE_SIZE, type Paging, pagingOf } from '../scores/ranks.ts';
import { hasSkill } from './review.ts';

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
    skill: hasSkill(game) ? store.analyses.skill(game.id) : undefined,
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
  refuseIfSealed(context, game);
  return game.deal;
}

export function dealOfPastDay(context: PlayerContext, day: number): DealNumber {
  const daily = context.store.dailies.get(day);
  if (daily) refuseIfDaily(context, daily.deal);
  if (!daily || day >= firstOpenDay(context.calendar, context.clock())) throw new Refusal('no-such-game');
  return daily.deal;
}
